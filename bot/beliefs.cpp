#include <algorithm>
#include <optional>
#include <utility>

#include "alphapo/bot/internal/action_model.h"
#include "alphapo/bot/internal/entries.h"
#include "alphapo/bot/internal/opponent_memory.h"
#include "alphapo/bot/internal/pot_odds_rule.h"
#include "alphapo/bot/internal/thesis_model.h"
#include "alphapo/poker/detail/prospects.h"

namespace alphapo {
namespace {

constexpr RaiseThresholds raise_thresholds{.first = 0.52, .caution = 0.06};
constexpr double least_likelihood = 1e-6;  // so that no surprise rules out every hand

/// Holds a belief about the opponent's cards, and revises it after each of the opponent's actions.
class BeliefsBot : public Bot {
 public:
  void begin_hand(const HandStart& start) override {
    belief_ = Range::random().without(start.view.known());
    previous_ = start.view.betting;
  }

  void observe(const View& view) override {
    const Betting before = std::exchange(previous_, view.betting).value();
    const CardSet board = view.board.first(before.rules().board_size(before.street())).set();
    if (before.to_act() != view.seat)
      revise(before, parse_action(view.betting.history()[before.history().size()]), board);
    if (board != view.board.set()) belief_ = belief_.without(view.board.set());
  }

 protected:
  /// Takes in that the opponent chose `action` in `state`, seeing `board`.
  virtual void revise(const Betting& state, Action action, CardSet board) = 0;

  Prospects& prospects(const View& view) {
    if (!prospects_ || prospects_->known() != view.known() || hole_ != view.hole)
      prospects_.emplace(view.hole, view.board.set());
    hole_ = view.hole;
    return *prospects_;
  }

  Explanation beliefs_behind(const View& view, std::string rule, double chance) {
    return {.rule = std::move(rule),
            .own_classes = prospects(view).own_classes(belief_),
            .opponent_classes = prospects(view).opponent_classes(belief_),
            .win_chance = chance,
            .showdown = prospects(view).against(belief_),
            .belief = belief_.normalised()};
  }

  Range belief_ = Range::random();

 private:
  std::optional<Betting> previous_;
  std::optional<Prospects> prospects_;
  CardSet hole_;
};

/// The thesis's rules. Hands of one group stay equally likely.
class ThesisBot final : public BeliefsBot {
 public:
  BotTraits traits() const override { return {.depends_on_view_alone = false}; }

  ActionMix act(const View& view) override { return ActionMix::always(wish(chance_of_winning(view)), view.betting); }

  Explanation explain(const View& view) override {
    const double chance = chance_of_winning(view);
    static constexpr std::array<std::string_view, 3> bands{"below 35%: fold, or check for free",
                                                           "from 35% to 85%: check or call", "above 85%: raise"};
    return beliefs_behind(
        view, fmt::format("its estimate of winning, {:.1f}%, is {}", 100 * chance, bands[index_of(wish(chance))]),
        chance);
  }

 private:
  static Action wish(double chance) {
    return chance > thesis::raise_above ? Action::raise : chance < thesis::fold_below ? Action::fold : Action::call;
  }

  double chance_of_winning(const View& view) {
    if (view.board.size() == 0) return preflop_chances(starting_hand_of(all_holes[hole_index(view.hole)])).equity();
    return thesis::chance_of_winning(prospects(view).own_classes(belief_), prospects(view).opponent_classes(belief_));
  }

  void revise(const Betting& /*state*/, Action action, CardSet /*board*/) override {
    const BySklanskyGroup before = sklansky_shares(belief_), after = thesis::updated(before, action);
    for (int hole = 0; hole < hole_count; ++hole) {
      if (belief_.weights[hole] > 0)
        belief_.weights[hole] *= after[sklansky_group(hole)] / before[sklansky_group(hole)];
    }
  }
};

/// Bayes' rule over all 1,326 hands, with likelihoods learned from this opponent.
class LearnedBot final : public BeliefsBot {
 public:
  explicit LearnedBot(OpponentMemory memory) : memory_(std::move(memory)) {}

  BotTraits traits() const override { return {.learns = memory_.needs_one_instance(), .depends_on_view_alone = false}; }
  void end_match() override { memory_.save(); }

  ActionMix act(const View& view) override {
    return ActionMix::always(rule(view).action_for(prospects(view).against(belief_).equity()), view.betting);
  }

  Explanation explain(const View& view) override {
    const double chance = prospects(view).against(belief_).equity();
    Explanation why = beliefs_behind(view, rule(view).reason(chance), chance);
    why.break_even = rule(view).to_call;
    return why;
  }

  /// Hands that reach a showdown are a biased sample, since the weak ones fold. So an unseen hand is counted too,
  /// spread over the strengths by the final belief, which makes this an online form of expectation-maximisation.
  void end_hand(const HandResult& result) override {
    if (!memory_.learns()) return;
    observe(result.view);
    if (!result.shown.empty()) belief_ = Range::only(result.shown);
    const double total = belief_.total();
    for_each_action(result.view.betting, [&](const Betting& state, Action action) {
      if (state.to_act() == result.view.seat) return;
      action_model::ByLevel shares{};
      const action_model::Strengths& strengths = strengths_[state.street()];
      for (int hole = 0; hole < hole_count; ++hole) shares[strengths[hole]] += belief_.weights[hole];
      for (double& share : shares) share /= total;
      action_model::count(memory_.counts(), state, action, shares);
    });
  }

 private:
  static PotOddsRule rule(const View& view) { return {view.betting, raise_thresholds}; }

  void revise(const Betting& state, Action action, CardSet board) override {
    const int street = state.street();
    if (std::exchange(boards_[street], board) != board) strengths_[street] = action_model::strengths_on(board);
    const action_model::ByLevel chances = action_model::likelihood(memory_.counts(), state, action);
    for (int hole = 0; hole < hole_count; ++hole)
      belief_.weights[hole] *= std::max(chances[strengths_[street][hole]], least_likelihood);
  }

  OpponentMemory memory_;
  std::array<std::optional<CardSet>, max_streets> boards_;
  std::array<action_model::Strengths, max_streets> strengths_{};
};

}  // namespace

BotEntry beliefs_entry() {
  std::vector<BotParameter> parameters = OpponentMemory::parameters();
  parameters.insert(parameters.begin(), {"model", "learned", "'learned', or 'thesis' for the printed rules"});
  return {"beliefs", "keeps a belief about the opponent's cards", parameters,
          [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
            require_holdem("beliefs", context.rules);
            const OpponentMemory memory("beliefs", action_model::size, arguments);
            if (arguments.choice("model", {"learned", "thesis"}) == 0)
              return [memory] { return std::make_unique<LearnedBot>(memory); };
            if (arguments.has("load") || arguments.has("save"))
              fail("beliefs: model=thesis learns nothing, so it has nothing to load or save");
            return [] { return std::make_unique<ThesisBot>(); };
          }};
}

}  // namespace alphapo
