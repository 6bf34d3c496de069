#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace alphapo {

/// The text of a hand's betting. Tree walks copy it at every step, so all but the longest hands need no allocation.
class BettingText {
 public:
  void push_back(char letter) {
    if (size_ < short_text_.size()) [[likely]] {
      short_text_[size_++] = letter;
    } else {
      push_back_long(letter);
    }
  }
  void append(int amount);

  std::string_view view() const { return {long_text_.empty() ? short_text_.data() : long_text_.data(), size_}; }

 private:
  void push_back_long(char letter);

  std::uint32_t size_ = 0;
  std::array<char, 60> short_text_{};
  std::string long_text_;
};

}  // namespace alphapo
