#pragma once

namespace alphapo::python {

/// Lives while this thread is on a way that may lead back into the module, such as a call of a bot. Python's own limit
/// on recursion comes too late for that, because the engine's frames are large. The GIL must be held.
class Nesting {
 public:
  /// Raises `RecursionError` if there are too many already.
  Nesting();
  ~Nesting();
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;

  /// How many this thread has.
  static int depth();
};

}  // namespace alphapo::python
