#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/python/bindings/call.h"

namespace alphapo::python {
namespace {

/// NumPy 2 moved the size of an array's items. An older pybind11 reads it as 0, and then fills every array with its
/// first value.
void require_known_numpy() {
  constexpr bool knows_numpy_2 = PYBIND11_VERSION_HEX >= 0x020C0000;
  const auto numpy = py::module_::import("numpy").attr("__version__").cast<std::string>();
  if (knows_numpy_2 || numpy.starts_with("1.")) return;
  fail(
      "alphapo was built with pybind11 {}.{}, which gives wrong results with NumPy {}. Either build it with pybind11 "
      "2.12 or later, as 'pip install .' in AlphaPo's folder does, or go back to NumPy 1: pip install 'numpy<2'",
      PYBIND11_VERSION_MAJOR, PYBIND11_VERSION_MINOR, numpy);
}

}  // namespace
}  // namespace alphapo::python

PYBIND11_MODULE(_core, module) {
  using namespace alphapo::python;
  require_known_numpy();  // what it throws becomes an ImportError
  module.attr("version") = ALPHAPO_VERSION;
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const alphapo::Error& error) {
      const py::object make = py::module_::import("alphapo._result").attr("error_from_command");
      const py::object raised = make(text_of(alphapo::printable_lines(error.what())));
      PyErr_SetObject(py::type::of(raised).ptr(), raised.ptr());
    }
  });
  py::module_::import("atexit").attr("register")(py::cpp_function(&Call::end_all));
  bind_cards(module);
  bind_hands(module);
  bind_environment(module);
  bind_commands(module);
  bind_paper(module);
  bind_solution(module);
  bind_pickling(module);
}
