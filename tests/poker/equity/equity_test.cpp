#include <map>
#include <numeric>

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <rapidcheck/gtest.h>

#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/cards/preflop_table.h"
#include "alphapo/poker/deck.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/equity/card_draw.h"
#include "alphapo/poker/equity/equity_methods.h"
#include "alphapo/poker/equity/hand_reel.h"
#include "alphapo/poker/equity/in_turn_dealer.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/odds.h"
#include "alphapo/poker/starting_hand.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

EquityQuery query_of(std::string_view ranges, std::string_view board = "", std::string_view dead = "") {
  EquityQuery query{.board = cards(board), .dead = cards(dead), .method = EquityMethod::exact};
  for (const std::string_view text : split_words(ranges)) query.ranges.push_back(parse_range(text));
  return query;
}

void expect_equities(const EquityQuery& query, const std::vector<double>& expected) {
  const EquityResult result = equity(query);
  for (std::size_t p = 0; p < expected.size(); ++p) EXPECT_NEAR(result.players.at(p).equity, expected[p], 5.1e-8);
}

// The expected values are OMPEval's.
TEST(Equity, MatchesKnownValues) {
  expect_equities(query_of("AhKh QsQd"), {0.4621446, 0.5378554});
  expect_equities(query_of("AhKh random"), {0.6704463, 0.3295537});
  expect_equities(query_of("AKs 22"), {0.4989332, 0.5010668});
  expect_equities(query_of("JJ+,AK TT+,AQs+"), {0.5228227, 0.4771773});
  expect_equities(query_of("22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+ random", "2c7dJh"), {0.6438848, 0.3561152});
  expect_equities(query_of("QQ+,AKs JJ,TT,AQs 76s,55"), {0.5790408, 0.2288013, 0.1921579});
  expect_equities(query_of("AsKs 7h7d QcJc", "Ts9s7c"), {0.2591362, 0.5681063, 0.1727575});
  expect_equities(query_of("KK AQs", "Qh8h2d", "Ah3c"), {0.8146918, 0.1853082});
  expect_equities(query_of("AdKc random", "Ah9s4s2d"), {0.8586627, 0.1413373});
  expect_equities(query_of("5h4h A2s+,KQo", "3h2cKsQd9h"), {0, 1});
  expect_equities(query_of("AsAh KsKh QsQh JsJh TsTh 9s9h"),
                  {0.3664505, 0.1808570, 0.1457693, 0.1183653, 0.0989765, 0.0895815});
}

TEST(ExhaustiveEquity, WideRangesMatchBeforeTheFlop) {
  expect_equities(query_of("22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+ random"), {0.6443867, 0.3556133});
}

TEST(ExhaustiveEquity, EveryStartingHandMatchesTheReference) {
  const std::string path = reference_path("preflop-equity.csv");
  SKIP_WITHOUT(path);
  const std::string text = read_file(path, 1 << 20);
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    const std::string name = starting_hand_name(hand);
    const double expected = std::stod(text.substr(text.find("\n" + name + ",") + name.size() + 2));
    EXPECT_NEAR(equity(query_of(name + " random")).players[0].equity, expected, 5.1e-7) << name;
    EXPECT_NEAR(preflop_chances(hand).equity(), expected, 5.1e-7) << name;
  }
}

TEST(ExhaustiveEquity, BuiltInPreflopTableIsTheComputedOne) {
  EXPECT_TRUE(preflop_table() == read_file(source_path("poker/builtin/preflop-wins.csv"), 1 << 20));
}

/// The plain twin: deals every hand and every board.
void deal_everything(const EquityProblem& problem, std::vector<CardSet> hands, CardSet used, double weight,
                     WinnerWeights& sum) {
  if (hands.size() < problem.players.size()) {
    hands.emplace_back();
    for (const WeightedHole& hand : problem.players[hands.size() - 1]) {
      hands.back() = hand.cards;
      if (!hand.cards.intersects(used)) deal_everything(problem, hands, used | hand.cards, weight * hand.weight, sum);
    }
    return;
  }
  for_each_combination(problem.live() - used, problem.cards_to_come(), [&](CardSet rest) {
    HandValue best;
    unsigned winners = 0;
    for (const CardSet hand : hands) best = std::max(best, evaluate(hand | problem.board | rest));
    for (std::size_t p = 0; p < hands.size(); ++p)
      winners |= evaluate(hands[p] | problem.board | rest) == best ? 1U << p : 0;
    sum[winners] += weight;
  });
}

/// Few live cards make flushes, ties and clashes common.
EquityProblem random_problem(std::uint64_t seed) {
  Rng rng(seed);
  Deck deck;
  EquityProblem problem{std::vector<HoleList>(2 + rng.below(3)), deck.draw(static_cast<int>(rng.below(6)), rng)};
  problem.dead = deck.draw(deck.left() - 18, rng);
  Deck safe(problem.live());
  for (HoleList& hands : problem.players) {
    hands.push_back({safe.draw(2, rng), 1});
    for (int i = 0; i < 3; ++i) {
      const CardSet hand = Deck(problem.live()).draw(2, rng);
      if (std::ranges::count(hands, hand, &WeightedHole::cards) == 0)
        hands.push_back({hand, 0.1 + 0.9 * rng.uniform()});
    }
  }
  return problem;
}

RC_GTEST_PROP(Equity, EveryExactMethodAgreesWithDealingEverything, (std::uint64_t seed)) {
  const EquityProblem problem = random_problem(seed);
  WinnerWeights expected(1U << problem.player_count());
  deal_everything(problem, {}, {}, 1, expected);
  const auto close = [](double a, double b) { return std::abs(a - b) < 1e-7; };
  RC_ASSERT(std::ranges::equal(count_matchups(problem, {}), expected, close));
  if (problem.player_count() == 2) RC_ASSERT(std::ranges::equal(sweep_boards(problem, {}), expected, close));
  if (problem.cards_to_come() <= 2) RC_ASSERT(std::ranges::equal(list_deals(problem, {}), expected, close));
}

/// The largest gap between the sampled and the exact equities, in standard errors.
double sampling_gap(EquityQuery query, std::int64_t samples) {
  const EquityResult exact = equity(query);
  query.method = EquityMethod::sampled;
  query.samples = samples;
  const EquityResult sampled = equity(query);
  double gap = 0;
  for (std::size_t p = 0; p < exact.players.size(); ++p) {
    const double error = sampled.players[p].standard_error + 1.0 / static_cast<double>(samples);
    gap = std::max(gap, std::abs(sampled.players[p].equity - exact.players[p].equity) / error);
  }
  return gap;
}

RC_GTEST_PROP(Equity, SamplingAgreesWithTheExactAnswer, (std::uint64_t seed)) {
  const EquityProblem problem = random_problem(seed);
  EquityQuery query{
      std::vector<Range>(problem.player_count()), problem.board, problem.dead, EquityMethod::exact, 1, seed};
  for (int p = 0; p < problem.player_count(); ++p) {
    for (const WeightedHole& hand : problem.players[p]) query.ranges[p].weights[hole_index(hand.cards)] = hand.weight;
  }
  if (seed % 2 == 0) query.ranges[0] = Range::random();
  RC_ASSERT(sampling_gap(query, 10'000) < 5);
}

TEST(Equity, SamplingStaysRightWhenRangesAlmostAlwaysClash) {
  EXPECT_LT(sampling_gap(query_of("AA,KK:0.001 AA,QQ:0.0005 AA,AKs,72s:0.002 AA,55:0.001", "5c6d7h"), 50'000), 4);
  EquityQuery crowded = query_of("66+ 66+ 66+ 66+ 66+ 66+ 66+ 66+ 66+", "", "6c7c8c9cTcJcQcKcAc");
  crowded.method = EquityMethod::sampled;
  crowded.samples = 20'000;
  for (const PlayerEquity& player : equity(crowded).players)
    EXPECT_NEAR(player.equity, 1.0 / 9, 4 * player.standard_error);
}

constexpr std::string_view narrow_ranges = "22+,A2s+,ATo+ 55+,KTs+,QJs 77+,AJo+ T9s,98s,66+";

/// The root mean square, over many seeds, of the first player's error in standard errors. It is 1 if they are honest.
double error_in_standard_errors(EquityQuery query, double truth, std::int64_t samples = 2000) {
  constexpr int seeds = 100;
  query.method = EquityMethod::sampled;
  query.samples = samples;
  double squares = 0;
  for (query.seed = 1; query.seed <= seeds; ++query.seed) {
    const PlayerEquity player = equity(query, {.threads = 1}).players[0];
    squares += std::pow((player.equity - truth) / player.standard_error, 2);
  }
  return std::sqrt(squares / seeds);
}

// The truth is OMPEval's.
TEST(Equity, StandardErrorsOfIndependentDrawsAreHonest) {
  EXPECT_NEAR(error_in_standard_errors(query_of("QQ+,AKs JJ,TT,AQs 76s,55"), 0.5790408), 1, 0.25);
}

// On a river, the hands alone decide, so any correlation among the places of a window would show in full.
TEST(ExhaustiveEquity, StandardErrorsOfReelsAreHonest) {
  for (const char* const ranges : {"TT+,AQs+ 88+,AJs+,KQs", "TT+,AQs+:0.3 88+:0.1,AJs+,KQs JJ+,AK 99+,AQ+:0.5"}) {
    const EquityQuery query = query_of(ranges, "Kd8s7h3c2d");
    EXPECT_NEAR(error_in_standard_errors(query, equity(query).players[0].equity, 100'000), 1, 0.2) << ranges;
  }
}

TEST(Equity, ReelsAgreeWithTheExactAnswer) {
  EXPECT_LT(sampling_gap(query_of("TT+,AQs+ 88+,AJs+,KQs JJ+,AK", "2c7dJh"), 200'000), 4);
  EXPECT_LT(sampling_gap(query_of("TT+:0.2,AQs+ 88+,AJs+:0.01,KQs JJ+,AK:0.6 random", "2c7dJhQs9s"), 200'000), 4);
  EXPECT_LT(sampling_gap(query_of("AA,KK:0.001 AA,QQ:0.0005 AA,AKs,72s:0.002 AA,55:0.001", "5c6d7h"), 100'000), 4);
}

TEST(ExhaustiveEquity, SeveralReelsGiveAlikePlayersAlikeShares) {
  for (const char* const range : {"99+,AJs+,AQo+", "99+:0.4,AJs+,AQo+:0.05"}) {
    const EquityQuery query{.ranges = std::vector<Range>(6, parse_range(range)), .method = EquityMethod::sampled};
    for (const PlayerEquity& player : equity(query).players)
      EXPECT_NEAR(player.equity, 1.0 / 6, 4 * player.standard_error) << range;
  }
}

TEST(HandReel, EveryVectorUnitFindsThePlacesThatFit) {
  Rng rng(1);
  std::array<std::array<CardSet, HandReel::window>, 3> reels;
  std::uint64_t expected = 0;
  for (std::size_t place = 0; place < HandReel::window; ++place) {
    CardSet all;
    for (auto& reel : reels) all |= reel[place] = Deck().draw(4, rng);
    if (all.size() == 12) expected |= std::uint64_t{1} << place;
  }
  const std::array<const CardSet*, 3> windows{reels[0].data(), reels[1].data(), reels[2].data()};
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(find_fits(windows), expected) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(ExhaustiveEquity, StandardErrorsOfWeightedDealsAreHonest) {
  EXPECT_NEAR(error_in_standard_errors(query_of("5% 5% 5% 5% 5% 5% 5% 5% 5%"), 1.0 / 9), 1, 0.25);
}

TEST(ExhaustiveEquity, SamplesOfNarrowRangesAgreeWithTheExactAnswer) {
  EXPECT_LT(sampling_gap(query_of(narrow_ranges, "2c7dJh9s"), 5'000'000), 4);
}

TEST(CardDraw, EveryThreeDrawsInARowAreEquallyLikely) {
  constexpr int triples = 5 * 5 * 5;
  constexpr int expected = 400;
  std::vector<CardSet> drawn(std::size_t{3} * triples * expected);
  Rng rng(1);
  CardDraw(cards("2c3d4h5s6c"), 1).fill(rng, drawn);
  std::map<std::array<std::uint64_t, 3>, int> counts;
  for (std::size_t i = 0; i < drawn.size(); i += 3)
    ++counts[{drawn[i].bits(), drawn[i + 1].bits(), drawn[i + 2].bits()}];
  EXPECT_EQ(counts.size(), std::size_t{triples});
  for (const auto& entry : counts) EXPECT_NEAR(entry.second, expected, 4.5 * std::sqrt(expected));
}

/// Expects the mean weight with which each of the second player's hands is dealt to be that of all the deals it is in.
void expect_unbiased_weights(const HoleList& first, const HoleList& second) {
  constexpr int deals = 400'000;
  const InTurnDealer dealer(std::array{first, second});
  std::array<double, hole_count> sums{}, squares{};
  Rng rng(1);
  for (int i = 0; i < deals; ++i) {
    std::array<CardSet, 2> hands;
    const double weight = dealer.deal(rng, hands);
    if (weight == 0) continue;
    ASSERT_FALSE(hands[0].intersects(hands[1]));
    sums[hole_index(hands[1])] += weight;
    squares[hole_index(hands[1])] += weight * weight;
  }
  for (const WeightedHole& hand : second) {
    double expected = 0;
    for (const WeightedHole& other : first)
      expected += other.cards.intersects(hand.cards) ? 0 : other.weight * hand.weight;
    const int hole = hole_index(hand.cards);
    EXPECT_NEAR(sums[hole] / deals, expected, 5 * std::sqrt(squares[hole]) / deals) << to_string(hand.cards);
  }
}

TEST(InTurnDealer, WeightsUndoTheBiasOfDealingInTurn) {
  Rng rng(1);
  HoleList even, uneven, ever_lighter;
  for_each_combination(cards("AsAhAdAcKsKhKdKcQsQhQdQcJsJhJdJcTsTh"), 2, [&](CardSet hand) {
    even.push_back({hand, 1});
    uneven.push_back({hand, 0.1 + 0.9 * rng.uniform()});
    ever_lighter.push_back({hand, std::pow(0.5, ever_lighter.size())});
  });
  expect_unbiased_weights(even, even);
  expect_unbiased_weights(uneven, uneven);
  expect_unbiased_weights(ever_lighter, uneven);
  expect_unbiased_weights({{cards("AsAh"), 1}, {cards("KsKh"), 0.3}}, {{cards("AsQd"), 1}, {cards("AhJd"), 0.7}});
}

TEST(Equity, ThreadsDoNotChangeASample) {
  EquityQuery query = query_of("AK,QQ:0.3 random 22+");
  query.method = EquityMethod::sampled;
  query.samples = 100'000;
  EXPECT_EQ(equity(query, {.threads = 1}).players[0].equity, equity(query, {.threads = 3}).players[0].equity);
}

TEST(Equity, ImpossibleInputIsNamed) {
  EXPECT_ERROR(equity(query_of("AA KK", "AsAhAd")), "player 1's range is blocked");
  EXPECT_ERROR(equity(query_of("AA AA KK AA")), "players 1, 2, 4 block each other");
  EXPECT_ERROR(equity(query_of("A2+,K2+ A2+,K2+ A2+,K2+ A2+,K2+ A2+,K2+ A2+,K2+ A2+,K2+ A2+,K2+ A2+,K2+")),
               "block each other");
  EXPECT_ERROR(equity(query_of("AsAh,KsKh AsKs,AhKh")), "no way to deal");
  EXPECT_ERROR(equity(query_of("AA KK", "2c", "2c")), "2c is repeated");
  EXPECT_ERROR(equity(query_of("random random random random random")), "more than a day");
  EXPECT_ERROR(equity({.ranges = {Range::random(), Range::random()}, .dead = CardSet::from_bits(~0xffULL)}),
               "too few cards");
}

TEST(Odds, ABoardThatPlaysSplitsThePotEvenly) {
  const Odds result = odds({.hole = cards("2c3d"), .board = cards("AsKsQsJsTs"), .opponents = 3, .samples = 1000});
  EXPECT_DOUBLE_EQ(result.strength.equity, 0.25);
  EXPECT_DOUBLE_EQ(result.strength.tie, 1);
}

TEST(Odds, CountsClassesAndOutsAsPlayersDo) {
  EXPECT_DOUBLE_EQ(final_class_chances(cards("AhKhQh7h2c"))[index_of(HandClass::flush)], 377.0 / 1081);
  EXPECT_EQ(find_outs(cards("AhKh"), cards("Qh7h2c")).size(), 15U);  // nine hearts and six overcards
  EXPECT_EQ(find_outs(cards("AsKd"), cards("Kh7c2d")).size(), 5U);
  EXPECT_EQ(find_outs(cards("7s7d"), cards("Kh7c2d")).size(), 7U);
}

TEST(Odds, PotOddsMatchTheWorkedExample) {
  EXPECT_DOUBLE_EQ(break_even(100, 20), 1.0 / 6);
  EXPECT_NEAR(call_value(9.0 / 46, 120, 20), 7.39, 0.005);
}

}  // namespace
}  // namespace alphapo::test
