#include "alphapo/python/bindings/ctrl_c_watch.h"

#include <csignal>

#include "alphapo/python/bindings/bindings.h"

namespace alphapo::python {
namespace {

std::atomic<std::atomic<bool>*> watched_flag = nullptr;
std::atomic<PyOS_sighandler_t> pythons_handler = nullptr;

void on_ctrl_c(int signal) {
  if (std::atomic<bool>* const flag = watched_flag) *flag = true;
  pythons_handler.load()(signal);
}

/// Each step of an environment asks, so the functions are looked up once, and kept for good.
bool ctrl_c_raises_keyboard_interrupt() {
  static const py::handle module = py::module_::import("_signal").release();  // `signal` wraps it, and is far slower
  static const py::handle handler_of = py::object(module.attr("getsignal")).release();
  static const py::handle usual_handler = py::object(module.attr("default_int_handler")).release();
  return handler_of(SIGINT).is(usual_handler);
}

}  // namespace

CtrlCWatch::CtrlCWatch(std::atomic<bool>& flag) : outer_flag_(watched_flag) {
  const PyOS_sighandler_t handler = PyOS_getsig(SIGINT);
  if (handler == SIG_DFL || handler == SIG_IGN || !ctrl_c_raises_keyboard_interrupt()) return;
  watched_flag = &flag;
  if (handler == on_ctrl_c) return;
  pythons_handler = handler;
  PyOS_setsig(SIGINT, on_ctrl_c);
}

CtrlCWatch::~CtrlCWatch() {
  watched_flag = outer_flag_;
  if (outer_flag_ == nullptr && PyOS_getsig(SIGINT) == on_ctrl_c) PyOS_setsig(SIGINT, pythons_handler);
}

}  // namespace alphapo::python
