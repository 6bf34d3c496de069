#include "alphapo/poker/icm.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "alphapo/base/detail/fail.h"

namespace alphapo {
namespace {

/// Some players, with a bit for each.
using PlayerSet = std::size_t;

bool is_amount(double amount) { return std::isfinite(amount) && amount >= 0; }

/// Who takes the next place depends on which players have the earlier ones, and not on their order. So it is enough to
/// go through the sets of players, each after its subsets. Every stack must have chips.
std::vector<double> equities_with_chips(const std::vector<double>& stacks, std::span<const double> prizes) {
  std::vector<double> equities(stacks.size());
  std::vector<double> chance_of_leading(PlayerSet{1} << stacks.size());
  chance_of_leading[0] = 1;
  for (PlayerSet placed = 0; placed < chance_of_leading.size(); ++placed) {
    if (chance_of_leading[placed] == 0) continue;
    const auto place = static_cast<std::size_t>(std::popcount(placed));
    if (place >= prizes.size()) continue;

    const PlayerSet unplaced = (chance_of_leading.size() - 1) & ~placed;
    double chips = 0;
    for (PlayerSet rest = unplaced; rest != 0; rest &= rest - 1) chips += stacks[std::countr_zero(rest)];
    for (PlayerSet rest = unplaced; rest != 0; rest &= rest - 1) {
      const int player = std::countr_zero(rest);
      const double chance = chance_of_leading[placed] * stacks[player] / chips;
      equities[player] += chance * prizes[place];
      chance_of_leading[placed | PlayerSet{1} << player] += chance;
    }
  }
  return equities;
}

}  // namespace

void check_prizes(std::span<const double> prizes, int players) {
  if (!std::ranges::all_of(prizes, is_amount)) fail("a prize must be a number of at least 0");
  if (!std::ranges::is_sorted(prizes, std::greater()))
    fail("the prizes go from the first place down, so none may be larger than the one before it");
  if (prizes.empty() || prizes[0] == 0) fail("there must be a prize above 0");
  if (std::ssize(prizes) > players)
    fail("there are {} prizes for {} players; give only those that are still to be won", prizes.size(), players);
}

std::vector<double> icm_equities(std::span<const double> stacks, std::span<const double> prizes) {
  if (stacks.size() > max_icm_players)
    fail("the model takes at most {} stacks, not {}", max_icm_players, stacks.size());
  if (!std::ranges::all_of(stacks, is_amount)) fail("a stack must be a number of at least 0");
  check_prizes(prizes, static_cast<int>(stacks.size()));
  std::vector<double> with_chips(stacks.begin(), stacks.end());
  std::erase(with_chips, 0.0);
  if (with_chips.empty()) fail("some stack must have chips");

  const std::vector<double> of_those = equities_with_chips(with_chips, prizes);
  const std::span<const double> last_prizes = prizes.subspan(std::min(prizes.size(), with_chips.size()));
  const double left_over = std::accumulate(last_prizes.begin(), last_prizes.end(), 0.0);
  const auto without_chips = static_cast<double>(stacks.size() - with_chips.size());
  std::vector<double> equities;
  std::size_t next = 0;
  for (const double stack : stacks) equities.push_back(stack > 0 ? of_those[next++] : left_over / without_chips);
  return equities;
}

}  // namespace alphapo
