#include "alphapo/eval/match.h"

#include <set>

#include "alphapo/base/error.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/replay.h"
#include "alphapo/eval/session_summary.h"
#include "alphapo/eval/tournament.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

MatchResult match(std::string_view a, std::string_view b, const MatchSettings& settings, int threads = 0) {
  return play_match(player(a, settings.rules), player(b, settings.rules), settings, {.threads = threads});
}

TEST(Match, FoldingLosesTheBlinds) {
  const MatchResult result = match("fold", "raise", {.hands = 101});
  EXPECT_EQ(result.hands, 102);
  EXPECT_EQ(result.mbb.mean, -750);
  EXPECT_EQ(result.mbb.ci95, 0);
  EXPECT_EQ(result.styles[0].folded, 102);
  EXPECT_EQ(result.styles[1].entered, 51);
}

TEST(Match, DuplicateDealingCancelsTheCards) {
  EXPECT_EQ(match("call", "raise", {.hands = 2000}).mbb.ci95, 0);
  EXPECT_GT(match("call", "raise", {.hands = 2000, .duplicate = false}).mbb.ci95, 200);
}

TEST(Match, IntervalCoversTheKnownValueNineteenTimesInTwenty) {
  // In Kuhn poker `uniform` folds its ante to `raise` half the time in the second seat, and a quarter of the time in
  // the first. Neither looks at its cards, so showdowns cancel, which leaves 3/8 of a chip.
  for (const bool duplicate : {true, false}) {
    int covered = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
      const Estimate mbb = match("raise", "uniform", {preset_rules("kuhn"), 400, duplicate, 1, seed}, 1).mbb;
      covered += std::abs(mbb.mean - 375) <= mbb.ci95 ? 1 : 0;
    }
    EXPECT_NEAR(covered, 950, 22) << duplicate;
  }
}

/// Calls, and writes down every set of cards that it is shown.
class Witness final : public Bot {
 public:
  using Sightings = std::map<std::int64_t, std::vector<std::pair<std::string, CardSet>>>;

  explicit Witness(Sightings* sightings) : sightings_(sightings) {}
  BotTraits traits() const override { return {.learns = true}; }
  void begin_hand(const HandStart& start) override {
    EXPECT_EQ(start.number, ++number_);  // one instance, each deal once and in order
    observe(start.view);
  }
  void observe(const View& view) override {
    (*sightings_)[2 * number_ + view.seat].emplace_back(view.betting.history(), view.known());
  }
  void end_hand(const HandResult& result) override { EXPECT_EQ(result.shown.empty(), !result.view.betting.showdown()); }
  ActionMix act(const View& view) override {
    observe(view);
    return {.call = 1};
  }

 private:
  Sightings* sightings_;
  std::int64_t number_ = -1;
};

TEST(Match, InEveryPresetABotSeesItsOwnCardsAndTheOpenBoardOnly) {
  for (const std::string& name : preset_names()) {
    Witness::Sightings sightings;
    MatchSettings settings{preset_rules(name), 200};
    settings.on_hand = [&](const HandRecord& hand, int seat) {
      for (const auto& [history, seen] : sightings.at(hand.number / 2 * 2 + seat)) {
        const int open = settings.rules.board_size(static_cast<int>(std::ranges::count(history, '/')));
        EXPECT_EQ(seen, hand.deal.holes[seat].set() | hand.deal.board.first(open).set());
      }
    };
    const Player witness{"witness", [&] { return std::make_unique<Witness>(&sightings); }};
    EXPECT_EQ(play_match(witness, player("uniform", settings.rules), settings, {.threads = 1}).hands, 200);
  }
}

TEST(Match, ThreadsChangeNothingEvenForLearners) {
  for (const char* const bot : {"uniform", "alphapo:adapt=true"}) {
    EXPECT_EQ(match(bot, "random", {.hands = 3000}, 1).mbb.mean, match(bot, "random", {.hands = 3000}, 4).mbb.mean)
        << bot;
  }
}

TEST(Match, AnIllegalMixEndsItAndKeepsTheHandsBefore) {
  struct Faulty final : Bot {
    void begin_hand(const HandStart& start) override { broken = start.number >= 700; }
    ActionMix act(const View& /*view*/) override { return {.call = broken ? 0.5 : 1}; }
    bool broken = false;
  };
  const MatchResult result = play_match(player("raise"), {"faulty", [] { return std::make_unique<Faulty>(); }},
                                        {.hands = 9000}, {.threads = 4});
  EXPECT_EQ(result.hands, 1400);
  EXPECT_CONTAINS(result.failure.value_or(""), "hand 1400: faulty: the chances");
}

TEST(Match, LogsReplayToTheSameTotals) {
  const Scratch scratch;
  for (const auto& [game, file] :
       {std::pair{"limit", "a.log"}, {"limit", "a.phhs"}, {"leduc", "b.log"}, {"continue-fold", "c.phhs"}}) {
    MatchSettings settings{preset_rules(game), 300};
    HandHistoryWriter writer(scratch.path(file), settings.rules);
    const SeatNames names{"a\"b'", "other"};
    settings.on_hand = [&](const HandRecord& hand, int seat) { writer.write(hand, {names[seat], names[1 - seat]}); };
    const MatchResult result = match("uniform", "random", settings);
    writer.finish();
    const ReplayResult replayed = replay(scratch.path(file), settings.rules);
    EXPECT_EQ(replayed.hands, 300);
    EXPECT_EQ(replayed.mismatches, 0);
    EXPECT_EQ(replayed.totals.at(names[0]), result.sessions[0].chips);
  }
}

TEST(Replay, ReproducesTheRealDealersLog) {
  const std::string path = reference_path("acpc/dealer-2000-hands.log");
  SKIP_WITHOUT(path);
  const ReplayResult result = replay(path, preset_rules("limit"));
  EXPECT_EQ(result.hands, 2000);
  EXPECT_EQ(result.mismatches, 0);
  EXPECT_EQ(result.totals.at("Alice"), 5470);
}

TEST(Sessions, ReproduceTheReportsFirstRunWithItsTValueCorrected) {
  std::vector<Session> sessions;
  for (const int chips : {675, -710, -595, -460, -290, 1005, 255, 910, 955, 130}) sessions.push_back({100, chips});
  const SessionSummary summary = summarise_sessions(sessions, preset_rules("limit"));
  EXPECT_EQ(summary.sessions_won, 6);
  EXPECT_NEAR(summary.sessions_won_t, 0.63, 0.005);
  EXPECT_NEAR(summary.small_bets_a_hand, 0.1875, 1e-9);
  EXPECT_NEAR(summary.deviation, 0.67412, 1e-5);
  EXPECT_NEAR(summary.earnings_t, 0.88, 0.005);
}

TEST(Tournament, RanksByTheMeanResult) {
  const TournamentResult result = play_tournament({player("fold"), player("raise"), player("call")}, {.hands = 100});
  EXPECT_EQ(result.mbb[1][0].mean, 750);
  EXPECT_EQ(result.mbb[0][1].mean, -750);
  EXPECT_EQ(result.ranking, (std::vector{1, 2, 0}));
}

TEST(ExhaustiveStrength, AlphaPoBeatsTheTrivialBots) {
  for (const char* const bot : {"alphapo", "alphapo:profile=tuned"}) {
    for (const char* const opponent : {"call", "raise", "random"}) {
      const Estimate mbb = match(bot, opponent, {.hands = 200'000, .seed = 77}).mbb;
      EXPECT_GT(mbb.mean, mbb.ci95) << bot << " " << opponent;
    }
  }
}

}  // namespace
}  // namespace alphapo::test
