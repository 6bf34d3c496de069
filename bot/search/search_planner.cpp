#include "alphapo/bot/search/search_planner.h"

#include <cassert>

#include <fmt/format.h>

#include "alphapo/bot/search/base_play.h"
#include "alphapo/solver/detail/subgame_walker.h"

namespace alphapo::inline bot {
namespace {

constexpr std::size_t most_kept = 40;  // a flop of limit leads to nine lines, for each of two seats

/// The tree of a pot-limit or no-limit solve. It is about as large as limit's, so that a solve takes as long.
std::vector<int> big_bet_sizes(const Betting& state, const Betting& start) {
  constexpr int most_raises = 3;  // on one street, after those that the solve starts from
  const bool is_first_street = state.street() == start.street();
  const int pot_sized = state.raise_to_share_of_pot(1);
  if (state.raises() == 0) return {state.raise_to_share_of_pot(0.5), pot_sized};
  if (state.raises() - (is_first_street ? start.raises() : 0) >= most_raises) return {};
  return {state.raises() == 1 && is_first_street ? pot_sized : state.legal().max_raise_to};
}

/// With the cards of each street in a standard order.
CardList renamed(const CardList& board, const SuitRenaming& renaming, const Rules& rules) {
  CardList cards;
  for (int street = 0; cards.size() < board.size(); ++street)
    cards = cards.with(renaming(board.first(rules.board_size(street)).set()) - cards.set());
  return cards;
}

ByHand chances_of_raising(const Subgame& game, const Point& point) {
  const MoveShares shares = game.strategy(point);
  ByHand raising(game.hands().size());
  for (int move = 0; move < std::ssize(shares); ++move) {
    if (game.node(game.after_move(point, move)).move.action != Action::raise) continue;
    for (std::size_t hand = 0; hand < raising.size(); ++hand) raising[hand] += shares[move][hand];
  }
  return raising;
}

/// Counts a solve for as long as it lives.
class Solving {
 public:
  explicit Solving(std::atomic<int>& count) : count_(count), alone_(count++ == 0) {}
  ~Solving() { --count_; }
  Solving(const Solving&) = delete;
  Solving& operator=(const Solving&) = delete;

  bool alone() const { return alone_; }

 private:
  std::atomic<int>& count_;
  bool alone_;
};

}  // namespace

std::string situation_key(const Betting& betting, const CardList& board) {
  return fmt::format("{} {} {} {} {} ", betting.history(), to_string(board.cards()), betting.pot(), betting.stack(0),
                     betting.stack(1));
}

BySeatAndHand Plan::ranges() const {
  // The root's ranges are those of the standard board, and the first point says how the real cards were renamed.
  const Point root{.renaming = steps.empty() ? point.renaming : steps[0].first.renaming};
  BySeatAndHand reach;
  for (int seat = 0; seat < seat_count; ++seat)
    reach[seat] = game().from_row(root, seat, game().to_row({}, seat, solution->ranges()[seat]));
  for (const auto& [decision, move] : steps) scale(reach[game().node(decision).seat], game().strategy(decision)[move]);
  for (int seat = 0; seat < seat_count; ++seat)
    reach[seat] = game().from_row(point, seat, game().to_row(point, seat, reach[seat]));  // drops what the board blocks
  return reach;
}

SearchPlanner::SearchPlanner(Bot& base, const Rules& rules, const SearchSettings& settings,
                             std::shared_ptr<std::atomic<int>> solving)
    : base_(base),
      settings_(settings),
      first_street_(first_street(rules, settings)),
      renamings_(base.reads_suit_names() ? SuitGroup(1) : keeping(all_suit_renamings(), rules.deck())),
      solving_(std::move(solving)) {
  for (int street = 0; street < rules.street_count(); ++street) board_sizes_[street] = rules.board_size(street);
}

int SearchPlanner::first_street(const Rules& rules, const SearchSettings& settings) {
  const int last = rules.street_count() - 1;
  return settings.from_river || last < 2 ? last : last - 1;
}

SuitRenaming SearchPlanner::standard_renaming(const CardList& board) const {
  const auto order_of = [&](const SuitRenaming& renaming) {
    std::array<std::uint64_t, max_streets> order{};
    for (int street = 0; street <= first_street_; ++street)
      order[street] = renaming(board.first(board_sizes_[street]).set()).bits();
    return order;
  };
  return std::ranges::min(renamings_, {}, order_of);
}

Plan SearchPlanner::plan(const Betting& betting, const CardList& board) {
  assert(betting.street() >= first_street_ && !betting.finished());
  const int seat = betting.to_act();
  Plan plan;
  // Brings the plan up to a state: it starts the first solve, or deals the card that is due.
  const auto arrive = [&](const Betting& state) {
    const CardList shown = board.first(board_sizes_[state.street()]);
    if (!plan.solution) plan = first_plan(seat, state, shown);
    if (plan.game().node(plan.point).kind == MoveTree::Kind::deal)
      plan.point = plan.game().after_card(plan.point, shown.cards().back());
    return shown;
  };
  for_each_move(betting, [&](const Betting& state, Move move) {
    if (state.street() < first_street_) return;
    const CardList shown = arrive(state);
    const int place = plan.game().moves().find(plan.point.node, move);
    if (place < 0) {
      plan = plan_after(plan, seat, state, move, shown);
    } else {
      plan.steps.emplace_back(plan.point, place);
      plan.point = plan.game().after_move(plan.point, place);
    }
  });
  arrive(betting);
  return plan;
}

Plan SearchPlanner::first_plan(int seat, const Betting& start, const CardList& board) {
  const SuitRenaming renaming = standard_renaming(board);
  const CardList standard = renamed(board, renaming, start.rules());
  if (kept_board_ != to_string(standard.cards()) || kept_.size() > most_kept) kept_.clear();
  kept_board_ = to_string(standard.cards());

  SuitGroup symmetries = renamings_;
  for (int street = 0; street <= first_street_; ++street)
    symmetries = keeping(symmetries, standard.first(board_sizes_[street]).set());
  const auto complete = [&](SafeSolution::Problem& problem) {
    problem.ranges = base_ranges(base_, start, standard);
    // In the other games the base has moves that the tree lacks, and a network takes too long to ask about every river.
    if (start.rules().structure != Structure::limit) return;
    problem.estimates = [&, threads = problem.threads](Subgame& game) {
      return base_values(base_, 1 - seat, start, standard, game, threads);
    };
  };
  return {solution_of(seat, start, standard, symmetries, complete), {.renaming = renaming}};
}

/// Nested solving: each hand of the opponent may take what it could have had by a move that was foreseen.
Plan SearchPlanner::plan_after(const Plan& before, int seat, const Betting& state, Move move, const CardList& board) {
  assert(move.action == Action::raise);
  const Subgame& game = before.game();
  const SuitRenaming& renaming = before.point.renaming;
  // Numbers by the real hands, as numbers by the hands of the renamed board.
  const auto to_standard = [&](int of_seat, const ByHand& numbers) {
    return game.from_row({before.point.node, before.point.board}, of_seat, game.to_row(before.point, of_seat, numbers));
  };
  const auto complete = [&](SafeSolution::Problem& problem) {
    BySeatAndHand ranges = before.ranges();
    const ByHand values =
        SubgameWalker(game, problem.threads).values(Pass::respond, 1 - seat, before.point, ranges[seat]);
    const ByHand estimates = to_standard(1 - seat, mean_values(game.hands(), values, ranges[seat]));
    problem.estimates = [estimates](Subgame&) { return ByHand(estimates); };

    const ByHand raising = chances_of_raising(game, before.point);
    if (dot(ranges[state.to_act()], raising) > 0) scale(ranges[state.to_act()], raising);
    problem.ranges = {to_standard(0, ranges[0]), to_standard(1, ranges[1])};
  };
  const SuitGroup& symmetries = game.boards()[before.point.board].symmetries;
  const CardList standard = renamed(board, renaming, state.rules());
  return {solution_of(seat, state.after(move), standard, symmetries, complete), {.renaming = renaming}};
}

SearchPlanner::Solution SearchPlanner::solution_of(int seat, const Betting& start, const CardList& board,
                                                   const SuitGroup& symmetries,
                                                   const std::function<void(SafeSolution::Problem&)>& complete) {
  Solution& solution = kept_[situation_key(start, board) + std::to_string(seat)];
  if (solution) return solution;

  const Solving solving(*solving_);
  const auto raises = [&](const Betting& state) {
    const bool is_limit = state.rules().structure == Structure::limit;
    return is_limit ? std::vector{state.legal().min_raise_to} : big_bet_sizes(state, start);
  };
  SafeSolution::Problem problem{.start = start,
                                .board = board.set(),
                                .seat = seat,
                                .raises = raises,
                                .symmetries = symmetries,
                                .iterations = settings_.iterations,
                                .threads = solving.alone() ? Execution{settings_.threads}.thread_count() : 1};
  complete(problem);
  solution = std::make_shared<const SafeSolution>(problem);
  return solution;
}

}  // namespace alphapo::inline bot
