#include "alphapo/solver/spot/spot_lock.h"

#include <cmath>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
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

}  // namespace

std::vector<std::string> words_of_line(std::string_view line) {
  const std::string plain = to_lower(plain_punctuation(line));
  const std::vector<std::string_view> words = split_words(plain, " \t,/");
  return {words.begin(), words.end()};
}

bool is_move_word(std::string_view word) {
  constexpr std::string_view ranks = "123456789tjqka";
  return word.starts_with("all") || ranks.find(word[0]) == std::string_view::npos;
}

SpotLock::SpotLock(std::string_view text) {
  constexpr std::string_view with = " with ";
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) fail("a lock is written 'LINE = MOVE', such as 'bet:100 = call with KK'");
  line = text.substr(0, equals);
  const std::string_view rest = text.substr(equals + 1);
  const std::size_t range_at = to_lower(rest).find(with);
  shares = parse_shares(rest.substr(0, range_at));

  const Range range =
      range_at == std::string::npos ? Range::random() : parse_range(rest.substr(range_at + with.size()));
  for (int hole = 0; hole < hole_count; ++hole) {
    const double weight = range.weights[hole];
    if (weight > 0 && weight != 1) fail("the hands of a lock take no weights; give the moves shares instead");
    if (weight > 0) hands.push_back(all_holes[hole].cards());
  }
}

SuitGroup SpotLock::keeping_it(SuitGroup renamings) const {
  for (const std::string& word : words_of_line(line)) {
    if (!is_move_word(word)) renamings = keeping(renamings, parse_card_set(word));
  }
  std::vector<bool> named(hole_count);
  for (const CardSet hand : hands) named[hole_index(hand)] = true;
  return keeping_range(std::move(renamings), hands, [&](CardSet hand) -> bool { return named[hole_index(hand)]; });
}

}  // namespace alphapo::inline solver
