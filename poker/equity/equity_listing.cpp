#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/error.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/equity/equity_methods.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo::inline poker {
namespace {

/// A hand's value with the top bit turned over, which keeps the order, since baseline x86-64 compares only signed
/// vectors.
using Strength = std::int32_t;
/// Of a hand that needs a card of the board. It beats every real hand, so it marks the whole deal as impossible.
constexpr Strength impossible = std::numeric_limits<Strength>::max();

Strength strength_of(HandValue value) { return static_cast<Strength>(value.bits() ^ 0x8000'0000U); }

/// One player's hands on every board.
struct RankedRange {
  int player = 0;
  HoleList hands;
  std::vector<Strength> strengths;  // by hand, then by board
};

/// Appends the strengths of `hands`, by hand and then by board.
void rank_hands(std::span<const WeightedHole> hands, std::span<const CardSet> boards, std::vector<Strength>& all) {
  std::vector<CardSet> full_hands(hands.size() * boards.size());
  auto full_hand = full_hands.begin();
  for (const WeightedHole& hand : hands)
    full_hand =
        std::ranges::transform(boards, full_hand, [hole = hand.cards](CardSet board) { return hole | board; }).out;
  std::vector<HandValue> values(full_hands.size());
  evaluate(full_hands, values);

  all.resize(all.size() + values.size());
  Strength* strength = &all[all.size() - values.size()];
  const HandValue* value = values.data();
  for (const WeightedHole& hand : hands) {
    const CardSet hole = hand.cards;
    for (const CardSet board : boards) {
      const Strength if_possible = strength_of(*value++);
      *strength++ = hole.intersects(board) ? impossible : if_possible;
    }
  }
}

RankedRange rank_on_boards(const EquityProblem& problem, int player, std::span<const CardSet> boards) {
  constexpr std::int64_t cells_at_once = 2048;  // enough for the vector evaluator, and few enough for the cache
  RankedRange range{.player = player, .hands = problem.players[player]};
  range.strengths.reserve(range.hands.size() * boards.size());
  const Blocks blocks{std::ssize(range.hands), 1 + cells_at_once / std::ssize(boards)};
  for (std::int64_t block = 0; block < blocks.count(); ++block)
    rank_hands({range.hands.begin() + blocks.begin(block), range.hands.begin() + blocks.end(block)}, boards,
               range.strengths);
  return range;
}

/// The ways to finish the board, without the cards of players who have only one hand.
std::vector<CardSet> list_boards(const EquityProblem& problem) {
  CardSet deck = problem.live();
  for (const HoleList& hands : problem.players) {
    if (hands.size() == 1) deck = deck - hands[0].cards;
  }
  std::vector<CardSet> boards;
  for_each_combination(deck, problem.cards_to_come(), [&](CardSet rest) { boards.push_back(problem.board | rest); });
  return boards;
}

/// Goes through the combinations of hands, and carries along who leads on each board.
class ListingWalk {
 public:
  /// Each of the first players holds only the hand of `fixed`.
  ListingWalk(std::span<const RankedRange> ranges, std::span<const std::size_t> fixed, const Execution& execution)
      : ranges_(ranges),
        fixed_(fixed),
        execution_(execution),
        boards_(ranges[0].strengths.size() / ranges[0].hands.size()),
        best_(ranges.size() * boards_, std::numeric_limits<Strength>::min()),
        leaders_(ranges.size() * boards_),
        sum_(std::size_t{1} << ranges.size()) {}

  WinnerWeights run() {
    deal(0, {}, 1);
    return sum_;
  }

 private:
  void deal(std::size_t depth, CardSet used, double weight) {
    if (depth + 1 == ranges_.size()) return deal_last(used, weight);
    if (execution_.stopped()) throw Interrupted();
    const HoleList& hands = ranges_[depth].hands;
    const bool is_fixed = depth < fixed_.size();
    const std::size_t end = is_fixed ? fixed_[depth] + 1 : hands.size();
    for (std::size_t hand = is_fixed ? fixed_[depth] : 0; hand < end; ++hand) {
      if (hands[hand].cards.intersects(used)) continue;
      join(depth, hand);
      deal(depth + 1, used | hands[hand].cards, weight * hands[hand].weight);
    }
  }

  /// Works out who leads once one more player has a hand. It has no branches, so that it becomes vector code.
  void join(std::size_t depth, std::size_t hand) {
    const std::size_t boards = boards_;
    const Strength* const strengths = &ranges_[depth].strengths[hand * boards];
    const std::int32_t player = 1 << ranges_[depth].player;
    Strength* const best = &best_[depth * boards];
    std::int32_t* const leaders = &leaders_[depth * boards];
    for (std::size_t board = 0; board < boards; ++board) {
      const std::int32_t not_beaten = strengths[board] > best[board] ? 0 : leaders[board];
      const std::int32_t newcomer = strengths[board] < best[board] ? 0 : player;
      leaders[boards + board] = not_beaten | newcomer;
      best[boards + board] = std::max(best[board], strengths[board]);
    }
  }

  /// The last player has the most hands. On each board they only win, tie or lose, so three sums hold them all.
  void deal_last(CardSet used, double weight) {
    const RankedRange& range = ranges_.back();
    const std::size_t depth = ranges_.size() - 1;
    const std::int32_t player = 1 << range.player;
    for (std::size_t board = 0; board < boards_; ++board) {
      const Strength best = best_[depth * boards_ + board];
      if (best == impossible) continue;
      double wins = 0;
      double ties = 0;
      double losses = 0;
      for (std::size_t hand = 0; hand < range.hands.size(); ++hand) {
        const Strength strength = range.strengths[hand * boards_ + board];
        const bool can_be_dealt = !range.hands[hand].cards.intersects(used) & (strength != impossible);
        const double chance = range.hands[hand].weight * can_be_dealt;
        wins += chance * (strength > best);
        ties += chance * (strength == best);
        losses += chance * (strength < best);
      }
      const std::int32_t leaders = leaders_[depth * boards_ + board];
      sum_[player] += weight * wins;
      sum_[player | leaders] += weight * ties;
      sum_[leaders] += weight * losses;
    }
  }

  std::span<const RankedRange> ranges_;
  std::span<const std::size_t> fixed_;
  const Execution& execution_;
  std::size_t boards_;
  // Among the players before each depth, by depth and then by board.
  std::vector<Strength> best_;
  std::vector<std::int32_t> leaders_;  // masks of players
  WinnerWeights sum_;
};

}  // namespace

double listing_cost(const EquityProblem& problem) {
  // In nanoseconds, on each board.
  constexpr double to_rank_a_hand = 2;
  constexpr double to_settle_a_matchup = 2.5;
  constexpr int most_to_come = 2;  // before the flop, the boards would not fit in memory
  if (problem.cards_to_come() > most_to_come) return std::numeric_limits<double>::infinity();
  double hands = 0;
  double matchups = 1;
  for (const HoleList& range : problem.players) {
    hands += static_cast<double>(range.size());
    matchups *= static_cast<double>(range.size());
  }
  const double boards = choose(problem.live().size(), problem.cards_to_come());
  return 1e-9 * boards * (to_rank_a_hand * hands + to_settle_a_matchup * matchups);
}

WinnerWeights list_deals(const EquityProblem& problem, const Execution& execution) {
  const std::vector<CardSet> boards = list_boards(problem);
  std::vector<RankedRange> ranges;
  for (int player = 0; player < problem.player_count(); ++player)
    ranges.push_back(rank_on_boards(problem, player, boards));
  std::ranges::stable_sort(ranges, {}, [](const RankedRange& range) { return range.hands.size(); });

  // A thread takes one choice of hands for the first few players at a time.
  constexpr double seconds_a_task = 0.01;
  const double cost = listing_cost(problem);
  std::size_t fixed_players = 0;
  std::int64_t tasks = 1;
  while (fixed_players + 1 < ranges.size() && cost / static_cast<double>(tasks) > seconds_a_task)
    tasks *= std::ssize(ranges[fixed_players++].hands);

  std::vector<WinnerWeights> parts(execution.thread_count());
  const auto work = [&](std::int64_t task, int worker) {
    std::vector<std::size_t> fixed;
    for (const RankedRange& range : std::span(ranges).first(fixed_players)) {
      fixed.push_back(task % std::ssize(range.hands));
      task /= std::ssize(range.hands);
    }
    parts[worker] = ListingWalk(ranges, fixed, execution).run();
  };
  WinnerWeights total(std::size_t{1} << ranges.size());
  parallel_for(tasks, execution, "enumerating", work, [&](std::int64_t, int worker) { add_to(total, parts[worker]); });
  return total;
}

}  // namespace alphapo::inline poker
