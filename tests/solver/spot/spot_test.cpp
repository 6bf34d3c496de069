#include "alphapo/solver/spot.h"

#include <cmath>

#include <hwy/targets.h>

#include "alphapo/poker/equity.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

Spot spot_of(std::string_view first, std::string_view second, std::string_view board, int pot, int stack) {
  return {{parse_range(first), parse_range(second)}, CardList(parse_cards(board)), pot, stack};
}

/// The textbook game of a polar range against a bluff catcher, with one bet of the pot.
Spot toy() {
  Spot spot = spot_of("AA,QQ", "KK", "2c3d7h8s9d", 100, 100);
  spot.river_bets = parse_bet_sizes("100%");
  return spot;
}

Spot small_turn() { return spot_of("AA,TT,AKs,87s", "KK,JJ,AQs,T9s", "Jh8h4h2h", 100, 300); }

const SpotHand& hand_in(const SpotNode& node, std::string_view hand) {
  return *std::ranges::find(node.hands, cards(hand), &SpotHand::cards);
}

std::vector<std::string> words_at(const SpotSolution& solution, std::string_view line) {
  std::vector<std::string> words;
  for (const SpotAction& action : solution.at(line).actions) words.push_back(action.word);
  return words;
}

TEST(Spot, PolarRangeBluffsAndIsCalledAsTheoryHasIt) {
  const SpotSolution solution = solve_spot(toy(), {.accuracy = 1e-4});
  EXPECT_NEAR(solution.ev()[0], 75, 0.02);
  const SpotNode root = solution.at("");
  EXPECT_NEAR(hand_in(root, "AsAh").strategy[1], 1, 0.01);
  EXPECT_NEAR(hand_in(root, "AsAh").ev, 150, 1);
  EXPECT_NEAR(root.actions[1].frequency, 0.75, 0.01);
  const SpotNode answer = solution.at("bet:100");
  EXPECT_NEAR(answer.actions[1].frequency, 0.5, 0.01);
  EXPECT_NEAR(hand_in(answer, "KsKh").equity, 1.0 / 3, 0.01);
  EXPECT_NEAR(hand_in(answer, "KsKh").ev, 0, 0.5);
}

TEST(Spot, KingsLockedToCallingPayOffTheAcesAndAreNeverBluffed) {
  Spot spot = toy();
  spot.locks = {"bet:100 = call with KK"};
  const SpotSolution solution = solve_spot(spot, {.accuracy = 1e-4});
  EXPECT_NEAR(solution.ev()[0], 100, 0.02);
  EXPECT_NEAR(solution.at("bet").actions[1].frequency, 1, 1e-9);
}

TEST(Spot, ALockHoldsForItsOwnCardAndHandsAlone) {
  Spot spot = small_turn();
  spot.locks = {"= check", "check = check", "check check 3c = check 25% bet 75% with AsAd"};
  const SpotSolution solution = solve_spot(spot);
  EXPECT_NEAR(hand_in(solution.at("check check 3c"), "AsAd").strategy[1], 0.75, 0.002);
  EXPECT_GT(std::abs(hand_in(solution.at("check check 3c"), "AsAc").strategy[1] - 0.75), 0.02);
  EXPECT_GT(std::abs(hand_in(solution.at("check check 3d"), "AsAc").strategy[1] - 0.75), 0.02);
}

TEST(Spot, KeepsGettingMoreAccurateLongAfterHalfPrecisionWouldStall) {
  Spot spot = spot_of("22+,A2s+,KTs+,ATo+", "55+,A8s+,K9s+,QTs+,AJo+", "Td9d6h2cKs", 200, 900);
  spot.river_bets = parse_bet_sizes("33%,75%,allin");
  EXPECT_LE(solve_spot(spot, {.accuracy = 5e-5}).exploitability(), 5e-5 * 200);
}

/// Halves stall on this turn at 0.01% of the pot.
Spot stalling_turn() {
  Spot spot = spot_of("AA,AKs,87s,55", "KK,QJs,T9s,A5s", "Kh9h4h2h", 100, 300);
  spot.turn_bets = spot.river_bets = parse_bet_sizes("50%");
  spot.raises = {};
  return spot;
}

void expect_reached(const Spot& spot, double accuracy) {
  const SpotSolution solution = solve_spot(spot, {.accuracy = accuracy, .max_iterations = 5000}, {.threads = 1});
  EXPECT_LE(solution.exploitability(), accuracy * spot.pot);
}

TEST(Spot, ReachesTheFinestAccuracyWithRakeAndLocksToo) {
  Spot spot = stalling_turn();
  expect_reached(spot, SpotSettings::finest_accuracy);
  spot.rake = {0.05};
  spot.locks = {"= check 70% bet 30% with AA"};
  expect_reached(spot, SpotSettings::finest_accuracy);
}

TEST(Spot, EveryInstructionSetReachesTheFinestAccuracyOfEachKindOfCell) {
  Spot river = spot_of("22+,AJs+", "77+,KTs+", "Td9d6h2cKs", 200, 900);
  river.cap = 2;
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    for (const double accuracy : {1e-3, SpotSettings::finest_accuracy}) {
      expect_reached(toy(), accuracy);
      expect_reached(river, accuracy);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Spot, ALoadedSolutionIsAsExactAsItSays) {
  const Scratch scratch;
  const SpotSolution solved = solve_spot(toy(), {.accuracy = SpotSettings::finest_accuracy});
  solved.save(scratch.path("fine"));
  const SpotSolution loaded = SpotSolution::load(scratch.path("fine"));
  EXPECT_EQ(hand_in(loaded.at(""), "QsQh").strategy, hand_in(solved.at(""), "QsQh").strategy);

  // The two best responses, by hand. The kings never gain by betting, so checked queens win nothing.
  const double aces_bet = hand_in(loaded.at(""), "AsAh").strategy[1];
  const double queens_bet = hand_in(loaded.at(""), "QsQh").strategy[1];
  const double kings_call = hand_in(loaded.at("bet"), "KsKh").strategy[1];
  const double first = (100 + 100 * kings_call + std::max(0.0, 100 - 200 * kings_call)) / 2;
  const double second = (100 * (1 - queens_bet) + std::max(0.0, 200 * queens_bet - 100 * aces_bet)) / 2;
  EXPECT_LE((first + second - 100) / 2, 100 * SpotSettings::finest_accuracy);
}

TEST(Spot, ANumberWithAnExponentIsNoSize) {
  for (const char* size : {"1e2", "2e1x", "5e-1%", "50% 1e+2"})
    EXPECT_ERROR(parse_bet_sizes(size), "takes no exponent");
  for (const char* size : {"inf", "nan%", "infinity%", "0x10"}) EXPECT_ERROR(parse_bet_sizes(size), "is not a size");

  const std::string extremes = "0.00001%, 7%, 100000000000000000000";
  EXPECT_EQ(to_string(parse_bet_sizes(extremes)), extremes);
}

TEST(Spot, AnEarlierFileWithAnExponentInItsSizesStillOpens) {
  const Scratch scratch;
  Spot spot = toy();
  spot.river_bets = parse_bet_sizes("900000%");
  solve_spot(spot).save(scratch.path("new"));
  std::string bytes = scratch.read("new");
  bytes.replace(bytes.find("900000%"), 7, "3e+200%");
  EXPECT_EQ(SpotSolution::load(scratch.write("old", bytes)).at("").actions[1].word, "bet:100");
}

TEST(Spot, SizesThatAreProbablyNotMeantGetANote) {
  const auto notes_on = [](std::string_view bets, std::string_view raises) {
    Spot spot = spot_of("AA", "KK", "2c3d7h8s9d", 550, 1000);
    spot.turn_bets = parse_bet_sizes("1");  // the turn is over
    spot.river_bets = parse_bet_sizes(bets);
    spot.raises = parse_bet_sizes(raises);
    return notes_on_sizes(spot);
  };
  EXPECT_TRUE(notes_on("30% 66% 275 1000 min allin", "2x 60% 550").empty());
  EXPECT_EQ(notes_on("30 66", "none").size(), 2);
  EXPECT_CONTAINS(notes_on("66", "none").at(0), "only 12% of the pot of 550; for a share of the pot, write 66%");
  EXPECT_CONTAINS(notes_on("none", "60").at(0), "the raise '60' is a number of chips");
  EXPECT_CONTAINS(notes_on("5000%", "none").at(0), "so it is all-in");
  EXPECT_CONTAINS(notes_on("0.05%", "none").at(0), "less than a chip");
  EXPECT_CONTAINS(notes_on("50%", "1.5x").at(0), "becomes 2x");
}

TEST(Spot, SizesAreRoundedClampedAndCountedOnce) {
  Spot spot = toy();
  spot.pot = 101;
  spot.stack = 400;
  spot.river_bets = parse_bet_sizes("50%, 51, 20, 900%, ALLIN");
  spot.raises = parse_bet_sizes("60%;2.5x;5");
  spot.cap = 2;
  const SpotSolution solution = solve_spot(spot, {.max_iterations = 1});
  using Words = std::vector<std::string>;
  EXPECT_EQ(words_at(solution, ""), (Words{"check", "bet:20", "bet:51", "bet:400"}));
  EXPECT_EQ(words_at(solution, "bet:20"), (Words{"fold", "call", "raise:40", "raise:50", "raise:105"}));
  EXPECT_EQ(words_at(solution, "Bet:20, raise:50"), (Words{"fold", "call"}));
  EXPECT_EQ(solution.at("allin call").kind, SpotNode::Kind::showdown);
}

TEST(Spot, WithoutBetsEachHandGetsItsEquityOfThePotLessTheRake) {
  Spot spot = spot_of("AA,87s", "KK,T9s", "Jh8h4h", 100, 100);
  spot.flop_bets = spot.turn_bets = spot.river_bets = {};
  spot.rake = {0.05, 3};
  const SpotSolution solution = solve_spot(spot, {.max_iterations = 1});
  for (const std::string card : {"7c", "7d", "7s"}) {  // two of these stand in for the third
    const SpotNode node = solution.at("check check " + card);
    ASSERT_EQ(node.hands.size(), 8);
    for (const SpotHand& hand : node.hands) {
      const double alone = equity({{Range::only(hand.cards), spot.ranges[1]}, node.board.set()}).players[0].equity;
      EXPECT_NEAR(hand.equity, alone, 1e-9);
      EXPECT_NEAR(hand.ev, 97 * alone, 1e-3);
    }
  }
}

TEST(Spot, FileIsTheSameOnAnyNumberOfThreadsAndOpensWhole) {
  const Scratch scratch;
  Spot spot = small_turn();
  spot.locks = {"bet = call with KK"};
  spot.rake = {0.05};
  const SpotSolution solution = solve_spot(spot, {}, {.threads = 1});
  solution.save(scratch.path("one"));
  solve_spot(spot, {}, {.threads = 3}).save(scratch.path("three"));
  EXPECT_TRUE(scratch.read("one") == scratch.read("three"));

  const SpotSolution loaded = SpotSolution::load(scratch.path("one"));
  EXPECT_EQ(loaded.ev(), solution.ev());
  EXPECT_EQ(loaded.spot().locks, spot.locks);
  EXPECT_EQ(hand_in(loaded.at("bet call 3s"), "AsAh").action_evs,
            hand_in(solution.at("bet call 3s"), "AsAh").action_evs);
}

TEST(Spot, AStoppedSolveSaysHowAccurateItIs) {
  const std::atomic<bool> stop = true;
  const SpotSolution stopped = solve_spot(small_turn(), {}, {.stop = &stop});
  EXPECT_EQ(stopped.iterations(), 1);
  EXPECT_GT(stopped.exploitability(), 5);
  EXPECT_EQ(stopped.exploitability(), solve_spot(small_turn(), {.max_iterations = 1}).exploitability());
}

TEST(Spot, ACardThatEveryHandHoldsLeavesNoRange) {
  const SpotNode node = solve_spot(spot_of("AsKs,AsQs", "QQ", "2c3d7h8s", 100, 100)).at("check check As");
  EXPECT_TRUE(node.hands.empty());
  EXPECT_TRUE(std::isnan(node.actions[0].frequency));
}

TEST(Spot, AHandThatBlocksAlmostAWholeRangeGetsNoEvRatherThanNoise) {
  const SpotNode node = solve_spot(spot_of("AsAh,QQ", "AsKs,KhKd:0.00000001", "2c3d7h8s9d", 100, 100)).at("");
  EXPECT_TRUE(std::isnan(hand_in(node, "AsAh").ev));
  EXPECT_NEAR(hand_in(node, "QsQh").ev, 100, 2);
  EXPECT_ERROR(solve_spot(spot_of("AsAh", "AsKs,KhKd:0.00000001", "2c3d7h8s9d", 100, 100)), "almost entirely");
}

TEST(Spot, RefusesWhatCannotBePlayedAndSaysWhy) {
  EXPECT_ERROR(solve_spot(spot_of("AsKs", "KK", "As7d2c", 10, 10)), "the first range is empty on As7d2c");
  EXPECT_ERROR(solve_spot(spot_of("AsKs,AsQs", "AsJs", "9s7d2c", 10, 10)), "block each other entirely");
  EXPECT_ERROR(solve_spot(spot_of("AA", "KK", "9s7d", 10, 10)), "3, 4 or 5 cards");
  EXPECT_ERROR(parse_bet_sizes("1,500"), "one size or two");
  EXPECT_EQ(parse_bet_sizes("50,100").size(), 2);
  EXPECT_ERROR(parse_bet_sizes("0.5"), "% sign");
  EXPECT_ERROR(check_spot_line(toy(), "bet:50"), "the first player can check or bet:100, but not 'bet:50'");
  EXPECT_ERROR(check_spot_line(small_turn(), "check check Jh"), "Jh is already on the board");

  Spot spot = toy();
  spot.locks = {"bet:100 = call with AA"};
  EXPECT_ERROR(solve_spot(spot), "holds none of those hands");
  spot.locks = {"bet:100 = call 70%"};
  EXPECT_ERROR(solve_spot(spot), "add up to 70%");

  spot = spot_of("AA", "KK", "9s7d2c", 10, 1'000'000);
  spot.raises = parse_bet_sizes("min");
  EXPECT_ERROR(solve_spot(spot), "a cap on the raises");
}

}  // namespace
}  // namespace alphapo::test
