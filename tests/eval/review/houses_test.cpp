#include <fmt/format.h>

#include "alphapo/eval/review.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// A no-limit hand with blinds of 1 and 2. Commas separate the actions, and X stands for an unknown card.
std::string told(std::string_view stacks, const std::string& actions, std::string_view results = "",
                 std::string_view blinds = "1, 2, 0") {
  const std::string antes = std::ranges::count(blinds, ',') == 2 ? "0, 0, 0" : "0, 0, 0, 0";
  return fmt::format(
      "variant = 'NT'\nantes = [{}]\nblinds_or_straddles = [{}]\nmin_bet = 2\nstarting_stacks = [{}]\n"
      "actions = ['{}']\n{}\n",
      antes, blinds, stacks, replace_all(replace_all(actions, ", ", "', '"), "X", "??"), results);
}

constexpr std::string_view deep = "100, 100, 100";
const std::string walk = told(deep, "p3 f, p1 f");
const std::string dry_board = "d db 2c7d9h, d db Ts, d db 3s";
const std::string all_in = "p3 f, p1 cbr 100, p2 cc, ";

std::string file_of(const std::vector<std::string>& hands) {
  std::string text;
  for (std::size_t place = 0; place < hands.size(); ++place) text += fmt::format("[{}]\n{}", place + 1, hands[place]);
  return text;
}

ReplayResult checked(const std::vector<std::string>& hands) {
  return replay_hands(Scratch().write("h.phhs", file_of(hands)));
}

Review reviewed(const std::vector<std::string>& hands, const ReviewSettings& settings = {}) {
  return review(Scratch().write("h.phhs", file_of(hands)), settings);
}

/// What p1, p2 and so on win in one hand, which must agree with its file.
std::vector<double> chips_in(const std::string& hand) {
  const ReplayResult result = reviewed({hand}).replayed;
  EXPECT_EQ(result.mismatches, 0);
  std::vector<double> chips;
  for (const auto& [name, total] : result.totals) chips.push_back(total);
  return chips;
}

void expect_departure(const std::string& hand, std::string_view reason, const std::vector<double>& chips) {
  const ReplayResult result = checked({walk, hand, walk});
  EXPECT_EQ(result.hands, 2);
  ASSERT_EQ(result.refused.size(), 1);
  EXPECT_EQ(result.refused[0].line, 9);
  EXPECT_EQ(result.refused[0].place, 2);
  EXPECT_CONTAINS(result.refused[0].reason, reason);
  EXPECT_EQ(chips_in(hand), chips);
}

TEST(Houses, ReplayNamesEachDepartureAndReviewSettlesIt) {
  const std::string showdown = "p1 sm AsAd, p3 sm KsKd, " + dry_board;
  expect_departure(told("13, 100, 100", "p3 cbr 10, p1 cbr 13, p2 cc, p3 cbr 40, p2 f, " + showdown), "does not reopen",
                   {26, -13, -13});
  expect_departure(told("13, 100, 100", "p3 cbr 10, p1 cbr 13, p2 cbr 18, p3 cbr 40, p2 f, " + showdown),
                   "minimum raise, to 21", {26, -18, -8});
  expect_departure(told("100, 100, 12", "p3 cbr 10, p1 f, p2 cbr 12, p3 f"), "minimum raise, to 18", {-1, 11, -10});
  expect_departure(told("100, 100, 12", "p3 cbr 12, p1 f, p2 cbr 100, p2 sm AsAd, p3 sm KsKd, " + dry_board),
                   "all the others are all-in", {-1, 13, -12});
}

const std::string checked_down_by_two = "d db 2c7d9h, p1 cc, p3 cc, d db Ts, p1 cc, p3 cc, d db 3s, p1 cc, p3 cc, ";

TEST(Houses, TheResultShowsThatAShortBlindLoweredThePrice) {
  const std::string actions = "p3 cc, p1 cc, " + checked_down_by_two + "p1 sm AsAd, p2 sm QsQd, p3 sm KsKd";
  EXPECT_EQ(chips_in(told("100, 7, 100", actions, "", "5, 10, 0")), (std::vector<double>{17, -7, -10}));
  expect_departure(told("100, 7, 100", actions, "finishing_stacks = [114, 0, 93]", "5, 10, 0"), "lowers the price",
                   {14, -7, -7});
}

TEST(Houses, OddChipsGoWhereTheFileSays) {
  // Three tie for 14 chips.
  const std::string actions =
      "p3 cbr 4, p4 cc, p1 cc, p2 f, p1 sm 2c3d, p3 sm 2d3c, p4 sm 2h3s, d db AsKdQh, d db Jc, d db Td";
  const auto paid = [&](std::string_view winnings) { return told("4, 9, 4, 4", actions, winnings, "1, 2, 0, 0"); };
  EXPECT_EQ(chips_in(paid("")), (std::vector<double>{1, -2, 1, 0}));
  expect_departure(paid("winnings = [6, 0, 4, 4]"), "odd chips", {2, -2, 0, 0});
  EXPECT_EQ(checked({paid("winnings = [10, 0, 2, 2]")}).mismatches, 1);
  EXPECT_EQ(checked({paid("winnings = [4, 2, 4, 4]")}).mismatches, 1);
}

TEST(Houses, TheStatedLeastBetRaisesAStraddle) {
  const ReplayResult result = checked({told("50, 50, 50, 50", "p4 cbr 6, p1 f, p2 f, p3 f", "", "1, 2, 4, 0")});
  EXPECT_EQ(result.totals.at("p4"), 7);
  EXPECT_CONTAINS(result.warnings.at(0), "straddle");
}

TEST(RecordedCards, MayComeOneAtATimeOrInPart) {
  const std::string deal = "d dh p1 As, d dh p2 Kh, d dh p3 X, d dh p1 Ad, d dh p2 X, d dh p3 X, ";
  EXPECT_EQ(chips_in(told(deep, deal + all_in + "p1 sm -, p2 sm XKc, d db Ks, d db 2c, d db 7d, d db 9h, d db 3s")),
            (std::vector<double>{-100, 100, 0}));
  EXPECT_EQ(checked({told(deep, "p3 cbr 6, p1 f, p2 f, p3 sm As")}).totals.at("p3"), 3);
  EXPECT_CONTAINS(checked({told(deep, deal + "p3 f, p1 f, p2 sm QsQd")}).refused.at(0).reason, "not the cards");
  EXPECT_CONTAINS(checked({told(deep, deal + all_in + "d db Kh2c7d")}).refused.at(0).reason, "Kh is repeated");
}

TEST(RecordedCards, EachBoardOfAnAllInHasAnEqualShare) {
  const std::string shown = "p1 sm AsAd, p2 sm KhKc, ";
  EXPECT_EQ(chips_in(told(deep, all_in + shown + dry_board + ", d db Ks4d8c, d db Jh, d db 5d")),
            (std::vector<double>{0, 0, 0}));
  const std::string on_the_turn = "p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db Ts, p1 cbr 98, p2 cc, " + shown;
  EXPECT_EQ(chips_in(told(deep, on_the_turn + "d db 3s, d db Ks, d db 4s", "winnings = [134, 66, 0]")),
            (std::vector<double>{34, -34, 0}));
  EXPECT_EQ(checked({told(deep, all_in + shown + dry_board + ", d db Ks4d8c")}).skipped, 1);
  EXPECT_EQ(checked({told(deep, "p3 f, p1 f, d db 2c7d9h")}).refusals, 1);
}

TEST(StatedResults, NameTheWinnerAmongHiddenHands) {
  const std::string hidden = all_in + dry_board;
  EXPECT_EQ(chips_in(told(deep, hidden, "winnings = [0, 197, 0]")), (std::vector<double>{-100, 100, 0}));
  EXPECT_EQ(reviewed({told(deep, hidden, "winnings = [0, 197, 0]")}).replayed.rake, 3);
  EXPECT_EQ(chips_in(told(deep, "d dh p1 AsAd, " + hidden, "finishing_stacks = [0, 200, 100]")),
            (std::vector<double>{-100, 100, 0}));
  for (const std::string_view unusable : {"", "winnings = [0, 0, 0]", "winnings = [0, 0, 200]", "winnings = [0, 9, 0]"})
    EXPECT_EQ(checked({told(deep, hidden, unusable)}).skipped, 1) << unusable;
}

TEST(StatedResults, AMismatchComparesLikeWithLike) {
  EXPECT_EQ(checked({told(deep, "p3 f, p1 f", "winnings = [0, 0, 0]")}).mismatches, 0);
  EXPECT_CONTAINS(checked({told(deep, "p3 f, p1 f", "winnings = [2, 0, 0]")}).listed_mismatches.at(0),
                  "says winnings of 2|0|0, and the rules give winnings of 0|2|0");
}

TEST(DamagedHands, NoneEndsTheFileOrTakesAnotherWithIt) {
  const std::vector<std::string> damaged{
      told(deep, "p3 cbr 3, p1 f, p2 f"), told(deep, "p3 jumps"), told("100, -5, 100", "p3 f"),
      told(deep, "p3 f, p1 f", "_a = ["), "antes = [0, 0]\n",     "variant = 'NT'\n",
      walk + "variant = 'FT'\n",          "what is this?\n"};
  for (const std::string& hand : damaged) {
    const ReplayResult result = checked({hand, walk, hand, walk});
    EXPECT_EQ(result.totals.at("p2"), 2) << hand;
    ASSERT_EQ(result.refused.size(), 2) << hand;
    EXPECT_EQ(result.refused[1].place, 3) << hand;
    const ReplayResult taken = reviewed({walk, hand}).replayed;
    EXPECT_EQ(taken.skipped, 1) << hand;
    EXPECT_EQ(taken.skipped_by_reason.size(), 1) << hand;
  }
  EXPECT_EQ(checked({"_a = '''\n" + walk, walk, walk}).hands, 2);
  EXPECT_ERROR(reviewed({replace_all(walk, "NT", "PO")}), "1 skipped, because the variant is 'PO'");
}

TEST(OwnHistories, AVeryLongHandIsReadBack) {
  const Rules rules = game_rules("no-limit", 2, 10'000);
  Betting betting(rules);
  while (betting.is_legal(Action::raise)) betting.apply(Action::raise);
  betting.apply(Action::fold);
  const PlayedHand hand{0, Dealer(rules, 1).cards(0), betting};
  for (const std::string name : {"h.log", "h.phhs"}) {
    const Scratch scratch;
    HandHistoryWriter writer(scratch.path(name), rules);
    EXPECT_ERROR(writer.write(hand, std::vector<std::string>{"a", std::string(1 << 24, 'b')}), "cannot hold");
    writer.write({0, {hand.cards.holes}, betting}, std::vector<std::string>{"a", "b"});
    writer.finish();
    EXPECT_GT(scratch.read(name).size(), 1 << 16);
    EXPECT_EQ(replay_hands(scratch.path(name)).hands, 1);
  }
}

TEST(OwnHistories, ARaiseThatNobodyCanCallIsACallToOtherReaders) {
  Rules rules = game_rules("no-limit", 3);
  rules.stacks = {5000, 300, 1000};
  const PlayedHand hand{0, Dealer(rules, 1).cards(0), Betting(rules, "r1000r2000f")};
  const std::string text = format_phh(hand, std::vector<std::string>{"a", "b", "c"});
  EXPECT_CONTAINS(text, "'p1 cc # ");
  std::string history;
  read_recorded_hands(Scratch().write("h.phh", text),
                      [&](const RecordedHand& read) { history = read.played.betting.history(); });
  EXPECT_EQ(history, "r1000r2000f///");
}

/// In chips, for a file of one hand.
double without_luck(const Review& result, std::size_t player) {
  return result.players.at(player).overall.adjusted_mbb.mean * 2 / 1000;
}

const std::string aces_against_kings = all_in + "p1 sm AsAd, p2 sm KhKc, d db 2c7d9h, d db Ks, d db 3s";

TEST(WithoutLuck, AnAllInBeforeTheFlopIsExact) {
  for (const std::uint64_t seed : {1, 2}) {
    const Review result = reviewed({told(deep, aces_against_kings)}, {.seed = seed});
    EXPECT_NEAR(without_luck(result, 0), 62.51, 0.005);  // aces have 81.255% against kings of the other suits
    EXPECT_NEAR(without_luck(result, 0) + without_luck(result, 1), 0, 1e-9);
  }
  const std::string all_known = told(deep, "d dh p1 AsAd, d dh p2 KhKc, d dh p3 5c6c, " + aces_against_kings);
  const Review result = reviewed({all_known});
  EXPECT_EQ(result.luck_removed, LuckRemoved::of_all_cards);
  EXPECT_NEAR(without_luck(result, 0) + without_luck(result, 1) + without_luck(result, 2), 0, 1e-9);
  EXPECT_EQ(without_luck(result, 0), without_luck(reviewed({all_known}, {.seed = 2}), 0));
}

TEST(WithoutLuck, EachSidePotHasItsOwnContenders) {
  // Of 42 rivers, two give the kings a set, and two the queens.
  const Review result = reviewed({told("100, 100, 10",
                                       "p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, p3 cc, d db 3s, p1 cbr 98, "
                                       "p2 cc, p3 cc, p1 sm KsKd, p2 sm QsQd, p3 sm AsAd, d db Qh")});
  EXPECT_NEAR(without_luck(result, 0), 30 * 2 / 42.0 + 180 * 40 / 42.0 - 100, 1e-9);
  EXPECT_NEAR(without_luck(result, 2), 30 * 38 / 42.0 - 10, 1e-9);
}

TEST(WithoutLuck, CardsThatAreKnownOnlyByShowingAreNotTheWholeDeal) {
  const Review result = reviewed({told(deep, aces_against_kings + ", p3 sm KdAh")});
  EXPECT_EQ(result.luck_removed, LuckRemoved::of_all_ins);
  EXPECT_NEAR(without_luck(result, 0), 62.51, 0.005);
}

TEST(WithoutLuck, OneHiddenAllInLeavesEveryHandAsItWasPlayed) {
  const std::vector<std::string> hidden{
      told(deep, all_in + dry_board + ", p1 sm AsAd, p2 sm"),
      told(deep, "d dh p1 AsAd, " + all_in + dry_board + ", p1 sm -, p2 sm Kh"),
      told(deep, "p3 cbr 100, p1 cc, p2 cc, " + dry_board + ", p1 sm AsAd, p2 sm KhKc, p3 sm"),
      told(deep, all_in + dry_board + ", p1 sm AsAd, p2 sm", "players = ['x', 'y', 'z']"),
      told(deep, all_in + dry_board)};
  for (const std::string& hand : hidden) {
    const Review result = reviewed({told(deep, aces_against_kings), hand, walk}, {.player = "p1"});
    EXPECT_EQ(result.luck_removed, LuckRemoved::none) << hand;
    EXPECT_EQ(result.players[0].overall.adjusted_mbb.mean, result.players[0].overall.mbb.mean);
    EXPECT_CONTAINS(result.warnings.at(0), "no result without luck");
  }
  const std::string mucked_on_the_river =
      told(deep, "p3 cc, p1 cc, p2 f, " + checked_down_by_two + "p1 sm AsAd, p3 sm");
  EXPECT_EQ(reviewed({told(deep, aces_against_kings), mucked_on_the_river}).luck_removed, LuckRemoved::of_all_ins);
}

TEST(WithoutLuck, TheIntervalHoldsZeroBetweenRandomHands) {
  for (const std::string name : {"faults/mucked-all-ins.phhs", "faults/shown-all-ins.phhs"}) {
    SKIP_WITHOUT(reference_path(name));
    EXPECT_FALSE(review(reference_path(name), {.player = "shover"}).players[0].overall.adjusted_mbb.significant());
  }
}

}  // namespace
}  // namespace alphapo::test
