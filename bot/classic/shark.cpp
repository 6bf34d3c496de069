#include <algorithm>
#include <numeric>

#include "alphapo/bot/classic/pot_odds_rule.h"
#include "alphapo/bot/core/entries.h"
#include "alphapo/poker/detail/suit_symmetry.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline bot {
namespace {

constexpr RaiseThresholds shark_thresholds{.first = 0.55, .caution = 0.12};

/// Agent Shark: deals the rest of the hand many times against unknown opponents, and weighs that against the pot odds.
class Shark final : public Bot {
 public:
  explicit Shark(int samples) : samples_(samples) {}

  BotTraits traits() const override { return at_any_table(); }

  ActionMix act(const View& view) override {
    sample(view);
    return ActionMix::always(rule(view).action_for(equity_), view.betting);
  }

  RaiseSizes raise_sizes(const View& view) override {
    sample(view);
    return rule(view).size_for(equity_).sizes();
  }

  RangePolicy range_policy(int /*street*/, const CardList& board, std::span<const CardSet> holes) override {
    RangePolicy policy{std::vector<std::uint16_t>(holes.size()), static_cast<int>(holes.size())};
    std::iota(policy.groups.begin(), policy.groups.end(), 0);
    const auto known = std::make_shared<EquitiesByPlayers>();
    const auto equities = [this, known, board, holes](const Betting& betting) -> const std::vector<double>& {
      std::vector<double>& found = (*known)[betting.players_in()];
      for (const CardSet hole : holes.subspan(found.size())) found.push_back(equity_of({0, hole, board, betting}));
      return found;
    };
    policy.act = [equities](const Betting& betting, std::span<ActionMix> mixes) {
      const PotOddsRule rule(betting, shark_thresholds);
      std::ranges::transform(equities(betting), mixes.begin(),
                             [&](double equity) { return ActionMix::always(rule.action_for(equity), betting); });
    };
    policy.raise_sizes = [equities](const Betting& betting, int hand) {
      return PotOddsRule(betting, shark_thresholds).size_for(equities(betting)[hand]).sizes();
    };
    return policy;
  }

  Explanation explain(const View& view) override {
    sample(view);
    return {.rule = rule(view).reason(equity_),
            .own_classes = classes_of(0),
            .opponent_classes = classes_of(1),
            .win_chance = equity_,
            .showdown = chances_,
            .break_even = rule(view).odds};
  }

 private:
  /// For each number of players who are still in.
  using EquitiesByPlayers = std::array<std::vector<double>, max_seats + 1>;

  static PotOddsRule rule(const View& view) { return {view.betting, shark_thresholds}; }

  /// For any hand of a range. Before the flop the same few come up again and again, so those are kept.
  double equity_of(const View& view) {
    if (view.hole.intersects(view.board.set())) return 0;
    if (view.board.size() > 0) {
      sample(view);
      return equity_;
    }
    std::vector<double>& known = preflop_equities_[view.betting.players_in()];
    known.resize(starting_hand_count);
    double& equity = known[starting_hand_of(all_holes[hole_index(view.hole)])];
    if (equity == 0) {
      sample(view);
      equity = equity_;
    }
    return equity;
  }

  void sample(const View& view) {
    if (view.hole == hole_ && view.board.set() == board_ && view.betting.players_in() == players_) return;
    hole_ = view.hole;
    board_ = view.board.set();
    players_ = view.betting.players_in();
    deal_out();
    count_showdowns();
  }

  /// The samples are seeded by the cards, with the suits in a standard order, so the answer depends on the view alone.
  void deal_out() {
    const SuitRenaming standard = std::ranges::min(all_suit_renamings(), {}, [&](const SuitRenaming& renaming) {
      return std::pair(renaming(hole_).bits(), renaming(board_).bits());
    });
    const CardSet hole = standard(hole_);
    const CardSet board = standard(board_);
    const int to_come = 5 - board.size();
    Rng rng(hole.bits(), board.bits());
    Deck deck(CardSet::full_deck() - hole - board);
    hands_.resize(static_cast<std::size_t>(samples_) * players_);
    for (std::size_t first = 0; first < hands_.size(); first += players_) {
      const CardSet whole_board = board | deck.draw(to_come, rng);
      hands_[first] = hole | whole_board;
      for (int other = 1; other < players_; ++other) hands_[first + other] = deck.draw(2, rng) | whole_board;
      deck.gather();
    }
    values_.resize(hands_.size());
    evaluate(hands_, values_);
  }

  void count_showdowns() {
    std::array<int, max_seats + 1> by_winners{};  // the deals that it wins or shares; at 0 those that it loses
    for (std::size_t first = 0; first < values_.size(); first += players_) {
      int equal = 1;
      int unbeaten = 1;
      for (int other = 1; other < players_; ++other) {
        equal += values_[first + other] == values_[first] ? 1 : 0;
        unbeaten &= values_[first + other] <= values_[first] ? 1 : 0;
      }
      const int winners = equal * unbeaten;
      ++by_winners[winners];
    }
    const double samples = samples_;
    chances_ = {by_winners[1] / samples, (samples - by_winners[0] - by_winners[1]) / samples};
    equity_ = 0;
    for (int winners = 1; winners <= players_; ++winners) equity_ += by_winners[winners] / samples / winners;
  }

  /// Player 0 is itself.
  ByClass<double> classes_of(int player) const {
    ByClass<double> shares{};
    for (std::size_t i = player; i < values_.size(); i += players_)
      shares[index_of(values_[i].hand_class())] += 1.0 / samples_;
    return shares;
  }

  int samples_;
  std::vector<CardSet> hands_;  // for each sample, its own and then each opponent's
  std::vector<HandValue> values_;
  CardSet hole_;
  CardSet board_;
  int players_ = 0;
  ShowdownChances chances_;
  double equity_ = 0;
  EquitiesByPlayers preflop_equities_;  // by starting hand; 0 until it is needed
};

}  // namespace

BotEntry shark_entry() {
  return {"shark",
          "Agent Shark: sampled hand strength against the pot odds",
          {{"samples", "2000", "deals for each estimate"}},
          [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
            require_holdem("shark", context.rules);
            return [samples = static_cast<int>(arguments.number("samples", 1, 1e6))] {
              return std::make_unique<Shark>(samples);
            };
          }};
}

}  // namespace alphapo::inline bot
