#include "alphapo/base/detail/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace alphapo::inline base {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replace = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replace, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

template <typename Number>
std::optional<Number> parse_whole_text(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value{};
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last) return std::nullopt;
  return value;
}

}  // namespace

std::string_view trim(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (const std::string_view piece : split(text, separators)) {
    if (!trim(piece).empty()) words.push_back(trim(piece));
  }
  return words;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  return fmt::format("{}", fmt::join(pieces, separator));
}

std::string join_choices(std::vector<std::string> pieces) {
  if (pieces.size() < 2) return join(pieces, "");
  const std::string last = std::move(pieces.back());
  pieces.pop_back();
  return join(pieces, ", ") + " or " + last;
}

std::optional<double> parse_number(std::string_view text) {
  const std::optional<double> number = parse_whole_text<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  if (const std::optional<std::int64_t> integer = parse_whole_text<std::int64_t>(text)) return integer;
  const std::optional<double> number = parse_number(text);
  if (!number || *number != std::floor(*number) || std::abs(*number) > 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = to_lower(trim(text));
  if (word == "true" || word == "on" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "off" || word == "no" || word == "0") return false;
  return std::nullopt;
}

std::string with_commas(std::int64_t number) {
  return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(std::abs(number)));
}

std::string shortened(std::string_view text, std::size_t longest) {
  if (text.size() <= longest) return std::string(text);
  while (longest > 0 && continues_letter(text[longest])) --longest;
  return fmt::format("{}...", text.substr(0, longest));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  return fmt::format("'{}'", printable(shortened(text, longest)));
}

std::string unknown_name(std::string_view kind, std::string_view name, const std::vector<std::string>& known) {
  const std::string typed = to_lower(name.substr(0, 64));
  const auto distance = [&](const std::string& candidate) {
    return typed.size() > 2 && candidate.starts_with(typed) ? 0 : edit_distance(typed, candidate);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  const std::string message = fmt::format("unknown {} {}", kind, in_quotes(name));
  if (nearest == known.end()) return message + "; there are none";
  if (distance(*nearest) <= std::max<std::size_t>(2, typed.size() / 3)) {
    return fmt::format("{}; did you mean '{}'?", message, *nearest);
  }
  return fmt::format("{}; the choices are {}", message, join(known, ", "));
}

std::string plain_punctuation(std::string_view text) {
  using Swap = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Swap, 13> swaps{{{"\u00a0", " "},
                                               {"\u202f", " "},
                                               {"\u2009", " "},
                                               {"\u2013", "-"},
                                               {"\u2014", "-"},
                                               {"\u2212", "-"},
                                               {"\u2018", "'"},
                                               {"\u2019", "'"},
                                               {"\u201c", "\""},
                                               {"\u201d", "\""},
                                               {"\u200b", ""},
                                               {"\ufeff", ""},
                                               {"\ufe0f", ""}}};
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const Swap* swap = swaps.end();
    if (static_cast<unsigned char>(text[0]) >= 0x80) {
      swap = std::ranges::find_if(swaps, [&](const Swap& candidate) { return text.starts_with(candidate.first); });
    }
    plain += swap == swaps.end() ? text.substr(0, 1) : swap->second;
    text.remove_prefix(swap == swaps.end() ? 1 : swap->first.size());
  }
  return plain;
}

}  // namespace alphapo::inline base
