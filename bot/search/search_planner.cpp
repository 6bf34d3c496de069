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
      plan.steps.push_back({plan.point, place});
      plan.point = plan.game().after_move(plan.point, place);
    }
  });
  arrive(betting);
  return plan;
}

Plan SearchPlanner::first_plan(int seat, const Betting& start, const CardList& board) {
  const SuitRenaming renaming = standard_renaming(board);
  const Renamed<CardList> standard = rename_board(board, renaming, start.rules());
  const std::string board_name = to_string(standard.value.cards());
  if (kept_board_ != board_name) kept_.clear();
  if (kept_.size() > most_kept) make_room();
  kept_board_ = board_name;

  SuitGroup symmetries = renamings_;
  for (int street = 0; street <= first_street_; ++street)
    symmetries = keeping(symmetries, standard.value.first(board_sizes_[street]).set());
  const auto find_premises = [&](int threads) { return premises_from_base(seat, start, standard, threads); };
  return {solution_of(seat, start, standard, symmetries, find_premises), {.renaming = renaming}};
}

/// Solves of the last street go first. They are the cheapest, and a best response asks about each of them only once.
void SearchPlanner::make_room() {
  std::erase_if(kept_,
                [](const auto& kept) { return !kept.second || kept.second->game().moves().levels().size() == 1; });
  if (kept_.size() > most_kept / 2) kept_.clear();
}

/// The base is asked about the renamed board, so its answers go by the new names too.
SearchPlanner::Premises SearchPlanner::premises_from_base(int seat, const Betting& start,
                                                          const Renamed<CardList>& board, int threads) const {
  const BySeatAndHand ranges = base_ranges(base_, start, board.value);
  Premises premises{.ranges = {Renamed<ByHand>{ranges[0]}, Renamed<ByHand>{ranges[1]}}};
  // The other games have so many lines that a network takes too long to ask about every river.
  if (start.rules().structure == Structure::limit || base_.traits().looks_up_ranges) {
    premises.estimates = [this, seat, start, board, threads](Subgame& game) {
      return Renamed<ByHand>{
          base_values(base_, 1 - seat, start, board.value, game, {.threads = threads, .stop = settings_.stop})};
    };
  }
  return premises;
}

Plan SearchPlanner::plan_after(const Plan& before, int seat, const Betting& state, Move raise, const CardList& board) {
  assert(raise.action == Action::raise);
  // The new solve keeps the suit names that the old one has come to.
  const SuitRenaming& renaming = before.point.renaming;
  const Renamed<CardList> standard = rename_board(board, renaming, state.rules());
  const SuitGroup& symmetries = before.game().boards()[before.point.board].symmetries;
  const auto find_premises = [&](int threads) { return premises_after_raise(before, seat, threads); };
  return {solution_of(seat, state.after(raise), standard, symmetries, find_premises), {.renaming = renaming}};
}

/// Nested solving: each hand of the opponent may take what it could have had by a move that was foreseen.
SearchPlanner::Premises SearchPlanner::premises_after_raise(const Plan& before, int seat, int threads) {
  const Subgame& game = before.game();
  const int rival = 1 - seat;
  BySeatAndHand ranges = before.ranges();
  const ByHand values = SubgameWalker(game, threads).values(Pass::respond, rival, before.point, ranges[seat]);
  const ByHand could_have_had = mean_values(game.hands(), values, ranges[seat]);

  // The raiser is taken to hold what would have made any of the foreseen raises, unless no hand would have.
  ByHand& raiser = ranges[game.node(before.point).seat];
  const ByHand raising = chances_of_raising(game, before.point);
  if (dot(raiser, raising) > 0) scale(raiser, raising);

  return {.ranges = {before.renamed(0, ranges[0]), before.renamed(1, ranges[1])},
          .estimates = [estimates = before.renamed(rival, could_have_had)](Subgame&) { return estimates; }};
}

SearchPlanner::Solution SearchPlanner::solution_of(int seat, const Betting& start, const Renamed<CardList>& board,
                                                   const SuitGroup& symmetries, const FindPremises& find_premises) {
  Solution& solution = kept_[situation_key(start, board.value) + std::to_string(seat)];
  if (solution) return solution;

  const Solving solving(*solving_);
  const int threads = solving.alone() ? Execution{settings_.threads}.thread_count() : 1;
  const Premises premises = find_premises(threads);
  const auto raises = [&](const Betting& state) {
    const bool is_limit = state.rules().structure == Structure::limit;
    return is_limit ? std::vector{state.legal().min_raise_to} : big_bet_sizes(state, start);
  };
  SafeSolution::Problem problem{.start = start,
                                .board = board.value.set(),
                                .seat = seat,
                                .ranges = {premises.ranges[0].value, premises.ranges[1].value},
                                .raises = raises,
                                .symmetries = symmetries,
                                .iterations = settings_.iterations,
                                .threads = threads,
                                .stop = settings_.stop};
  if (premises.estimates) problem.estimates = [&](Subgame& game) { return premises.estimates(game).value; };
  solution = std::make_shared<const SafeSolution>(problem);
  return solution;
}

}  // namespace alphapo::inline bot
