#pragma once

#include <atomic>

namespace alphapo::python {

/// While it lives, Ctrl-C raises a flag at once, and then goes on to Python. Python alone would hear it only at its
/// next line, which a long solve or a silent program can put off for minutes.
///
/// Make it on the main thread, with the GIL. It does nothing if the user has a signal handler of their own, which may
/// want the work to go on.
class CtrlCWatch {
 public:
  explicit CtrlCWatch(std::atomic<bool>& flag);
  ~CtrlCWatch();
  CtrlCWatch(const CtrlCWatch&) = delete;
  CtrlCWatch& operator=(const CtrlCWatch&) = delete;

 private:
  std::atomic<bool>* outer_flag_;  // of the watch that this one is inside, if any
};

}  // namespace alphapo::python
