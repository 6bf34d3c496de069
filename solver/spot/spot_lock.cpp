#include "alphapo/solver/spot/spot_lock.h"

#include <cmath>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/holding.h"
#include "alphapo/poker/range.h"

namespace alphapo::inline solver {
namespace {

std::vector<SpotLock::Share> parse_shares(std::string_view text) {
  constexpr double rounding = 0.011;  // so that three times 33% will do
  std::vector<SpotLock::Share> shares;
  bool follows_move = false;
  for (const std::string& word : words_of_line(text)) {
    if (word == "with") fail("a move must come before 'with', and a range after it");
    const bool may_be_share = std::exchange(follows_move, !word.ends_with('%'));
    if (follows_move) {
      shares.push_back({word});
      continue;
    }
    const std::optional<double> number = parse_number(word.substr(0, word.size() - 1));
    if (!number || *number < 0 || !may_be_share) fail("{} is not the share of a move before it", in_quotes(word));
    shares.back().chance = *number / 100;
  }
  if (shares.empty()) fail("a move must follow the '='");

  double total = 0;
  for (const SpotLock::Share& share : shares) total += share.chance;
  if (std::abs(total - 1) > rounding)
    fail("the shares add up to {:g}%, and not to 100%; write a mix as 'check 70% bet:100 30% with RANGE'", 100 * total);
  for (SpotLock::Share& share : shares) share.chance /= total;
  return shares;
}

/// "Top-Pairs" and "top pair" have the same.
std::string key_of_class(std::string_view name) {
  std::string key = to_lower(name);
  std::erase_if(key, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
  if (key.ends_with('s')) key.pop_back();
  return key == "flushe" || key == "straightflushe" ? key.substr(0, key.size() - 1) : key;
}

/// None if the piece is to be read as a range. No range has a word of more than three letters, but "random".
std::optional<std::string_view> class_named(std::string_view piece) {
  std::vector<std::string> names;
  for (const std::span<const std::string_view> list :
       {std::span<const std::string_view>(made_hand_names), {draw_names}}) {
    for (const std::string_view name : list) {
      if (key_of_class(name) == key_of_class(piece)) return name;
      names.emplace_back(name);
    }
  }
  try {
    parse_range(piece);
  } catch (const Error&) {
    const bool is_words = to_lower(piece).find_first_of("efgilnpruw") != std::string::npos;
    if (is_words) throw Error(unknown_name("class of hands", piece, names));
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> words_of_line(std::string_view line) {
  const std::string plain = to_lower(plain_punctuation(line));
  const std::vector<std::string_view> words = split_words(plain, " \t,/");
  return {words.begin(), words.end()};
}

bool is_move_word(std::string_view word) {
  constexpr std::string_view ranks = "123456789tjqka";
  if (word == any_card) return false;
  return word == "a" || word.starts_with("all") || ranks.find(word[0]) == std::string_view::npos;
}

SpotLock::SpotLock(std::string_view text) {
  constexpr std::string_view with = " with ";
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) fail("a lock is written 'LINE = MOVE', such as 'bet:100 = call with KK'");
  line = text.substr(0, equals);
  rule = text.substr(equals + 1);
  const std::size_t range_at = to_lower(rule).find(with);
  shares = parse_shares(rule.substr(0, range_at));

  const std::string whose = range_at == std::string::npos ? "random" : rule.substr(range_at + with.size());
  std::vector<std::string> range_pieces;
  for (const std::string_view piece : split_words(whose, ",;")) {
    if (const std::optional<std::string_view> name = class_named(piece)) {
      classes.push_back(*name);
    } else {
      range_pieces.emplace_back(piece);
    }
  }
  if (range_pieces.empty() && !classes.empty()) return;
  const Range range = parse_range(classes.empty() ? whose : join(range_pieces, ","));
  for (int hole = 0; hole < hole_count; ++hole) {
    const double weight = range.weights[hole];
    if (weight > 0 && weight != 1) fail("the hands of a lock take no weights; give the moves shares instead");
    if (weight > 0) hands.push_back(all_holes[hole].cards());
  }
}

std::vector<CardSet> SpotLock::hands_on(CardSet board) const {
  std::vector<CardSet> named = hands;
  const auto is_listed = [&](auto kind) { return std::ranges::count(classes, name_of(kind)) > 0; };
  for (const Hole hole : all_holes) {
    if (classes.empty() || hole.cards().intersects(board)) continue;
    if (is_listed(made_hand_of(hole.cards(), board)) || std::ranges::any_of(draws_of(hole.cards(), board), is_listed))
      named.push_back(hole.cards());
  }
  return named;
}

/// A renaming that keeps the board keeps every class.
SuitGroup SpotLock::keeping_it(SuitGroup renamings) const {
  for (const std::string& word : words_of_line(line)) {
    if (!is_move_word(word) && word != any_card) renamings = keeping(renamings, parse_card_set(word));
  }
  std::vector<bool> named(hole_count);
  for (const CardSet hand : hands) named[hole_index(hand)] = true;
  return keeping_range(std::move(renamings), hands, [&](CardSet hand) -> bool { return named[hole_index(hand)]; });
}

}  // namespace alphapo::inline solver
