#include "alphapo/app/sitting/keyboard.h"

#include <cctype>
#include <cstdio>

#include <poll.h>
#include <unistd.h>

namespace alphapo::app {

Keyboard::Keyboard(const std::atomic<bool>* stop) : stop_(stop) {
  termios mode{};
  if (tcgetattr(STDIN_FILENO, &mode) == 0) saved_ = mode;
  set_mode(true);
}

Keyboard::~Keyboard() {
  if (saved_) tcsetattr(STDIN_FILENO, TCSANOW, &*saved_);
}

void Keyboard::set_mode(bool sends_signals) const {
  if (!saved_) return;
  termios mode = *saved_;
  mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | (sends_signals ? 0 : ISIG));
  mode.c_cc[VMIN] = 1;
  // These two would leave the terminal without its echo.
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;
  mode.c_cc[VQUIT] = _POSIX_VDISABLE;
  tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

int Keyboard::next_byte() const {
  constexpr int milliseconds_between_looks = 100;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  while (stop_ == nullptr || !*stop_) {
    if (poll(&input, 1, milliseconds_between_looks) <= 0) continue;
    unsigned char byte = 0;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : EOF;
  }
  return EOF;
}

void Keyboard::read_word() {
  constexpr std::size_t longest_word = 4096;
  int key = 0;
  while (pending_.size() < (saved_ ? 1 : longest_word) && (key = next_byte()) != EOF && std::isspace(key) == 0) {
    pending_ += static_cast<char>(key == '\x03' || key == '\x04' ? 'q' : std::tolower(key));
  }
  if (key == EOF && pending_.empty()) pending_ = "q";
  for (const char* const word : {"fold", "call", "check", "continue", "raise", "bet", "hint", "quit"}) {
    if (pending_ == word) pending_.resize(1);
  }
}

char Keyboard::next() {
  set_mode(false);
  while (pending_.empty()) read_word();
  set_mode(true);
  const char key = pending_[0];
  pending_.erase(0, 1);
  return key;
}

}  // namespace alphapo::app
