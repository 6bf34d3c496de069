#include "alphapo/base/error.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/calibration.h"
#include "alphapo/eval/match.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// Calls, says that it has an even chance, and throws when the hand with this number begins.
class Brittle final : public Bot {
 public:
  explicit Brittle(std::int64_t fatal_hand) : fatal_hand_(fatal_hand) {}

  ActionMix act(const View& /*view*/) override { return {.call = 1}; }
  Explanation explain(const View& /*view*/) override { return {.win_chance = 0.5}; }
  void begin_hand(const HandStart& start) override {
    if (start.number == fatal_hand_) throw Error("out of order");
  }

 private:
  std::int64_t fatal_hand_;
};

Player brittle(std::int64_t fatal_hand) {
  return {"brittle", [=] { return std::make_unique<Brittle>(fatal_hand); }};
}

TEST(Engine, AKeptHandOutlivesItsMatch) {
  std::vector<HandRecord> kept;
  {
    auto settings = std::make_unique<MatchSettings>(MatchSettings{.hands = 2});
    settings->on_hand = [&](const HandRecord& hand, int /*seat*/) { kept.push_back(hand); };
    play_match(player("call"), player("call"), *settings);
    settings->rules = preset_rules("kuhn");
  }
  ASSERT_EQ(kept.size(), 2);
  EXPECT_EQ(kept[0].betting.rules().name, "limit");
  EXPECT_EQ(kept[0].betting.history(), "cc/cc/cc/cc");
}

TEST(Engine, CalibrationFollowsItsMatchSettings) {
  int seen = 0;
  MatchSettings settings{.hands = 9, .duplicate = false};
  settings.on_hand = [&](const HandRecord& /*hand*/, int /*seat*/) { ++seen; };
  const Calibration single = calibrate(brittle(-1), player("call"), settings);
  EXPECT_EQ(seen, 9);
  EXPECT_EQ(single.decisions, 9 * 4);  // one check or call a street

  settings.duplicate = true;
  EXPECT_EQ(calibrate(brittle(-1), player("call"), settings).hands, 10);
}

TEST(Engine, AFailureKeepsTheHandsBeforeIt) {
  const MatchSettings settings{.hands = 5000, .duplicate = false};
  for (const int threads : {1, 3}) {
    const Calibration result = run_calibration(brittle(700), player("call"), settings, {.threads = threads});
    EXPECT_EQ(result.hands, 700);
    EXPECT_CONTAINS(result.failure.value_or(""), "out of order");
  }
  EXPECT_ERROR(calibrate(brittle(700), player("call"), settings), "brittle");
}

TEST(Engine, ABotIsRefusedWhereItsTraitsSayThatItCannotPlay) {
  MatchSettings settings{.hands = 3};
  settings.rules.blinds = {5, 10, 0};
  EXPECT_ERROR(play_match({brittle(-1), brittle(-1), brittle(-1)}, settings), "brittle plays with at most 2 seats");
}

}  // namespace
}  // namespace alphapo::test
