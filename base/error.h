#pragma once

#include <stdexcept>

namespace alphapo {

/// What every library here throws. The message names the cause and is fit to show to a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Work ended early because `Execution::stop` was raised.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

}  // namespace alphapo
