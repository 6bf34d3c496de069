#include <filesystem>
#include <set>

#include "alphapo/base/detail/text.h"
#include "alphapo/solver/spot_boards.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

Spot small_spot(std::string_view board) {
  return {.ranges = {parse_range("AA,KQs,88,76s"), parse_range("KK,AKs,99,A5s")},
          .board = CardList(parse_cards(board)),
          .pot = 100,
          .stack = 400,
          .cap = 2};
}

std::string words_at(const Spot& spot, std::string_view line) {
  std::vector<std::string> words;
  for (const SpotAction& action : solve_spot(spot, {.max_iterations = 1}).at(line).actions)
    words.push_back(action.word);
  return join(words, " ");
}

TEST(SpotTree, GeometricSizesGetAllInWithEqualShares) {
  Spot spot = small_spot("Ks8d5d2c");  // the pot triples twice on its way from 100 to 900
  spot.turn_bets = spot.river_bets = parse_bet_sizes("e");
  EXPECT_EQ(words_at(spot, ""), "check bet:100");
  EXPECT_EQ(words_at(spot, "bet call 3h"), "check bet:300");
  spot.turn_bets = parse_bet_sizes("1e250%, 3e, 20c, a");
  EXPECT_EQ(words_at(spot, ""), "check bet:20 bet:54 bet:250 bet:400");
  EXPECT_EQ(parse_bet_sizes(to_string(spot.turn_bets)), spot.turn_bets);
  EXPECT_ERROR(parse_bet_sizes("0e"), "counts the streets");
}

TEST(SpotTree, ALeadFollowsOnlyTheFirstPlayersCall) {
  Spot spot = small_spot("Ks8d5d2c");
  spot.river_leads = parse_bet_sizes("10");
  spot.second.river_bets = parse_bet_sizes("20");
  spot.river_bets = parse_bet_sizes("30");
  EXPECT_EQ(words_at(spot, "check bet call 3h"), "check bet:10");
  EXPECT_EQ(words_at(spot, "bet raise call 3h"), "check bet:10");
  EXPECT_EQ(words_at(spot, "bet call 3h"), "check bet:30");
  EXPECT_EQ(words_at(spot, "check check 3h"), "check bet:30");
  EXPECT_EQ(words_at(spot, "check check 3h check"), "check bet:20");
}

TEST(SpotTree, ABetThatLeavesLittleBecomesAllIn) {
  Spot spot = small_spot("Ks8d5d2c3h");
  spot.river_bets = parse_bet_sizes("250, 300");  // they leave 150 of 600, and 100 of 700
  spot.all_in_below = 0.2;
  EXPECT_EQ(words_at(spot, ""), "check bet:250 bet:400");
}

TEST(SpotClasses, TheyAddUpToTheRangeAndALockTakesThem) {
  Spot spot = small_spot("Ks8d5d2c");
  spot.locks = {"= bet with Top-Pairs, flush draw", "check check * = check with sets"};
  const SpotSolution solution = solve_spot(spot);
  const SpotNode node = solution.at("");
  double shares = 0;
  double ev = 0;
  for (const SpotClass& hands : node.classes) {
    shares += hands.share;
    ev += hands.share * hands.ev;
  }
  EXPECT_NEAR(shares, 1, 1e-6);
  EXPECT_NEAR(ev, solution.ev()[0], 0.01);
  EXPECT_NEAR(std::ranges::find(node.classes, "top pair", &SpotClass::name)->strategy[1], 1, 1e-6);
  EXPECT_NEAR(std::ranges::find(node.draws, "flush draw", &SpotClass::name)->strategy[1], 1, 1e-6);

  const std::vector<SpotRunout> runouts = solution.runouts("check check *");
  ASSERT_EQ(runouts.size(), 48U);
  int sets = 0;
  for (const auto& [card, river] : runouts) {
    const auto found = std::ranges::find(river.classes, "set", &SpotClass::name);
    if (found == river.classes.end()) continue;
    ++sets;
    EXPECT_NEAR(found->strategy[0], 1, 1e-6) << to_string(card);
  }
  EXPECT_GT(sets, 30);
  spot.locks = {"= bet with top pear"};
  EXPECT_ERROR(solve_spot(spot), "top pair");
}

TEST(SavedSpot, WithoutItsRiversItGivesTheSameTurnsAndSolvesARiverAgain) {
  const Scratch scratch;
  Spot spot = small_spot("Ks8d5d");
  spot.locks = {"check check * check check * = check with AA"};
  spot.cap = 1;
  const SpotSolution whole = solve_spot(spot, {.accuracy = 0.002});
  whole.save(scratch.path("whole"));
  whole.save(scratch.path("turns"), 4);
  EXPECT_LT(10 * std::filesystem::file_size(scratch.path("turns")), std::filesystem::file_size(scratch.path("whole")));

  const SpotSolution trimmed = SpotSolution::load(scratch.path("turns"));
  for (const char* const line : {"", "bet", "check bet call 2h", "check bet call 2c check"}) {
    const SpotNode kept = trimmed.at(line);
    const SpotNode original = whole.at(line);
    ASSERT_EQ(kept.hands.size(), original.hands.size());
    for (std::size_t hand = 0; hand < kept.hands.size(); ++hand) {
      EXPECT_EQ(kept.hands[hand].strategy, original.hands[hand].strategy);
      EXPECT_NEAR(kept.hands[hand].ev, original.hands[hand].ev, 0.01) << line;
    }
  }
  const std::string river = "check check 2h check check 3c";
  EXPECT_NEAR(trimmed.at(river).ev, whole.at(river).ev, 2);
  EXPECT_EQ(trimmed.at(river).line, whole.at(river).line);
  for (const SpotHand& hand : trimmed.at(river).hands) {
    if (cards("AcAdAhAs").contains(hand.cards)) {
      EXPECT_EQ(hand.strategy[0], 1);
    }
  }
}

TEST(SavedSpot, GoingOnFromItEndsWhereANewSolveDoes) {
  Spot spot = small_spot("Ks8s5s2d");
  const SpotSolution rough = solve_spot(spot, {.accuracy = 0.02});
  const SpotSettings fine{.accuracy = 0.0005};
  EXPECT_NEAR(refine_spot(rough, {}, fine).ev()[0], solve_spot(spot, fine).ev()[0], 0.1);
  spot.locks = {"= bet with 7h6h"};  // hearts and clubs are then no longer alike
  EXPECT_NEAR(refine_spot(rough, spot.locks, fine).ev()[0], solve_spot(spot, fine).ev()[0], 0.1);
}

TEST(ManyBoards, ASampleOfFlopsStandsForAll) {
  for (const int count : {1, 25, 184, 1000, distinct_flops}) {
    std::set<std::uint64_t> different;
    double weight = 0;
    double paired = 0;
    for (const WeightedBoard& flop : sample_of_flops(count)) {
      different.insert(flop.cards.set().bits());
      weight += flop.weight;
      paired += std::ranges::count(kinds_of_flop(flop.cards), "paired") > 0 ? flop.weight : 0;
    }
    EXPECT_EQ(std::ssize(different), count);
    EXPECT_NEAR(weight, 1, 1e-9);
    EXPECT_NEAR(paired, (3744 + 52) / 22'100.0, 1.0 / count);
  }
}

TEST(ManyBoards, AListIsReadAsPeopleWriteIt) {
  const Scratch scratch;
  const std::vector<WeightedBoard> boards = read_boards(
      scratch.write("b.csv", "Flops as I study them\n\nboard;weight\r\nKs8d5d;2\n9C 9d 4h # dry\nAs,Kd,2c,0.5\n"));
  ASSERT_EQ(boards.size(), 3U);
  EXPECT_EQ(boards[0].weight, 2);
  EXPECT_EQ(boards[1].cards.set(), cards("9c9d4h"));
  EXPECT_EQ(boards[2].weight, 0.5);
  EXPECT_ERROR(read_boards(scratch.write("c.txt", "Ks8d5d\nKs8d\n")), "c.txt:2: 'Ks8d' is no board");
}

TEST(ManyBoards, AStoppedRunKeepsItsBoardsAndGoesOn) {
  const Scratch scratch;
  const BoardsSettings settings{.boards = parse_boards("Ks8d5d2c,9c9d4h2s:3"), .checkpoint = scratch.path("c")};
  std::atomic<bool> stop = false;
  const auto stop_in_second = [&](const Progress& progress) { stop = progress.fraction > 0.5; };
  EXPECT_EQ(solve_boards(small_spot(""), settings, {.on_progress = stop_in_second, .stop = &stop}).size(), 1U);
  EXPECT_EQ(solve_boards(small_spot(""), settings, {.stop = &stop}).size(), 1U);

  const std::vector<BoardResult> results = solve_boards(small_spot(""), settings);
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0].ev, solve_spot(small_spot("Ks8d5d2c")).ev());
  EXPECT_EQ(results[1].ev, solve_spot(small_spot("9c9d4h2s")).ev());
  Spot other = small_spot("");
  other.stack = 300;
  EXPECT_ERROR(solve_boards(other, settings), "its stack is '400'");
}

}  // namespace
}  // namespace alphapo::test
