#include "alphapo/poker/betting_text.h"

#include <fmt/format.h>

namespace alphapo {

void BettingText::append(int amount) {
  const fmt::format_int digits(amount);
  for (const char digit : std::string_view(digits.data(), digits.size())) push_back(digit);
}

void BettingText::push_back_long(char letter) {
  if (long_text_.empty()) long_text_.assign(short_text_.begin(), short_text_.end());
  long_text_ += letter;
  ++size_;
}

}  // namespace alphapo
