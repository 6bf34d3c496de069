#include "alphapo/poker/cards/preflop_table.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/odds.h"

namespace alphapo::inline poker {

ByMatchup count_matchup_deals() {
  ByMatchup deals(starting_hand_count);
  for (const Hole hole : all_holes) {
    auto& row = deals[starting_hand_of(hole)];
    for (const Hole other : all_holes)
      row[starting_hand_of(other)] += hole.cards().intersects(other.cards()) ? 0 : choose(48, 5);
  }
  return deals;
}

}  // namespace alphapo::inline poker

namespace alphapo {

std::string preflop_table(const Execution& execution) {
  const ByMatchup deals = count_matchup_deals();
  ByMatchup wins(starting_hand_count);
  parallel_for(starting_hand_count, execution, "enumerating", [&](std::int64_t index, int) {
    const int row = static_cast<int>(index);
    for (int column = row; column < starting_hand_count; ++column) {
      const EquityResult result =
          equity({.ranges = {parse_range(starting_hand_name(row)), parse_range(starting_hand_name(column))},
                  .method = EquityMethod::exact},
                 {.threads = 1});
      wins[row][column] = std::round(result.players[0].win * deals[row][column]);
      wins[column][row] = std::round(result.players[1].win * deals[row][column]);
    }
  });

  std::string header = "hand", rows;
  for (int row = 0; row < starting_hand_count; ++row) {
    header += "," + starting_hand_name(row);
    rows += starting_hand_name(row);
    for (const double count : wins[row]) rows += "," + std::to_string(static_cast<std::int64_t>(count));
    const Hole hole = *std::ranges::find(all_holes, row, starting_hand_of);
    for (const double chance : final_class_chances(hole.cards()))
      rows += "," + std::to_string(std::lround(chance * choose(50, 5)));
    rows += '\n';
  }
  for (const std::string_view key : class_keys) (header += ',') += key;
  return header + "\n" + rows;
}

}  // namespace alphapo
