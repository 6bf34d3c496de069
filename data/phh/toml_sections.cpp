#include "alphapo/data/phh/toml_sections.h"

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/base/detail/toml_file.h"
#include "alphapo/data/history/history_formats.h"

namespace alphapo::inline data {

std::optional<TomlSection> TomlSections::next() {
  if (!has_piece(0)) return std::nullopt;
  TomlSection section{.line = pieces_[0].line};
  std::string text;
  std::size_t used = 0;
  // Each false start costs a parse of the text so far, so it is the bytes parsed that are limited.
  for (std::size_t parsed = 0; parsed <= max_hand_bytes && has_piece(used); parsed += text.size()) {
    text += pieces_[used++].text;
    try {
      section.table = parse(text, section.line);
      section.fault.clear();
      section.is_unfinished = false;
      break;
    } catch (const UnfinishedToml& error) {
      if (section.fault.empty()) section.fault = without_path(error.what());
      section.is_unfinished = true;
    } catch (const Error& error) {
      if (section.fault.empty()) section.fault = without_path(error.what());
      section.is_unfinished = false;
      break;
    }
  }

  // A list or a string that is never closed must not swallow the tables after it.
  if (!section.fault.empty()) used = 1;
  section.ends_in_mid_line = !pieces_[used - 1].text.ends_with('\n');
  pieces_.erase(pieces_.begin(), pieces_.begin() + static_cast<std::ptrdiff_t>(used));
  return section;
}

bool TomlSections::has_piece(std::size_t index) {
  if (index < pieces_.size()) return true;
  if (!more_) return false;
  Piece& piece = pieces_.emplace_back(Piece{reader_.number()});
  do {
    piece.text += reader_.line_as_typed();
    if (reader_.complete()) piece.text += '\n';
    if (piece.text.size() > max_hand_bytes)
      reader_.fail_here(fmt::format("a hand is longer than the limit of {} bytes", with_commas(max_hand_bytes)));
    more_ = reader_.next();
  } while (more_ && !trim(reader_.line()).starts_with('['));
  return true;
}

/// Whoever reports a refused hand names its file.
std::string TomlSections::without_path(std::string_view message) const {
  const std::string prefix = reader_.path() + ":";
  if (!message.starts_with(prefix)) return std::string(message);
  return fmt::format("line {}", message.substr(prefix.size()));
}

/// Curly quotes belong in a name such as O’Brien, so they count as a word processor's only if the text is no TOML.
toml::table TomlSections::parse(const std::string& text, std::int64_t line) const {
  try {
    return parse_toml(text, reader_.path(), line);
  } catch (const UnfinishedToml&) {
    throw;
  } catch (const Error&) {
    return parse_toml(plain_punctuation(text), reader_.path(), line);
  }
}

}  // namespace alphapo::inline data
