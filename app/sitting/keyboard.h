#pragma once

#include <atomic>
#include <optional>
#include <string>

#include <termios.h>

namespace alphapo::app {

/// Single keys from a terminal, without Enter. From a pipe it takes letters, or whole words such as "call".
class Keyboard {
 public:
  /// Between two keys, Ctrl-C sends its signal, so that it can end a bot's thinking. That must raise `stop`.
  explicit Keyboard(const std::atomic<bool>* stop);
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// The next key that is not a space, in lower case. The end of the input, Ctrl-C, Ctrl-D and the stop flag give 'q'.
  char next();

 private:
  void set_mode(bool sends_signals) const;
  /// Gives `EOF` at the end of the input, or once stopped.
  int next_byte() const;
  void read_word();

  const std::atomic<bool>* stop_;
  std::optional<termios> saved_;
  std::string pending_;
};

}  // namespace alphapo::app
