#include "alphapo/bot/paper/adaptive_alphapo.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "alphapo/bot/alphapo_bot.h"
#include "alphapo/bot/core/bet_sizing.h"

namespace alphapo::inline bot {
namespace {

constexpr int rungs = 15;
constexpr int hands_between_moves = 100;

/// A ladder of risk factors a tenth apart. Most hands are played on the current rung, and a falling share on a random
/// one. A hand's result counts for every rung that would have played it the same way, divided by the chance that one
/// of those was picked, which makes each rung's total an unbiased estimate of what it would have won.
class AdaptiveAlphaPo final : public Bot {
 public:
  AdaptiveAlphaPo(const Lookahead& lookahead, const RiskProfile& profile)
      : profiles_(rungs, profile), current_(std::clamp(static_cast<int>(10 * profile.risk - 0.5), 0, rungs - 5)) {
    for (int rung = 0; rung < rungs; ++rung) profiles_[rung].risk += (rung - current_) / 10.0;
    for (const RiskProfile& rung : profiles_) bots_.push_back(make_alphapo_bot(lookahead, rung));
    playing_ = current_;
  }

  BotTraits traits() const override { return at_any_table({.learns = true, .depends_on_view_alone = false}); }
  Figures learned() const override { return {{"risk", profiles_[current_].risk}}; }

  void begin_hand(const HandStart& start) override {
    Rng rng(start.seed);
    exploring_ = hands_ == 0 ? 0 : std::min(0.5, 30 / std::sqrt(hands_));
    playing_ = rng.uniform() < exploring_ ? static_cast<int>(rng.below(rungs)) : current_;
    alike_.set();
  }

  ActionMix act(const View& view) override {
    const ActionMix mix = bots_[playing_]->act(view);
    for (int rung = 0; rung < rungs; ++rung) alike_[rung] = alike_[rung] && bots_[rung]->act(view) == mix;
    return mix;
  }

  RaiseSizes raise_sizes(const View& view) override { return bots_[playing_]->raise_sizes(view); }
  Explanation explain(const View& view) override { return bots_[playing_]->explain(view); }

  void end_hand(const HandResult& result) override {
    const double chance =
        exploring_ * static_cast<double>(alike_.count()) / rungs + (alike_[current_] ? 1 - exploring_ : 0);
    for (int rung = 0; rung < rungs; ++rung) totals_[rung] += alike_[rung] ? result.payoff / chance : 0;
    if (++hands_ % hands_between_moves != 0) return;
    int best = current_;
    for (int rung = 0; rung < rungs; ++rung) best = totals_[rung] > totals_[best] ? rung : best;
    current_ += best > current_ ? 1 : best < current_ ? -1 : 0;
  }

 private:
  std::vector<RiskProfile> profiles_;
  std::vector<std::unique_ptr<Bot>> bots_;
  std::array<double, rungs> totals_{};
  std::int64_t hands_ = 0;
  int current_;
  int playing_ = 0;
  double exploring_ = 0;
  std::bitset<rungs> alike_;
};

}  // namespace

std::unique_ptr<Bot> make_adaptive_alphapo(const Lookahead& lookahead, const RiskProfile& profile) {
  return std::make_unique<AdaptiveAlphaPo>(lookahead, profile);
}

}  // namespace alphapo::inline bot
