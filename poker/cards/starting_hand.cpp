#include "alphapo/poker/starting_hand.h"

#include <algorithm>

#include "alphapo/base/detail/text.h"
#include "alphapo/poker/cards/preflop_table.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo {
namespace embedded {
std::string_view preflop_wins();
}  // namespace embedded

namespace {

struct PreflopTable {
  PreflopTable() : wins(starting_hand_count) {
    const std::vector<std::string_view> lines = split_words(embedded::preflop_wins(), "\n");
    for (int row = 0; row < starting_hand_count; ++row) {
      const std::vector<std::string_view> cells = split(lines.at(row + 1), ",");
      const auto cell = [&](int column) { return static_cast<double>(parse_integer(cells.at(column + 1)).value()); };
      for (int column = 0; column < starting_hand_count; ++column) wins[row][column] = cell(column);
      for (int c = 0; c < class_count; ++c) classes[row][c] = cell(starting_hand_count + c) / choose(50, 5);
    }
    for (int row = 0; row < starting_hand_count; ++row) against_random[row] = chances(row, 0, starting_hand_count);
  }

  /// Against the opponents from `first` up to but not including `last`.
  ShowdownChances chances(int hand, int first, int last) const {
    double won = 0, lost = 0, all = 0;
    for (int other = first; other < last; ++other) {
      won += wins.at(hand).at(other);
      lost += wins[other][hand];
      all += deals[hand][other];
    }
    return {won / all, (all - won - lost) / all};
  }

  ByMatchup wins;
  ByMatchup deals = count_matchup_deals();
  std::array<ShowdownChances, starting_hand_count> against_random;
  std::array<ByClass<double>, starting_hand_count> classes{};
};

const PreflopTable& table() {
  static const PreflopTable shared;
  return shared;
}

}  // namespace

std::string starting_hand_name(int starting_hand) {
  const int row = rank_count - 1 - starting_hand / rank_count, column = rank_count - 1 - starting_hand % rank_count;
  const std::string ranks{rank_letters.at(std::max(row, column)), rank_letters.at(std::min(row, column))};
  return ranks + (row == column ? "" : row > column ? "s" : "o");
}

ShowdownChances preflop_chances(int starting_hand, int opponent) {
  return table().chances(starting_hand, opponent, opponent + 1);
}

ShowdownChances preflop_chances(int starting_hand) { return table().against_random.at(starting_hand); }

const ByClass<double>& preflop_classes(int starting_hand) { return table().classes.at(starting_hand); }

}  // namespace alphapo
