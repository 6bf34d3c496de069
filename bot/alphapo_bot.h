#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "alphapo/bot/bot.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo {

/// The paper's bot: it scores the network's verdicts on the cards to come, and compares the score with a threshold.
class AlphaPoBot final : public Bot {
 public:
  AlphaPoBot(Lookahead lookahead, const RiskProfile& profile);

  /// Bots for one thread that share what they have worked out about the current cards. On a common deal, the second
  /// costs a small part of the first.
  static std::vector<std::unique_ptr<Bot>> team(const Lookahead& lookahead, std::span<const RiskProfile> profiles);

  ActionMix act(const View& view) override;
  Explanation explain(const View& view) override;
  RangePolicy range_policy(int street, const CardList& board, std::span<const CardSet> holes) override;
  bool reads_suit_names() const override;

 private:
  struct Memo;

  const ClassFrequencies& frequencies(const View& view);

  RiskProfile profile_;
  std::shared_ptr<Memo> memo_;
};

}  // namespace alphapo
