#include "alphapo/app/sitting/keyboard.h"

#include <cctype>
#include <cstdio>

#include <unistd.h>

namespace alphapo::app {

Keyboard::Keyboard() {
  termios mode{};
  if (tcgetattr(STDIN_FILENO, &mode) != 0) return;
  saved_ = mode;
  mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  mode.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

Keyboard::~Keyboard() {
  if (saved_) tcsetattr(STDIN_FILENO, TCSANOW, &*saved_);
}

char Keyboard::next() {
  constexpr std::size_t longest_word = 4096;
  while (pending_.empty()) {
    int key = 0;
    while (pending_.size() < (saved_ ? 1 : longest_word) && (key = std::getchar()) != EOF && std::isspace(key) == 0) {
      pending_ += static_cast<char>(key == '\x03' || key == '\x04' ? 'q' : std::tolower(key));
    }
    if (key == EOF && pending_.empty()) return 'q';
    for (const char* const word : {"fold", "call", "check", "continue", "raise", "bet", "hint", "quit"}) {
      if (pending_ == word) pending_.resize(1);
    }
  }
  const char key = pending_[0];
  pending_.erase(0, 1);
  return key;
}

}  // namespace alphapo::app
