#pragma once

#include <optional>
#include <string>

#include <termios.h>

namespace alphapo::app {

/// Single keys from a terminal, without Enter. From a pipe it takes letters, or whole words such as "call".
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// The next key that is not a space, in lower case. The end of the input, Ctrl-C and Ctrl-D give 'q'.
  char next();

 private:
  std::optional<termios> saved_;
  std::string pending_;
};

}  // namespace alphapo::app
