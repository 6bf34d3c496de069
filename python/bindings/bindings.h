#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

/// The private module `alphapo._core`. The Python files beside it hold the public names and their docstrings.
namespace alphapo::python {

namespace py = pybind11;

void bind_cards(py::module_& module);
void bind_hands(py::module_& module);
void bind_environment(py::module_& module);
void bind_commands(py::module_& module);
void bind_paper(py::module_& module);
void bind_solution(py::module_& module);
/// Comes last, because it completes the classes that the others have bound.
void bind_pickling(py::module_& module);

/// An array that is laid out as C++ expects. Another one is copied.
template <typename T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

template <typename T>
Array<T> new_array(std::initializer_list<py::ssize_t> shape) {
  return Array<T>(std::vector(shape));
}

template <typename T>
std::span<T> writable(Array<T>& array) {
  return {array.mutable_data(), static_cast<std::size_t>(array.size())};
}

template <typename T>
std::span<const T> readable(const Array<T>& array) {
  return {array.data(), static_cast<std::size_t>(array.size())};
}

/// Text that may quote a user's bytes, which need not be UTF-8.
inline py::str text_of(std::string_view bytes) {
  return py::reinterpret_steal<py::str>(PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace"));
}

}  // namespace alphapo::python
