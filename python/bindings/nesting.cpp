#include "alphapo/python/bindings/nesting.h"

#include "alphapo/python/bindings/bindings.h"

namespace alphapo::python {
namespace {

constexpr int deepest_nesting = 32;

thread_local int nesting_depth = 0;

}  // namespace

Nesting::Nesting() {
  if (nesting_depth == deepest_nesting) {
    PyErr_Format(PyExc_RecursionError, "calls of alphapo are nested more than %d deep; does a bot ask about itself?",
                 deepest_nesting);
    throw py::error_already_set();
  }
  ++nesting_depth;
}

Nesting::~Nesting() { --nesting_depth; }

int Nesting::depth() { return nesting_depth; }

}  // namespace alphapo::python
