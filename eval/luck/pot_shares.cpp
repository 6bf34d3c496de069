#include "alphapo/eval/luck/pot_shares.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline eval {
namespace {

/// The strength of a hand that needs one of the runout's cards. It is below that of every real hand.
constexpr std::int32_t clash = INT32_MIN;

/// Any number of winners up to nine can split this evenly, so shares add up as whole numbers, which vectorise well.
constexpr std::int32_t points_of_pot = 2520;

/// Moving the range down by half keeps the order.
std::int32_t strength_of(CardSet cards) { return static_cast<std::int32_t>(evaluate(cards).bits() ^ 1U << 31); }

}  // namespace

PotShares::PotShares(const Rules& rules, const ImaginedDeals& deals, int most_runouts, Rng& rng) : deals_(deals) {
  const int to_come = rules.board_size(rules.street_count() - 1) - deals.board.size();
  const std::vector<CardSet> runouts = some_draws(rules.deck() - deals.certain(), to_come, most_runouts, rng);
  runouts_ = runouts.size();
  for (int seat = 0; seat < deals.seats; ++seat) {
    strengths_[seat].reserve(runouts_ * deals.hands[seat].size());
    for (const CardSet runout : runouts) {
      const CardSet board = deals.board.set() | runout;
      for (const CardSet hand : deals.hands[seat])
        strengths_[seat].push_back(hand.intersects(board) ? clash : strength_of(hand | board));
    }
  }
}

const std::vector<float>& PotShares::among(SeatSet contenders) {
  assert((contenders & seat_bit(deals_.seat)) != 0);
  const auto [entry, is_new] = shares_.try_emplace(contenders, deals_.count());
  std::vector<float>& shares = entry->second;
  if (!is_new) return shares;
  for (std::size_t rival_hand = 0; rival_hand < deals_.rival_hands().size(); ++rival_hand) {
    const std::span row = std::span(shares).subspan(deals_.index(0, rival_hand), deals_.own_hands().size());
    fill_row(contenders, rival_hand, row);
  }
  return shares;
}

inline PotShares::BestHand PotShares::best_among(SeatSet seats, std::size_t rival_hand, std::size_t runout) const {
  BestHand best{.strength = clash};
  for (unsigned left = seats; left != 0; left &= left - 1) {
    const int seat = std::countr_zero(left);
    const std::int32_t strength = strengths(seat, runout)[seat == deals_.rival ? rival_hand : 0];
    if (strength > best.strength) best = {.strength = strength};
    if (strength == best.strength) ++best.holders;
  }
  return best;
}

/// Each deal counts only the runouts that it allows, which are a fair sample of its own.
void PotShares::fill_row(SeatSet contenders, std::size_t rival_hand, std::span<float> shares) const {
  const int rival = deals_.rival;
  const SeatSet others = contenders & ~seat_bit(deals_.seat);
  const std::size_t hands = shares.size();
  std::vector<std::int32_t> points(hands);
  std::vector<std::int32_t> allowed(hands);
  for (std::size_t runout = 0; runout < runouts_; ++runout) {
    if (strengths(rival, runout)[rival_hand] == clash) continue;
    const auto [to_beat, holders] = best_among(others, rival_hand, runout);
    const std::int32_t points_of_tie = holders == 0 ? 0 : points_of_pot / (holders + 1);

    // This loop has no branches, so that it becomes vector code.
    const std::int32_t* const own = strengths(deals_.seat, runout);
    for (std::size_t hand = 0; hand < hands; ++hand) {
      const std::int32_t strength = own[hand];
      points[hand] += (strength > to_beat ? points_of_pot : 0) + (strength == to_beat ? points_of_tie : 0);
      allowed[hand] += strength != clash ? 1 : 0;
    }
  }
  for (std::size_t hand = 0; hand < hands; ++hand)
    shares[hand] = static_cast<float>(points[hand]) / static_cast<float>(points_of_pot * std::max(1, allowed[hand]));
}

}  // namespace alphapo::inline eval
