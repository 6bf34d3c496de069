#include "alphapo/bot/alphapo_bot.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/bot/core/bet_sizing.h"
#include "alphapo/bot/core/entries.h"
#include "alphapo/bot/paper/adaptive_alphapo.h"
#include "alphapo/poker/odds.h"

namespace alphapo {
namespace {

/// The least scores at which AlphaPo stays in, and at which it raises if it may.
struct Thresholds {
  double call = 0;
  std::optional<double> raise;

  Action action_for(double score) const {
    return raise && score >= *raise ? Action::raise : score >= call ? Action::call : Action::fold;
  }
};

Thresholds limit_thresholds_at(const Betting& betting, const RiskProfile& profile) {
  const int street = betting.street();
  const double price = break_even(betting.pot(), betting.to_call());
  Thresholds thresholds{profile.call_thresholds[street] * price};
  if (betting.is_legal(Action::raise)) thresholds.raise = profile.raise_thresholds[street] * (1 + price);
  return thresholds;
}

// The score is Rf times the chance of beating one opponent, roughly. It counts a pair on the board as the player's own,
// so where that can cost a stack, or there are more opponents to beat, it takes more to go on.
constexpr double wide_call_margin = 0.06;
constexpr double wide_call_margin_a_raise = 0.03;
constexpr double wide_raise_margin = 0.08;
constexpr int most_raises_feared = 3;

/// For every game with raises but heads-up limit.
Thresholds wide_thresholds_at(const Betting& betting, const RiskProfile& profile) {
  const int street = betting.street();
  const int raises = std::min(betting.raises(), most_raises_feared);
  const double price = against_one(pot_odds(betting), betting.players_in() - 1);
  Thresholds thresholds;
  if (price > 0) {
    const double margin = raises == 0 ? 0 : wide_call_margin + wide_call_margin_a_raise * raises;
    thresholds.call = profile.call_thresholds[street] * (price + margin);
  }
  if (betting.is_legal(Action::raise)) {
    const double pressure = raises == 0 ? 0 : price;
    thresholds.raise = std::max(thresholds.call, profile.raise_thresholds[street] * (1 + pressure) + wide_raise_margin);
  }
  return thresholds;
}

Thresholds thresholds_at(const Betting& betting, const RiskProfile& profile) {
  if (betting.rules().is_continue_or_fold()) return {betting.to_call() > 0 ? profile.thresholds[betting.street()] : 0};
  return betting.rules().is_heads_up_limit() ? limit_thresholds_at(betting, profile)
                                             : wide_thresholds_at(betting, profile);
}

/// At the default risk factor this undoes it, so a bolder bot also bets more.
SizeByStrength size_for(const Betting& betting, double score) {
  static const double usual_risk = RiskProfile().risk;
  return {betting, score / usual_risk};
}

/// F for the cards last seen in one seat on one street.
struct Remembered {
  std::uint64_t lookahead = 0;
  CardSet known;
  ClassFrequencies frequencies;
};

/// The bots of one thread share this. A sweep plays many of them on the same deal, and only the first has to count.
thread_local BySeat<std::array<Remembered, max_streets>> remembered;

class AlphaPoBot final : public Bot {
 public:
  AlphaPoBot(Lookahead lookahead, const RiskProfile& profile)
      : profile_(profile), lookahead_(std::move(lookahead)), lookahead_id_(lookahead_.id()) {
    profile_.validate();
  }

  BotTraits traits() const override { return at_any_table(); }
  ActionMix act(const View& view) override;
  RaiseSizes raise_sizes(const View& view) override {
    return size_for(view.betting, decision_score(frequencies(view), profile_)).sizes();
  }
  Explanation explain(const View& view) override;
  RangePolicy range_policy(int street, const CardList& board, std::span<const CardSet> holes) override;
  bool reads_suit_names() const override { return !lookahead_.ignores_suit_names(); }

 private:
  const ClassFrequencies& frequencies(const View& view);

  RiskProfile profile_;
  Lookahead lookahead_;
  std::uint64_t lookahead_id_;
};

const ClassFrequencies& AlphaPoBot::frequencies(const View& view) {
  Remembered& last = remembered[view.seat][view.betting.street()];
  if (last.known != view.known() || last.lookahead != lookahead_id_)
    last = {lookahead_id_, view.known(), lookahead_.frequencies(view.known())};
  return last.frequencies;
}

ActionMix AlphaPoBot::act(const View& view) {
  const double score = decision_score(frequencies(view), profile_);
  return ActionMix::always(thresholds_at(view.betting, profile_).action_for(score), view.betting);
}

/// Hands with the same score share a group. On the river, that is hands of the same class.
RangePolicy AlphaPoBot::range_policy(int /*street*/, const CardList& board, std::span<const CardSet> holes) {
  RangePolicy policy{.groups = std::vector<std::uint16_t>(holes.size()), .same_on_every_board = board.size() == 5};
  std::vector<double> scores;
  for (int c = 0; c < class_count && policy.same_on_every_board; ++c) {
    ClassFrequencies only;
    only.counts[c] = 1;
    scores.push_back(decision_score(only, profile_));
  }
  for (std::size_t i = 0; i < holes.size(); ++i) {
    if (holes[i].intersects(board.set())) continue;
    const double score = decision_score(lookahead_.frequencies(holes[i] | board.set()), profile_);
    policy.groups[i] = static_cast<std::uint16_t>(std::ranges::find(scores, score) - scores.begin());
    if (policy.groups[i] == scores.size()) scores.push_back(score);
  }
  policy.group_count = static_cast<int>(scores.size());
  policy.act = [this, scores](const Betting& betting, std::span<ActionMix> mixes) {
    const Thresholds thresholds = thresholds_at(betting, profile_);
    std::ranges::transform(scores, mixes.begin(),
                           [&](double score) { return ActionMix::always(thresholds.action_for(score), betting); });
  };
  policy.raise_sizes = [scores](const Betting& betting, int group) { return size_for(betting, scores[group]).sizes(); };
  return policy;
}

Explanation AlphaPoBot::explain(const View& view) {
  const Thresholds thresholds = thresholds_at(view.betting, profile_);
  ScoreBreakdown parts{
      .frequencies = frequencies(view), .threshold = thresholds.call, .raise_threshold = thresholds.raise};
  ByClass<double> classes{};
  for (int c = 0; c < class_count; ++c) {
    parts.terms[c] = decision_term(parts.frequencies, profile_, c);
    classes[c] = parts.frequencies.share(c);
  }
  parts.score = decision_score(parts.frequencies, profile_);
  std::string rule = fmt::format("the score {:.4f} ", parts.score);
  switch (thresholds.action_for(parts.score)) {
    case Action::fold: rule += fmt::format("is below the threshold {:.4f}", thresholds.call); break;
    case Action::raise:
      rule += fmt::format("reaches the threshold to raise, {:.4f}", *thresholds.raise);
      rule += size_for(view.betting, parts.score).reason();
      break;
    case Action::call:
      rule += view.betting.to_call() == 0 ? "may check for free"
                                          : fmt::format("reaches the threshold {:.4f}", thresholds.call);
      if (thresholds.raise) rule += fmt::format(", but is below the threshold to raise, {:.4f}", *thresholds.raise);
  }
  return {.rule = rule, .score = parts, .own_classes = classes};
}

}  // namespace

std::unique_ptr<Bot> make_alphapo_bot(Lookahead lookahead, const RiskProfile& profile) {
  return std::make_unique<AlphaPoBot>(std::move(lookahead), profile);
}

BotEntry bot::alphapo_entry() {
  return {"alphapo",
          "scores the network's verdicts on every card to come",
          {{"risk", "", "the risk factor Rf, instead of the profile's"},
           {"profile", "", "a TOML file of weights and thresholds, or the built-in 'graded' or 'tuned'", FileUse::read},
           {"adapt", "false", "adjust Rf during a match, from its own results"}},
          [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
            require_holdem("alphapo", context.rules);
            RiskProfile profile = arguments.has("profile") ? load_profile(arguments.text("profile")) : RiskProfile();
            if (arguments.has("risk")) profile.risk = arguments.number("risk", 0, 1000);
            return [lookahead = context.lookahead, profile, adapts = arguments.flag("adapt")] {
              return adapts ? make_adaptive_alphapo(lookahead, profile) : make_alphapo_bot(lookahead, profile);
            };
          }};
}

}  // namespace alphapo
