#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alphapo::inline base {

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);

/// The pieces between any of `separators`, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// The pieces between any of `separators`, trimmed, without the empty ones.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = " \t");
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// Such as "0, 3 or 4".
std::string join_choices(std::vector<std::string> pieces);

/// A finite number that fills the whole text.
std::optional<double> parse_number(std::string_view text);
/// A whole number that fills the whole text; `1.0` and `1e6` count.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// true, on, yes or 1, or their opposites, in any letter case.
std::optional<bool> parse_flag(std::string_view text);

/// 2598960 as "2,598,960".
std::string with_commas(std::int64_t number);

/// Whether a byte of UTF-8 is not the first of its letter.
constexpr bool continues_letter(char byte) { return (byte & 0xc0) == 0x80; }

/// With each control character written out, as in \x1b, so that a terminal shows it instead of obeying it.
std::string printable(std::string_view text);
/// The same, but line breaks stay.
std::string printable_lines(std::string_view text);

/// At most `longest` bytes, cut between letters, with dots after them if anything was cut.
std::string shortened(std::string_view text, std::size_t longest);

/// A user's text made safe for a message: in quotes, shortened, without control characters.
std::string in_quotes(std::string_view text);

/// "unknown <kind> 'name'", then the nearest of `known` if one is near, or else all of them.
std::string unknown_name(std::string_view kind, std::string_view name, const std::vector<std::string>& known);

/// Replaces what word processors and web pages put for spaces, dashes and quotes with the ASCII characters.
std::string plain_punctuation(std::string_view text);

}  // namespace alphapo::inline base
