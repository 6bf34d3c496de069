#include "alphapo/eval/policy_listing.h"

#include <gtest/gtest.h>

#include "alphapo/poker/games.h"
#include "alphapo/tests/support/support.h"

namespace alphapo {
namespace {

/// Its traits promise a fixed policy, but it draws whether to raise, or how much.
class SelfDrawingBot final : public Bot {
 public:
  explicit SelfDrawingBot(bool draws_only_sizes) : draws_only_sizes_(draws_only_sizes) {}

  BotTraits traits() const override { return {.seats = max_seats, .any_structure = true}; }

  ActionMix act(const View& view) override {
    const bool raises = view.betting.history().empty() && (draws_only_sizes_ || rng_.below(2) == 0);
    return raises ? ActionMix{.raise = 1} : ActionMix{.call = 1};
  }

  RaiseSizes raise_sizes(const View& view) override {
    return {{rng_.below(2) == 0 ? view.betting.legal().min_raise_to : view.betting.legal().max_raise_to}};
  }

 private:
  bool draws_only_sizes_;
  Rng rng_{1};
};

void list_self_drawing_bot(const Rules& rules, bool draws_only_sizes) {
  const Player player{"gambler", [=] { return std::make_unique<SelfDrawingBot>(draws_only_sizes); }};
  list_policy(player, {rules}, [](const PolicyRow&) { FAIL() << "a draw was listed"; }, {});
}

TEST(PolicyListing, RefusesABotThatDrawsItsOwnMoves) {
  EXPECT_ERROR(list_self_drawing_bot(preset_rules("kuhn"), false), "gambler answered one situation in two ways");
}

TEST(PolicyListing, RefusesABotThatDrawsItsOwnRaiseSizes) {
  EXPECT_ERROR(list_self_drawing_bot(game_rules("no-limit", 3, 10), true), "in two ways");
}

}  // namespace
}  // namespace alphapo
