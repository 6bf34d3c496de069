#include <filesystem>

#include "alphapo/data/acpc.h"
#include "alphapo/eval/replay.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// Skips its tests where the reference folder is missing.
class RealHands : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT(reference_path("rules/heads-up-order.phh")); }

  static ReplayResult replayed(const std::string& name) { return replay_hands(reference_path(name)); }
  static std::string refusal(const std::string& name) { return replayed(name).refused.at(0).reason; }
};

void expect_to_agree(const ReplayResult& result, std::int64_t hands) {
  EXPECT_EQ(result.hands, hands);
  EXPECT_EQ(result.skipped, 0);
  EXPECT_EQ(result.refusals, 0);
  EXPECT_EQ(result.listed_mismatches, std::vector<std::string>());
}

TEST_F(RealHands, PluribusLosesWhatTheFileCounts) {
  const Scratch scratch;
  const std::string path = scratch.path("pluribus.phhs");
  ASSERT_EQ(shell("xz -dc '" + reference_path("hands/pluribus.phhs.xz") + "' > " + path).status, 0);
  const ReplayResult result = replay_hands(path);
  expect_to_agree(result, 10'000);
  EXPECT_EQ(result.totals.at("Pluribus"), -70'864);
  EXPECT_EQ(result.rake, 0);
}

TEST_F(RealHands, TournamentsOnlinePlayAndOtherEnginesAgreeWithUs) {
  for (const auto& [name, hands] :
       {std::pair("hands/wsop-2023.phhs", 18), std::pair("rules/side-pots-300.phhs", 300),
        std::pair("acpc/dealer-2p.nolimit.log", 1000), std::pair("acpc/dealer-3p.limit.log", 1000),
        std::pair("acpc/dealer-3p.nolimit.log", 1000), std::pair("faults/run-twice.phhs", 3),
        std::pair("faults/one-hand-known.phhs", 2), std::pair("faults/zero-winnings.phhs", 2),
        std::pair("faults/shows-one-card.phh", 1)}) {
    SCOPED_TRACE(name);
    const ReplayResult result = replayed(name);
    expect_to_agree(result, hands);
    EXPECT_EQ(result.rake, 0);
  }
  const ReplayResult online = replayed("hands/online-4-hands.phhs");
  expect_to_agree(online, 4);
  EXPECT_EQ(online.rake, (40 - 37.5) + (394 - 393.25));
}

TEST_F(RealHands, TheDealersShortAllInsAreFollowed) {
  for (const std::string game : {"unequal.3p", "short-limit.3p"}) {
    const Rules rules = read_acpc_game(reference_path("acpc/" + game + ".game"));
    expect_to_agree(replay_hands(reference_path("acpc/dealer-" + game + ".log"), nullptr, rules), 1000);
  }
}

TEST_F(RealHands, EachLegalScenarioSettlesAsStated) {
  int scenarios = 0;
  const auto folder = std::filesystem::path(reference_path("rules/heads-up-order.phh")).parent_path();
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".phh" || entry.path().filename().string().starts_with("illegal-")) continue;
    SCOPED_TRACE(entry.path());
    const ReplayResult result = replay_hands(entry.path());
    expect_to_agree(result, 1);
    EXPECT_EQ(result.rake, 0);
    ++scenarios;
  }
  EXPECT_GE(scenarios, 10);
}

TEST_F(RealHands, EachIllegalScenarioIsRefusedWithItsActionAndReason) {
  EXPECT_CONTAINS(refusal("rules/illegal-bet-above-remaining-stack.phh"),
                  "'p1 cbr 20000': that is more than the player's stack, which is all in at 19400");
  EXPECT_CONTAINS(refusal("rules/illegal-heads-up-button-first-on-flop.phh"),
                  "'p2 cbr 40': it is the other player's turn");
  EXPECT_CONTAINS(refusal("rules/illegal-reraise-after-short-all-in.phh"),
                  "'p3 cbr 300': an all-in for less than a full raise does not reopen");
  EXPECT_CONTAINS(refusal("rules/illegal-reraise-one-short.phh"),
                  "'p1 cbr 599': that is below the minimum raise, to 600");
}

TEST_F(RealHands, EveryFormOfPhhIsRead) {
  const std::map<std::string, double> first_players_chips{
      {"bb-ante.phh", 2},    {"inf-finish.phh", 2},  {"sm-unknown.phh", 2},   {"split-flop.phh", 2},
      {"user-table.phh", 2}, {"empty-names.phh", 2}, {"rake.phh", 2},         {"hash-tables.phhs", 4},
      {"open-fold.phh", -2}, {"exact-allin.phh", 4}, {"float-big.phh", 312.5}};
  for (const auto& [name, chips] : first_players_chips) {
    const ReplayResult result = replayed("phh-forms/" + name);
    EXPECT_EQ(result.totals.at("p1"), chips) << name;
    EXPECT_EQ(result.mismatches, 0) << name;
    EXPECT_EQ(result.rake, name == "rake.phh" ? 0.2 : 0) << name;
    EXPECT_EQ(result.warnings.size(), name == "open-fold.phh" ? 1 : 0) << name;
  }
  EXPECT_EQ(replayed("phh-forms/curly-name.phh").totals.at("Dan O’Brien"), 2);
  EXPECT_EQ(replayed("phh-forms/wrong-winnings.phh").mismatches, 1);
  EXPECT_EQ(replayed("phh-forms/unfinished.phh").skipped, 1);
  EXPECT_CONTAINS(refusal("phh-forms/last-bad-no-newline.phhs"), "p2 cbr 99");
}

const std::string folded_blind = R"(variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [50, 100]
min_bet = 100
starting_stacks = [1000, 1000]
actions = ['p2 f']
)";

ReplayResult replay_text(const std::string& text) { return replay_hands(Scratch().write("hands.phhs", text)); }

TEST(PhhFile, ABracketInsideAValueStartsNoHand) {
  const std::string notes = "_notes = '''\n[2]\n'''\n_grid = [\n[1]\n]\n";
  const ReplayResult result =
      replay_text("[1]\n" + notes + folded_blind + "[1._meta]\nby = 1\n[[more]]\n" + folded_blind);
  expect_to_agree(result, 2);
  EXPECT_EQ(result.totals.at("p1"), 100);
}

TEST(PhhFile, AnotherVariantIsSkippedAndNamed) {
  const ReplayResult result = replay_text("[1]\n" + replace_all(folded_blind, "NT", "PO") + "[2]\n" + folded_blind);
  EXPECT_EQ(result.hands, 1);
  EXPECT_EQ(result.skipped, 1);
  EXPECT_CONTAINS(result.warnings.at(0), "'PO'");
}

TEST(PhhFile, OnlyAWinnersSmallShortfallIsRake) {
  EXPECT_EQ(replay_text(folded_blind + "finishing_stacks = [1045, 950]\n").rake, 5);
  for (const std::string wrong : {"[1000, 950]", "[1050, 945]", "[1055, 945]"})
    EXPECT_EQ(replay_text(folded_blind + "finishing_stacks = " + wrong + "\n").mismatches, 1) << wrong;
}

TEST(PhhFile, ACutInsideTheLastActionsLeavesThatHandOut) {
  const std::string whole = "[1]\n" + folded_blind + "[2]\n" + folded_blind;
  for (std::size_t cut = 2; cut < 18; ++cut) {
    const ReplayResult result = replay_text(whole.substr(0, whole.size() - cut));
    EXPECT_EQ(result.hands, 1) << cut;
    EXPECT_CONTAINS(result.warnings.at(0), "cut off");
  }
}

}  // namespace
}  // namespace alphapo::test
