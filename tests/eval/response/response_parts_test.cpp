#include <atomic>

#include "alphapo/eval/local_response.h"
#include "alphapo/eval/response/hand_kind.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// The kind of a hand for seat 0, the big blind, on a board where 72 misses until the river.
std::string_view kind_for(const std::string& game, const std::string& hole, const std::string& history) {
  const Rules rules = game_rules(game);
  DealtCards cards{.board = CardList(parse_cards("Ks8d5d3c7h"))};
  cards.holes[0] = CardList(parse_cards(hole));
  return kind_of_move({.cards = cards, .betting = Betting(rules, history)}, 0);
}

void expect_parts_to_add_up(const LocalResponseResult& result) {
  for (const std::vector<ResponsePart>& parts : {result.by_street, result.by_move}) {
    std::int64_t hands = 0;
    double mbb = 0;
    for (const ResponsePart& part : parts) {
      hands += part.hands;
      mbb += part.mbb.mean;
    }
    EXPECT_EQ(hands, result.match.hands);
    EXPECT_NEAR(mbb, result.match.mbb.mean, 1e-6);
  }
}

TEST(HandKind, ABetIsJudgedOnTheCardsThatWereOutThen) {
  EXPECT_EQ(kind_for("no-limit", "7c2d", "cc/r200c/cc/cc"), "small bluff");
  EXPECT_EQ(kind_for("no-limit", "7c2d", "cc/cc/cc/r200c"), "small value bet");
  EXPECT_EQ(kind_for("no-limit", "AcAd", "cr300f"), "large value bet");
  EXPECT_EQ(kind_for("no-limit", "7c2d", "cr10000f"), "all-in bluff");
  EXPECT_EQ(kind_for("limit", "AcAd", "crf"), "value bet");
}

TEST(HandKind, ABluffThatIsRaisedAndGivenUpIsStillABluff) {
  EXPECT_EQ(kind_for("no-limit", "7c2d", "cc/r400r1200f"), "large bluff");
}

TEST(HandKind, AHandWithoutABetGoesByWhatElseTheSeatDid) {
  EXPECT_EQ(kind_for("limit", "7c2d", "f"), "walk");
  EXPECT_EQ(kind_for("limit", "7c2d", "cc/cc/cc/cc"), "check-down");
  EXPECT_EQ(kind_for("limit", "7c2d", "rc/cc/cc/cc"), "call");
  EXPECT_EQ(kind_for("limit", "7c2d", "rc/crf"), "fold");
}

TEST(HandKind, AnAllInCountsForTheStreetOnWhichItWasCalled) {
  const Rules rules = game_rules("no-limit");
  EXPECT_EQ(street_of_last_move(Betting(rules, "cc/r10000c")), 1);
}

TEST(ResponseParts, AddUpToTheSameMatchAsTheResponseAlonePlays) {
  const Rules rules = preset_rules("leduc");
  const Player target = player("uniform", rules);
  for (const bool duplicate : {true, false}) {
    MatchSettings settings{.rules = rules, .hands = 301, .duplicate = duplicate};
    const MatchResult alone = play_match(local_best_response(target, rules), target, settings);
    std::int64_t seen = 0;
    settings.on_played_hand = [&](const PlayedHand&, int) { ++seen; };
    const LocalResponseResult result = measure_local_response(target, settings, 0);
    EXPECT_EQ(result.match.mbb.mean, alone.mbb.mean);
    EXPECT_EQ(seen, alone.hands);
    expect_parts_to_add_up(result);
  }
}

TEST(ResponseParts, AFolderGivesUpItsSmallBlindInWalks) {
  const Rules rules = game_rules("no-limit");
  const LocalResponseResult result = measure_local_response(player("fold", rules), {rules, 10}, 0);
  EXPECT_EQ(result.by_street[0].mbb.mean, 750);
  EXPECT_EQ(result.by_move.back().name, "walk");
  EXPECT_EQ(result.by_move.back().hands, 5);
  EXPECT_EQ(result.by_move.back().mbb.mean, 250);
}

TEST(ResponseParts, CoverTheDealsThatWereFinishedBeforeAStop) {
  const Rules rules = preset_rules("leduc");
  std::atomic<bool> stop = false;
  MatchSettings settings{rules, 1'000'000'000};
  settings.on_played_hand = [&](const PlayedHand&, int) { stop = true; };
  const LocalResponseResult result = measure_local_response(player("uniform", rules), settings, 0, {.stop = &stop});
  EXPECT_GT(result.match.hands, 0);
  expect_parts_to_add_up(result);
}

}  // namespace
}  // namespace alphapo::test
