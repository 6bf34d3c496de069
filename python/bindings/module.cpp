#include "alphapo/base/error.h"
#include "alphapo/python/bindings/call.h"

PYBIND11_MODULE(_core, module) {
  using namespace alphapo::python;
  module.attr("version") = ALPHAPO_VERSION;
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const alphapo::Error& error) {
      const py::object type = py::module_::import("alphapo._result").attr("Error");
      PyErr_SetObject(type.ptr(), text_of(error.what()).ptr());
    }
  });
  py::module_::import("atexit").attr("register")(py::cpp_function(&Call::end_all));
  bind_cards(module);
  bind_hands(module);
  bind_environment(module);
  bind_commands(module);
}
