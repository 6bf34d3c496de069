#include "alphapo/bot/probe_bot.h"

#include <algorithm>
#include <optional>

#include "alphapo/base/detail/text.h"
#include "alphapo/bot/core/bet_sizing.h"
#include "alphapo/bot/core/entries.h"
#include "alphapo/bot/detail/standing.h"

namespace alphapo {
namespace {

// Sizes, as shares of the pot. The first and the last are cut to what is legal.
constexpr double least_size = 0;
constexpr double usual_size = 0.75;
constexpr double overbet_size = 2.5;
constexpr double all_in_size = 1e9;

// Percentiles among the hands that are possible.
constexpr double good_hand = 0.8;
constexpr double great_hand = 0.93;

/// One decision, in the few words that the styles need.
class ProbeTurn {
 public:
  explicit ProbeTurn(const View& view) : view_(view), betting_(view.betting) {}

  bool is_first_street() const { return betting_.street() == 0 && !is_last_street(); }
  bool is_last_street() const { return betting_.street() + 1 == betting_.rules().street_count(); }
  int raises() const { return betting_.raises(); }
  /// A bluff has little chance against more than two.
  bool faces_few() const { return betting_.players_in() <= 3; }
  bool holds(double percentile) {
    if (!standing_) standing_.emplace(betting_.rules(), view_.hole, view_.board.set());
    return standing_->percentile() >= percentile;
  }

  /// A call where no raise is legal.
  Move raise(double size) const {
    if (!betting_.is_legal(Action::raise)) return Action::call;
    return {Action::raise, betting_.raise_to_share_of_pot(size)};
  }

  /// Checks, or calls with a hand that is good enough for the price: the better half against a bet of half the pot, and
  /// the best fifth against a huge one. Among many players it always needs a good hand.
  Move defend() {
    constexpr double percentile_for_nothing = 0.15;
    constexpr double percentile_a_price = 1.3;
    if (!betting_.is_legal(Action::fold)) return Action::call;
    const double needed = percentile_for_nothing + percentile_a_price * pot_odds(betting_);
    return holds(faces_few() ? needed : std::max(needed, good_hand)) ? Action::call : Action::fold;
  }

  /// Sees the flop with any hand if that is cheap, for the styles whose trick comes later.
  Move enter() { return raises() == 0 && faces_few() ? Action::call : defend(); }

  /// Bets with any hand when nobody has, and otherwise defends.
  Move bet_blindly(double size) { return raises() == 0 && (faces_few() || holds(good_hand)) ? raise(size) : defend(); }

 private:
  const View& view_;
  const Betting& betting_;
  std::optional<Standing> standing_;
};

Move play_shove(ProbeTurn& turn) { return turn.raise(all_in_size); }

Move play_raise(ProbeTurn& turn) {
  if (turn.is_first_street()) return turn.raises() == 0 ? turn.raise(usual_size) : turn.defend();
  return turn.raises() == 0 && turn.holds(good_hand) ? turn.raise(usual_size) : turn.defend();
}

Move play_barrel(ProbeTurn& turn) { return turn.bet_blindly(usual_size); }
Move play_least(ProbeTurn& turn) { return turn.bet_blindly(least_size); }
Move play_overbet(ProbeTurn& turn) { return turn.bet_blindly(overbet_size); }
Move play_stab(ProbeTurn& turn) { return turn.is_first_street() ? turn.enter() : turn.bet_blindly(usual_size); }

Move play_reraise(ProbeTurn& turn) {
  if (turn.raises() == 1 && turn.faces_few()) return turn.raise(usual_size);
  return turn.enter();
}

Move play_river_shove(ProbeTurn& turn) { return turn.is_last_street() ? turn.bet_blindly(all_in_size) : turn.enter(); }

Move play_value(ProbeTurn& turn) {
  return turn.holds(turn.raises() == 0 ? good_hand : great_hand) ? turn.raise(usual_size) : turn.defend();
}

Move play_value_shove(ProbeTurn& turn) { return turn.holds(great_hand) ? turn.raise(all_in_size) : turn.enter(); }

Move play_trap(ProbeTurn& turn) { return turn.enter(); }

struct Style {
  std::string_view name;
  std::string_view summary;
  Move (*play)(ProbeTurn& turn);
  bool needs_sizes = false;  ///< in limit it would play much as another style does
};

constexpr std::array<Style, 11> styles{{
    {"shove", "goes all-in with every hand", play_shove},
    {"raise", "raises first in with every hand, and later bets only good ones", play_raise},
    {"barrel", "bets every hand on every street", play_barrel},
    {"least", "bets the least with every hand", play_least, true},
    {"overbet", "bets 2.5 times the pot with every hand", play_overbet, true},
    {"stab", "limps, and then bluffs whenever nobody has bet", play_stab},
    {"reraise", "raises every first bet", play_reraise},
    {"river-shove", "checks to the river, and goes all-in there with every hand", play_river_shove, true},
    {"value", "bets and raises with good hands only", play_value},
    {"value-shove", "goes all-in with the best hands, and checks the others", play_value_shove, true},
    {"trap", "never bets, and calls with good hands", play_trap},
}};

std::vector<std::string> style_names() {
  std::vector<std::string> names(styles.size());
  std::ranges::transform(styles, names.begin(), [](const Style& style) { return std::string(style.name); });
  return names;
}

class ProbeBot final : public Bot {
 public:
  explicit ProbeBot(const Style& style) : style_(style) {}

  BotTraits traits() const override { return at_any_table(); }
  ActionMix act(const View& view) override { return ActionMix::always(move_in(view).action, view.betting); }

  RaiseSizes raise_sizes(const View& view) override {
    const Move move = move_in(view);
    return move.action == Action::raise ? RaiseSizes{{move.to}} : Bot::raise_sizes(view);
  }

  Explanation explain(const View& /*view*/) override { return {.rule = "it " + std::string(style_.summary)}; }

 private:
  Move move_in(const View& view) const {
    ProbeTurn turn(view);
    return style_.play(turn);
  }

  const Style& style_;
};

}  // namespace

std::vector<ProbeStyle> probe_styles(const Rules& rules) {
  std::vector<ProbeStyle> fitting;
  for (const Style& style : styles) {
    const bool is_passive = style.play == play_shove || style.play == play_trap;  // where nobody may raise
    if (style.needs_sizes && rules.structure == Structure::limit) continue;
    if (!rules.allows_raises() && !is_passive) continue;
    const bool bets_the_most = style.play == play_shove && rules.structure != Structure::no_limit;
    const std::string_view most = rules.allows_raises() ? "raises the most with every hand" : "never folds";
    fitting.push_back({std::string(style.name), std::string(bets_the_most ? most : style.summary)});
  }
  return fitting;
}

std::unique_ptr<Bot> make_probe_bot(std::string_view style) {
  const auto found = std::ranges::find(styles, style, &Style::name);
  if (found == styles.end()) throw Error(unknown_name("style of probe", style, style_names()));
  return std::make_unique<ProbeBot>(*found);
}

BotEntry bot::probe_entry() {
  return {"probe",
          "plays one simple trick, which a sound bot does not lose to",
          {{"style", "shove", join_choices(style_names())}},
          [](const BotArguments& arguments, const BotContext&) -> BotFactory {
            const std::string_view style = styles[arguments.choice("style", style_names())].name;
            return [style] { return make_probe_bot(style); };
          }};
}

}  // namespace alphapo
