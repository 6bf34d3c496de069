#include "alphapo/bot/alphapo_bot.h"

#include "alphapo/bot/internal/entries.h"

namespace alphapo {

/// F for the cards last seen in each seat on each street.
struct AlphaPoBot::Memo {
  struct Slot {
    CardSet known;
    ClassFrequencies frequencies;
  };

  Lookahead lookahead;
  std::array<std::array<Slot, max_streets>, seat_count> slots{};
};

AlphaPoBot::AlphaPoBot(Lookahead lookahead, const RiskProfile& profile)
    : profile_(profile), memo_(std::make_shared<Memo>(Memo{std::move(lookahead)})) {
  profile_.validate();
}

std::vector<std::unique_ptr<Bot>> AlphaPoBot::team(const Lookahead& lookahead, std::span<const RiskProfile> profiles) {
  const auto shared = std::make_shared<Memo>(Memo{lookahead});
  std::vector<std::unique_ptr<Bot>> bots;
  for (const RiskProfile& profile : profiles) {
    auto bot = std::make_unique<AlphaPoBot>(lookahead, profile);
    bot->memo_ = shared;
    bots.push_back(std::move(bot));
  }
  return bots;
}

const ClassFrequencies& AlphaPoBot::frequencies(const View& view) {
  Memo::Slot& slot = memo_->slots[view.seat][view.betting.street()];
  if (slot.known != view.known()) slot = {view.known(), memo_->lookahead.frequencies(view.known())};
  return slot.frequencies;
}

Action AlphaPoBot::decide(double score, const Betting& betting) const {
  return score < profile_.thresholds[betting.street()] ? Action::fold : Action::call;
}

ActionMix AlphaPoBot::act(const View& view) {
  return ActionMix::always(decide(decision_score(frequencies(view), profile_), view.betting), view.betting);
}

Explanation AlphaPoBot::explain(const View& view) {
  ScoreBreakdown parts{.frequencies = frequencies(view)};
  for (int c = 0; c < class_count; ++c) parts.terms[c] = decision_term(parts.frequencies, profile_, c);
  parts.score = decision_score(parts.frequencies, profile_);
  parts.threshold = profile_.thresholds[view.betting.street()];
  return {.rule = fmt::format("the score {:.4f} is {} the threshold {:.4f}", parts.score,
                              parts.score < parts.threshold ? "below" : "at or above", parts.threshold),
          .score = parts};
}

BotEntry alphapo_entry() {
  return {"alphapo",
          "scores the network's verdicts on every card to come",
          {{"risk", "", "the risk factor Rf, instead of the profile's"},
           {"profile", "", "a TOML file of weights and thresholds"}},
          [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
            require_holdem("alphapo", context.rules);
            RiskProfile profile = arguments.has("profile") ? load_profile(arguments.text("profile")) : RiskProfile();
            if (arguments.has("risk")) profile.risk = arguments.number("risk", 0, 1000);
            return
                [lookahead = context.lookahead, profile] { return std::make_unique<AlphaPoBot>(lookahead, profile); };
          }};
}

}  // namespace alphapo
