#include <algorithm>

#include "alphapo/bot/internal/entries.h"
#include "alphapo/bot/internal/pot_odds_rule.h"
#include "alphapo/poker/detail/suit_symmetry.h"

namespace alphapo {
namespace {

constexpr RaiseThresholds raise_thresholds{.first = 0.55, .caution = 0.12};

/// Agent Shark: deals the rest of the hand many times against an unknown opponent, and weighs that against the pot
/// odds.
class Shark final : public Bot {
 public:
  explicit Shark(int samples) : hands_(2 * static_cast<std::size_t>(samples)), values_(hands_.size()) {}

  ActionMix act(const View& view) override {
    return ActionMix::always(rule(view).action_for(sample(view).equity()), view.betting);
  }

  Explanation explain(const View& view) override {
    const ShowdownChances chances = sample(view);
    Explanation why{.rule = rule(view).reason(chances.equity()),
                    .own_classes = ByClass<double>(),
                    .opponent_classes = ByClass<double>(),
                    .win_chance = chances.equity(),
                    .showdown = chances,
                    .break_even = rule(view).to_call};
    for (std::size_t i = 0; i < values_.size(); ++i) {
      (i % 2 == 0 ? *why.own_classes : *why.opponent_classes)[index_of(values_[i].hand_class())] +=
          2.0 / static_cast<double>(values_.size());
    }
    return why;
  }

 private:
  static PotOddsRule rule(const View& view) { return {view.betting, raise_thresholds}; }

  /// The samples are seeded by the cards, with the suits in a standard order, so the answer depends on the view alone.
  const ShowdownChances& sample(const View& view) {
    if (view.hole == hole_ && view.board.set() == board_) return chances_;
    hole_ = view.hole;
    board_ = view.board.set();
    const SuitRenaming standard = std::ranges::min(all_suit_renamings(), {}, [&](const SuitRenaming& renaming) {
      return std::pair(renaming(hole_).bits(), renaming(board_).bits());
    });
    const CardSet hole = standard(hole_), board = standard(board_);
    Rng rng(hole.bits(), board.bits());
    Deck deck(CardSet::full_deck() - hole - board);
    for (std::size_t i = 0; i < hands_.size(); i += 2, deck.gather()) {
      const CardSet whole_board = board | deck.draw(5 - view.board.size(), rng);
      hands_[i] = hole | whole_board;
      hands_[i + 1] = deck.draw(2, rng) | whole_board;
    }
    evaluate(hands_, values_);
    int wins = 0, ties = 0;
    for (std::size_t i = 0; i < values_.size(); i += 2) {
      wins += values_[i] > values_[i + 1] ? 1 : 0;
      ties += values_[i] == values_[i + 1] ? 1 : 0;
    }
    const double samples = static_cast<double>(values_.size()) / 2;
    return chances_ = {wins / samples, ties / samples};
  }

  std::vector<CardSet> hands_;  // its own and the opponent's, in turn
  std::vector<HandValue> values_;
  CardSet hole_;
  CardSet board_;
  ShowdownChances chances_;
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

}  // namespace alphapo
