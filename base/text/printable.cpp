#include <algorithm>
#include <cstdint>

#include <fmt/format.h>
#include <unicode/utf8.h>

#include "alphapo/base/detail/string_escapes.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline base {
namespace {

constexpr UChar32 delete_character = 0x7f;
constexpr UChar32 last_control_character = 0x9f;
constexpr UChar32 last_of_four_digits = 0xffff;

/// Whether a character may do more than show itself: a terminal obeys it, XML forbids it, or it moves the text after
/// it.
bool is_unprintable(UChar32 character) {
  const auto within = [&](UChar32 first, UChar32 last) { return first <= character && character <= last; };
  const bool is_control = character < ' ' || within(delete_character, last_control_character);
  const bool breaks_line = within(0x2028, 0x2029);
  const bool sets_direction = within(0x202a, 0x202e) || within(0x2066, 0x2069);
  return is_control || breaks_line || sets_direction || U_IS_UNICODE_NONCHAR(character);
}

struct Letter {
  std::string_view bytes;
  UChar32 character = 0;  ///< negative if the bytes are not UTF-8
};

/// Takes the first letter off a text that is not empty.
Letter take_letter(std::string_view& text) {
  const auto available = static_cast<std::int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::int32_t length = 0;
  UChar32 character = 0;
  U8_NEXT(bytes, length, available, character);
  const Letter letter{text.substr(0, length), character};
  text.remove_prefix(length);
  return letter;
}

std::string written_out(UChar32 character) {
  if (character <= last_control_character) return fmt::format("\\x{:02x}", character);
  if (character <= last_of_four_digits) return fmt::format("\\u{:04x}", character);
  return fmt::format("\\U{:08x}", character);
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Letter letter = take_letter(text);
    if (letter.character < 0) {
      for (const char byte : letter.bytes) shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    } else if (is_unprintable(letter.character)) {
      shown += written_out(letter.character);
    } else {
      shown += letter.bytes;
    }
  }
  return shown;
}

std::string printable_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, "\n")) lines.push_back(printable(line));
  return join(lines, "\n");
}

std::string with_string_escapes(std::string_view document) {
  std::string escaped;
  escaped.reserve(document.size());
  while (!document.empty()) {
    const Letter letter = take_letter(document);
    // The formats escape lower characters themselves. Of higher ones, none is obeyed by a terminal.
    const bool is_concerned = letter.character >= delete_character && letter.character <= last_of_four_digits;
    if (is_concerned && is_unprintable(letter.character)) {
      escaped += fmt::format("\\u{:04x}", letter.character);
    } else {
      escaped += letter.bytes;
    }
  }
  return escaped;
}

}  // namespace alphapo::inline base
