#include "alphapo/eval/review/hand_costs.h"

#include <cmath>

#include "alphapo/base/detail/text.h"
#include "alphapo/base/error.h"
#include "alphapo/eval/review/coaches.h"
#include "alphapo/eval/review/hand_spot.h"
#include "alphapo/eval/review/play_outs.h"

namespace alphapo::inline eval {
namespace {

constexpr int first_solved_street = 2;
constexpr double accuracy_on_turn = 0.01;
constexpr double accuracy_on_river = 0.003;
/// A solution says little of a line that the other player takes more seldom than this.
constexpr double least_reach_of_line = 0.005;

class HandJudge {
 public:
  HandJudge(const RecordedHand& hand, SeatSet seats, Bot& coach, Rng rng, const Execution& execution)
      : hand_(hand), seats_(seats), coach_(coach), rng_(rng), execution_(execution), ranges_(hand, coach) {}

  std::vector<Leak> judge() && {
    for_each_move(hand_.played.betting, [&](const Betting& state, Move move) {
      if (execution_.stopped()) throw Interrupted();
      if (state.street() != street_) begin_street(state);
      if ((seats_ & seat_bit(state.to_act())) != 0) judge(state, move);
      ++moves_on_street_;
    });
    return std::move(decisions_);
  }

 private:
  void begin_street(const Betting& state) {
    street_ = state.street();
    moves_on_street_ = 0;
    solution_.reset();
    spot_ = (seats_ & state.seats_in()) != 0 ? StreetSpot::of(hand_, street_) : std::nullopt;
    if (!spot_ || street_ < first_solved_street) return;
    ranges_.catch_up(state);
    const double accuracy = street_ == first_solved_street ? accuracy_on_turn : accuracy_on_river;
    solution_ = solve_spot(spot_->spot(ranges_), {.accuracy = accuracy}, execution_);
    if (execution_.stopped()) throw Interrupted();
  }

  std::string line_of(int moves) const { return join({spot_->words().begin(), spot_->words().begin() + moves}, " "); }

  void judge(const Betting& state, Move move) {
    const int seat = state.to_act();
    const View view{seat, hand_.played.cards.holes[seat].set(),
                    hand_.played.cards.board.first(state.rules().board_size(street_)), state};
    Advice advice{coach_.act(view)};
    advice.mix.check(state);
    if (advice.mix.raise > 0 && state.rules().structure != Structure::limit) advice.sizes = coach_.raise_sizes(view);

    Leak& decision = decisions_.emplace_back(leak_at(hand_, state, move.action, advice.mix));
    if (spot_) decision.spot_line = line_of(moves_on_street_);
    if (solution_) decision.cost = cost_by_solver(view.hole);
    if (decision.cost) return;
    if (is_advised(advice, state, move)) {
      decision.cost = {.best = move.action};
      return;
    }
    ranges_.catch_up(state);
    decision.cost = cost_by_play_outs(view, move, advice, ranges_, coach_, Rng(rng_.next()));
  }

  /// The place of the street's move of this number among those of its node. None for a fold where checking was free.
  std::optional<std::size_t> place_of(const SpotNode& node, int move) const {
    const auto found = std::ranges::find(node.actions, spot_->words()[move], &SpotAction::word);
    return found == node.actions.end() ? std::nullopt : std::optional<std::size_t>(found - node.actions.begin());
  }

  bool is_line_played() const {
    double reach = 1;
    for (int move = moves_on_street_ - 1; move >= 0; move -= seat_count) {
      const SpotNode node = solution_->at(line_of(move), execution_);
      reach *= node.actions[place_of(node, move).value()].frequency;
    }
    return reach >= least_reach_of_line;
  }

  std::optional<Cost> cost_by_solver(CardSet hole) const {
    const SpotNode node = solution_->at(line_of(moves_on_street_), execution_);
    const auto hand = std::ranges::find(node.hands, hole, &SpotHand::cards);
    if (hand == node.hands.end() || std::isnan(hand->ev) || !is_line_played()) return std::nullopt;

    const std::optional<std::size_t> played = place_of(node, moves_on_street_);
    const bool is_good = played && hand->strategy[*played] >= chance_of_a_good_move;
    const std::size_t best = is_good ? *played : std::ranges::max_element(hand->action_evs) - hand->action_evs.begin();
    const double gap = hand->action_evs[best] - (played ? hand->action_evs[*played] : 0);
    const SpotAction& action = node.actions[best];
    const double unit = solution_->spot().chips_a_unit;
    const bool raises = action.word != action.name;
    return Cost{.big_blinds = {gap / unit, gap > 0 ? solution_->exploitability() / unit : 0},
                .method = Cost::Method::solver,
                .best = raises                  ? Action::raise
                        : action.name == "fold" ? Action::fold
                                                : Action::call,
                .best_to = raises ? action.to / unit : 0};
  }

  const RecordedHand& hand_;
  SeatSet seats_;
  Bot& coach_;
  Rng rng_;
  const Execution& execution_;
  CoachRanges ranges_;
  std::vector<Leak> decisions_;

  int street_ = 0;
  int moves_on_street_ = 0;
  std::optional<StreetSpot> spot_;
  std::optional<SpotSolution> solution_;
};

}  // namespace

std::vector<Leak> costs_of_hand(const RecordedHand& hand, SeatSet seats, Bot& coach, Rng rng,
                                const Execution& execution) {
  return HandJudge(hand, seats, coach, rng, execution).judge();
}

}  // namespace alphapo::inline eval
