#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "alphapo/bot/classic/bayes_opponent.h"
#include "alphapo/bot/classic/pot_odds_rule.h"
#include "alphapo/bot/classic/sandbagging.h"
#include "alphapo/bot/core/entries.h"
#include "alphapo/poker/odds.h"

namespace alphapo::inline bot {
namespace {

constexpr double bluffs_per_fold = 0.5;  // the chance of starting a bluff on a street, over the opponent's fold rate
constexpr double bluffs_below = 0.4;     // chance of winning
constexpr double slow_play_ends_below = 0.5;
constexpr double curve_steepness = 40;
constexpr RaiseThresholds bayes_thresholds{.first = 0.54, .caution = 0.08};

struct BayesSettings {
  std::shared_ptr<const BayesNetwork> network;
  bool bluffs = true;
  int sandbag_version = 0;
};

/// The type of each hand that another player might hold on this board; -1 for one that needs a known card.
std::array<int, hole_count> types_of_hands(const View& view) {
  std::array<CardSet, hole_count> hands;
  std::array<HandValue, hole_count> values;
  for (int hole = 0; hole < hole_count; ++hole) hands[hole] = all_holes[hole].cards() | view.board.set();
  evaluate(hands, values);
  std::array<int, hole_count> types{};
  for (int hole = 0; hole < hole_count; ++hole)
    types[hole] = all_holes[hole].cards().intersects(view.known()) ? -1 : hand_type(values[hole]);
  return types;
}

ByHandType count_types(const std::array<int, hole_count>& types) {
  ByHandType counts{};
  for (const int type : types) {
    if (type >= 0) counts[type] += 1;
  }
  return counts;
}

/// The network knows the board only by its type, so it gives some chance to classes that these very cards rule out.
/// Those are dropped. `sure` are the cards that the player has, and `gone` those that it cannot get.
ByClass<double> as_classes(const ByHandType& chances, CardSet sure, CardSet gone) {
  constexpr int straight_flush = index_of(HandClass::straight_flush);
  constexpr int royal_flush = index_of(HandClass::royal_flush);
  ByClass<double> classes{};
  for (int type = 0; type < hand_type_count; ++type) classes[index_of(class_of_type(type))] += chances[type];
  if (sure.size() <= 2) return classes;  // before the flop, the type says all that limits a hand

  const ByClass<double> exact = final_class_chances(sure, gone);
  if (exact[straight_flush] == 0) classes[royal_flush] = std::exchange(classes[straight_flush], 0);
  double total = 0;
  for (int c = 0; c < class_count; ++c) {
    if (exact[c] == 0) classes[c] = 0;
    total += classes[c];
  }
  if (total == 0) return exact;
  for (double& chance : classes) chance /= total;
  return classes;
}

/// The Bayesian Poker Player. The network gives its chance of winning, betting curves turn that into a mix of actions,
/// and a bluff or a slow play, once begun, overrides them for the rest of the hand.
class BayesBot final : public Bot {
 public:
  BayesBot(BayesSettings settings, BayesOpponent opponent)
      : settings_(std::move(settings)), opponent_(std::move(opponent)) {}

  BotTraits traits() const override {
    const bool learns = opponent_.memory().needs_one_instance();
    return {.learns = learns,
            .depends_on_view_alone = !learns && !settings_.bluffs && settings_.sandbag_version == 0,
            .seats = seat_count,  // its network has nodes for one opponent
            .any_structure = true};
  }

  Figures learned() const override {
    if (hands_ == 0) return {};
    return {{"opponent_fold_rate", opponent_.fold_rate()}, {"bluff_rate", bluffed_hands_ / hands_}};
  }

  void begin_hand(const HandStart& start) override {
    plan_ = {.seed = start.seed};
    observe(start.view);
  }

  /// Plans are made here, so that asking for an action changes nothing.
  void observe(const View& view) override {
    const bool is_own_turn = !view.betting.finished() && view.betting.to_act() == view.seat;
    if (!is_own_turn) return;
    if (plan_.story) return;  // a bluff lasts for the rest of the hand

    const double win_chance = infer(view, true_type(view)).win;
    if (plan_.slow_since && win_chance >= slow_play_ends_below) return;  // a slow play, while the hand is a favourite
    plan_.slow_since.reset();
    if (starts_slow_play(view, win_chance)) {
      plan_.slow_since = view.betting.street();
    } else if (starts_bluff(view, win_chance)) {
      plan_.story = likeliest_better_type(view);
    }
  }

  ActionMix act(const View& view) override {
    if (plan_.slow_since) return ActionMix::always(instruction(view), view.betting);
    const double chance = infer(view, played_type(view)).win;
    const PotOddsRule centre = rule(view);
    const auto curve = [](double lead) { return 1 / (1 + std::exp(-curve_steepness * lead)); };
    const double raise = view.betting.is_legal(Action::raise) ? curve(chance - centre.to_raise) : 0;
    const double fold = view.betting.is_legal(Action::fold) ? (1 - raise) * curve(centre.to_call - chance) : 0;
    return {fold, std::max(0.0, 1 - fold - raise), raise};
  }

  RaiseSizes raise_sizes(const View& view) override {
    return rule(view).size_for(infer(view, played_type(view)).win).sizes();
  }

  Explanation explain(const View& view) override {
    const BayesNetwork::Posterior truth = infer(view, true_type(view));
    Explanation why{.rule = rule(view).reason(infer(view, played_type(view)).win) +
                            ", and the betting curves randomise around that",
                    .own_classes = as_classes(truth.own_final, view.known(), {}),
                    .opponent_classes = as_classes(truth.opponent_final, view.board.set(), view.hole),
                    .win_chance = truth.win,
                    .break_even = rule(view).odds,
                    .belief = belief(view, truth.opponent)};
    if (played_type(view) != true_type(view)) {
      why.stance = Stance::bluffing;
      why.rule = fmt::format(
          "it bluffs: its real chance of winning is {:.1f}%, but it plays as if it held {}. With that pretended hand, "
          "{}",
          100 * truth.win, hand_type_name(played_type(view)), why.rule);
    } else if (plan_.slow_since) {
      why.stance = Stance::slow_playing;
      why.rule = fmt::format("it began to slow play on the {}, and the instruction table now says to {}",
                             street_name(*plan_.slow_since),
                             instruction(view) == Action::raise ? "bet or raise" : "check or call");
    }
    return why;
  }

  void end_hand(const HandResult& result) override {
    opponent_.learn(result);
    if (!opponent_.memory().learns()) return;
    hands_ += 1;
    bluffed_hands_ += plan_.story ? 1 : 0;
  }

  void end_match() override { opponent_.memory().save(); }

 private:
  struct Plan {
    std::uint64_t seed = 0;
    std::optional<int> story;       // the type that it pretends to hold
    std::optional<int> slow_since;  // a street
  };

  static PotOddsRule rule(const View& view) { return {view.betting, bayes_thresholds}; }
  static int true_type(const View& view) { return hand_type(evaluate(view.known())); }
  int played_type(const View& view) const { return std::max(true_type(view), plan_.story.value_or(0)); }

  BayesNetwork::Posterior infer(const View& view, int own_type) const {
    const int street = view.betting.street();
    return settings_.network->infer({street, hand_type(evaluate(view.board.set())), own_type,
                                     opponent_.likelihood(street, last_opponent_move(view))});
  }

  bool starts_slow_play(const View& view, double win_chance) const {
    if (view.betting.rules().is_continue_or_fold()) return false;  // there is no raise to hold back
    return win_chance >= sandbagging::thresholds[settings_.sandbag_version][view.betting.street()];
  }

  bool starts_bluff(const View& view, double win_chance) const {
    const int street = view.betting.street();
    const bool may_bluff = settings_.bluffs && street > 0 && view.betting.is_legal(Action::raise);
    if (!may_bluff || win_chance >= bluffs_below) return false;
    const double draw = Rng(plan_.seed, street).uniform();  // the same at every turn of one street
    return draw < bluffs_per_fold * opponent_.fold_rate();
  }

  /// The commonest hand of a higher class than its own that the board allows. A higher card alone scares nobody.
  static std::optional<int> likeliest_better_type(const View& view) {
    const ByHandType counts = count_types(types_of_hands(view));
    std::optional<int> best;
    for (int type = 0; type < hand_type_count; ++type) {
      if (class_of_type(type) > classify(view.known()) && counts[type] > (best ? counts[*best] : 0)) best = type;
    }
    return best;
  }

  Action instruction(const View& view) const {
    using sandbagging::LastAction;
    const std::optional<BayesMove> move = last_opponent_move(view);
    const LastAction last = !move                     ? LastAction::none
                            : *move >= BayesMove::bet ? LastAction::bet_or_raise
                                                      : LastAction::check_or_call;
    const bool dealer = view.seat != view.betting.rules().streets.back().first_seat;
    // The table springs the trap with one raise. Past that, only a hand that is still a heavy favourite goes on
    // raising.
    if (view.betting.raises() > 1 && infer(view, true_type(view)).win < rule(view).to_raise) return Action::call;
    return sandbagging::instruction(dealer, plan_.slow_since.value_or(0), view.betting.street(), last);
  }

  /// Each type's chance, shared equally among the hands of that type.
  static Range belief(const View& view, const ByHandType& chances) {
    const std::array<int, hole_count> types = types_of_hands(view);
    const ByHandType counts = count_types(types);
    Range range;
    for (int hole = 0; hole < hole_count; ++hole)
      range.weights[hole] = types[hole] < 0 ? 0 : (chances[types[hole]] + 1e-6) / counts[types[hole]];
    return range.normalised();
  }

  BayesSettings settings_;
  BayesOpponent opponent_;
  Plan plan_;
  double hands_ = 0;
  double bluffed_hands_ = 0;
};

}  // namespace

BotEntry bayes_entry() {
  std::vector<BotParameter> parameters = OpponentMemory::parameters();
  parameters.insert(
      parameters.begin(),
      {{"bluff", "true", "sometimes play a weak hand as a better one"},
       {"sandbag", "v3", "slow play: off, v1, v2 or v3"},
       {"tables", "", "card tables from 'alphapo bayes-tables', instead of the built-in ones", FileUse::read}});
  return {"bayes", "the Bayesian Poker Player: one decision network a street", parameters,
          [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
            require_holdem("bayes", context.rules);
            const BayesSettings settings{
                std::make_shared<const BayesNetwork>(
                    arguments.has("tables") ? BayesNetwork::load(arguments.text("tables")) : BayesNetwork::builtin()),
                arguments.flag("bluff"), arguments.choice("sandbag", {"off", "v1", "v2", "v3"})};
            return [settings, opponent = BayesOpponent(arguments)] {
              return std::make_unique<BayesBot>(settings, opponent);
            };
          }};
}

}  // namespace alphapo::inline bot
