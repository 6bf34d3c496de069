#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "alphapo/bot/classic/action_model.h"
#include "alphapo/bot/classic/opponent_memory.h"
#include "alphapo/bot/classic/pot_odds_rule.h"
#include "alphapo/bot/classic/thesis_model.h"
#include "alphapo/bot/core/entries.h"
#include "alphapo/poker/detail/prospects.h"
#include "alphapo/poker/equity.h"

namespace alphapo::inline bot {
namespace {

constexpr RaiseThresholds beliefs_thresholds{.first = 0.52, .caution = 0.06};
constexpr double least_likelihood = 1e-6;  // so that no surprise rules out every hand

constexpr std::int64_t samples_against_several = 1000;

/// Holds a belief about each opponent's cards, and revises it after each of that opponent's actions.
/// Opponents are counted from its left, which names the same player in every hand of a match.
class BeliefsBot : public Bot {
 public:
  void begin_hand(const HandStart& start) override {
    beliefs_.assign(start.view.betting.seats() - 1, Range::random().without(start.view.known()));
    previous_ = start.view.betting;
  }

  void observe(const View& view) override {
    const Betting before = std::exchange(previous_, view.betting).value();
    if (before.finished()) return;  // the blinds left nobody a decision
    const CardSet board = view.board.first(before.rules().board_size(before.street())).set();
    if (before.to_act() != view.seat) {
      const Action action = parse_action(view.betting.history()[before.history().size()]);
      revise(opponent_in(before.to_act(), view), before, action, board);
    }
    if (board == view.board.set()) return;
    for (Range& belief : beliefs_) belief = belief.without(view.board.set());
  }

 protected:
  /// Takes in that an opponent chose `action` in `state`, seeing `board`.
  virtual void revise(int opponent, const Betting& state, Action action, CardSet board) = 0;

  static int opponent_in(int seat, const View& view) {
    return (seat - view.seat - 1 + view.betting.seats()) % view.betting.seats();
  }

  /// The belief about the opponent still in who has staked the most.
  const Range& main_belief(const View& view) const {
    const Betting& betting = view.betting;
    int rival = -1;
    for (int seat = 0; seat < betting.seats(); ++seat) {
      if (seat == view.seat || !betting.is_in(seat)) continue;
      if (rival < 0 || betting.staked(seat) > betting.staked(rival)) rival = seat;
    }
    return beliefs_[opponent_in(rival, view)];
  }

  Prospects& prospects(const View& view) {
    if (!prospects_ || prospects_->known() != view.known() || hole_ != view.hole)
      prospects_.emplace(view.hole, view.board.set());
    hole_ = view.hole;
    return *prospects_;
  }

  Explanation beliefs_behind(const View& view, std::string rule, double chance) {
    const Range& belief = main_belief(view);
    return {.rule = std::move(rule),
            .own_classes = prospects(view).own_classes(belief),
            .opponent_classes = prospects(view).opponent_classes(belief),
            .win_chance = chance,
            .showdown = prospects(view).against(belief),
            .belief = belief.normalised()};
  }

  std::vector<Range> beliefs_{Range::random()};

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
    return thesis::chance_of_winning(prospects(view).own_classes(beliefs_[0]),
                                     prospects(view).opponent_classes(beliefs_[0]));
  }

  void revise(int opponent, const Betting& /*state*/, Action action, CardSet /*board*/) override {
    Range& belief = beliefs_[opponent];
    const BySklanskyGroup before = sklansky_shares(belief);
    const BySklanskyGroup after = thesis::updated(before, action);
    for (int hole = 0; hole < hole_count; ++hole) {
      if (belief.weights[hole] > 0) belief.weights[hole] *= after[sklansky_group(hole)] / before[sklansky_group(hole)];
    }
  }
};

/// Bayes' rule over all 1,326 hands, with likelihoods learned from each opponent.
class LearnedBot final : public BeliefsBot {
 public:
  explicit LearnedBot(const OpponentMemory& memory) : memories_{memory} {}

  BotTraits traits() const override {
    return at_any_table({.learns = memories_[0].needs_one_instance(), .depends_on_view_alone = false});
  }
  void end_match() override { memories_[0].save(); }

  void begin_hand(const HandStart& start) override {
    BeliefsBot::begin_hand(start);
    while (memories_.size() < beliefs_.size()) memories_.push_back(memories_[0]);
  }

  ActionMix act(const View& view) override {
    return ActionMix::always(rule(view).action_for(chance_of_winning(view)), view.betting);
  }

  RaiseSizes raise_sizes(const View& view) override { return rule(view).size_for(chance_of_winning(view)).sizes(); }

  Explanation explain(const View& view) override {
    const double chance = chance_of_winning(view);
    Explanation why = beliefs_behind(view, rule(view).reason(chance), chance);
    why.break_even = rule(view).odds;
    if (view.betting.players_in() > 2) why.showdown.reset();  // it would be against one of them only
    return why;
  }

  /// Hands that reach a showdown are a biased sample, since the weak ones fold. So an unseen hand is counted too,
  /// spread over the strengths by the final belief, which makes this an online form of expectation-maximisation.
  void end_hand(const HandResult& result) override {
    if (!memories_[0].learns()) return;
    const View& view = result.view;
    observe(view);
    if (!result.shown.empty()) beliefs_[0] = Range::only(result.shown);
    for (int seat = 0; seat < std::ssize(result.shown_by_seat); ++seat) {
      const CardSet shown = result.shown_by_seat[seat];
      if (seat != view.seat && !shown.empty()) beliefs_[opponent_in(seat, view)] = Range::only(shown);
    }
    for_each_action(view.betting, [&](const Betting& state, Action action) {
      if (state.to_act() != view.seat) learn(opponent_in(state.to_act(), view), state, action);
    });
  }

 private:
  static PotOddsRule rule(const View& view) { return {view.betting, beliefs_thresholds}; }

  /// Exact against one opponent, and sampled against more.
  double chance_of_winning(const View& view) {
    const Betting& betting = view.betting;
    if (betting.players_in() == 2) return prospects(view).against(main_belief(view)).equity();
    EquityQuery query{.ranges = {Range::only(view.hole)},
                      .board = view.board.set(),
                      .method = EquityMethod::sampled,
                      .samples = samples_against_several,
                      .seed = view.known().bits()};
    // An equity takes no tenth player, and against so many one more changes little.
    for (int seat = 0; seat < betting.seats() && query.ranges.size() < max_players; ++seat) {
      if (seat != view.seat && betting.is_in(seat)) query.ranges.push_back(beliefs_[opponent_in(seat, view)]);
    }
    return equity(query, {.threads = 1}).players[0].equity;
  }

  void revise(int opponent, const Betting& state, Action action, CardSet board) override {
    const int street = state.street();
    if (std::exchange(boards_[street], board) != board) strengths_[street] = action_model::strengths_on(board);
    const action_model::ByLevel chances = action_model::likelihood(memories_[opponent].counts(), state, action);
    Range& belief = beliefs_[opponent];
    for (int hole = 0; hole < hole_count; ++hole)
      belief.weights[hole] *= std::max(chances[strengths_[street][hole]], least_likelihood);
    if (!state.rules().is_heads_up_limit()) belief = belief.normalised();  // betting without a cap could wear it to 0
  }

  void learn(int opponent, const Betting& state, Action action) {
    const Range& belief = beliefs_[opponent];
    const action_model::Strengths& strengths = strengths_[state.street()];
    action_model::ByLevel shares{};
    for (int hole = 0; hole < hole_count; ++hole) shares[strengths[hole]] += belief.weights[hole];
    const double total = belief.total();
    for (double& share : shares) share /= total;
    action_model::count(memories_[opponent].counts(), state, action, shares);
  }

  std::vector<OpponentMemory> memories_;  // one for each opponent; only the first is saved
  std::array<std::optional<CardSet>, max_streets> boards_;
  std::array<action_model::Strengths, max_streets> strengths_{};
};

}  // namespace

BotEntry beliefs_entry() {
  std::vector<BotParameter> parameters = OpponentMemory::parameters();
  parameters.insert(parameters.begin(), {"model", "learned", "'learned', or 'thesis' for the printed rules"});
  return {"beliefs", "keeps a belief about each opponent's cards", parameters,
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

}  // namespace alphapo::inline bot
