#include <numeric>

#include "alphapo/bot/consult.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/match.h"
#include "alphapo/eval/replay.h"
#include "alphapo/tests/support/games.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// Any legal action, with the least raise, the most, or one between.
class Erratic final : public Bot {
 public:
  BotTraits traits() const override { return {.seats = max_seats, .any_structure = true}; }

  ActionMix act(const View& view) override {
    const LegalMoves legal = view.betting.legal();
    const double fold = legal.fold ? 0.25 : 0;
    const double raise = legal.raise ? 0.25 : 0;
    return {fold, 1 - fold - raise, raise};
  }

  RaiseSizes raise_sizes(const View& view) override {
    const LegalMoves legal = view.betting.legal();
    const int between = legal.min_raise_to + (legal.max_raise_to - legal.min_raise_to) / 7;
    return {{legal.min_raise_to, 0.5}, {between, 0.25}, {legal.max_raise_to, 0.25}};
  }
};

std::vector<PlayedHand> erratic_hands(const Rules& rules, std::uint64_t seed) {
  std::vector<PlayedHand> hands;
  MatchSettings settings{.rules = rules, .hands = 30, .duplicate = false, .seed = seed};
  settings.on_played_hand = [&](const PlayedHand& hand, int /*seat*/) { hands.push_back(hand); };
  const Player erratic{"erratic", [] { return std::make_unique<Erratic>(); }};
  EXPECT_EQ(play_match(std::vector(rules.seats(), erratic), settings, {.threads = 1}).failure, std::nullopt);
  return hands;
}

std::vector<Player> players(const std::vector<std::string>& names, const Rules& rules) {
  std::vector<Player> seated;
  seated.reserve(names.size());
  for (const std::string& name : names) seated.push_back(BotRegistry::builtin().player(name, {rules}));
  return seated;
}

void expect_to_read_back(const std::vector<PlayedHand>& hands, const std::string& file_name) {
  const Scratch scratch;
  const Rules& rules = hands[0].betting.rules();
  std::vector<std::string> names(rules.seats());
  for (int seat = 0; seat < rules.seats(); ++seat) names[seat] = "Zoë" + std::to_string(seat);
  HandHistoryWriter writer(scratch.path(file_name), rules);
  for (const PlayedHand& hand : hands) writer.write(hand, names);
  writer.finish();

  std::size_t count = 0;
  const ReplayResult result = replay_hands(scratch.path(file_name), [&](const RecordedHand& read) {
    const PlayedHand& written = hands.at(count++);
    EXPECT_EQ(read.played.betting.history(), written.betting.history());
    EXPECT_EQ(read.played.payoffs, written.payoffs);
    EXPECT_EQ(read.names, names);
  });
  EXPECT_EQ(count, hands.size());
  EXPECT_EQ(result.mismatches, 0);
  EXPECT_EQ(result.rake, 0);
}

TEST(AnyTable, EveryHandEndsAndNobodyWinsOrLosesMoreThanIsAtStake) {
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    const Rules rules = random_game(rng);
    for (const PlayedHand& hand : erratic_hands(rules, seed)) {
      ASSERT_TRUE(hand.betting.finished());
      ASSERT_EQ(std::reduce(hand.payoffs.begin(), hand.payoffs.end()), 0);
      for (int seat = 0; seat < rules.seats(); ++seat) {
        int matched = std::reduce(rules.antes.begin(), rules.antes.end());
        for (int other = 0; other < rules.seats(); ++other)
          matched += other == seat ? 0 : std::min(rules.stacks[seat], rules.stacks[other]);
        ASSERT_GE(hand.payoffs[seat], -rules.stacks[seat]);
        ASSERT_LE(hand.payoffs[seat], hand.betting.is_in(seat) ? matched : 0);
      }
    }
  }
}

TEST(AnyTable, WhatWeWriteWeReadBack) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    const Rules rules = random_game(rng);
    const std::vector<PlayedHand> hands = erratic_hands(rules, seed);
    expect_to_read_back(hands, "hands.phhs");
    if (rules.ante == 0 && rules.antes.empty() && rules.seats() < 4) expect_to_read_back(hands, "hands.log");
  }
}

TEST(AnyTable, TheThinkingBotsPlayLegallyInEveryGame) {
  const std::vector<std::string> bots{"shark:samples=20", "beliefs", "alphapo", "alphapo:adapt=true", "uniform"};
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    Rng rng(seed);
    const Rules rules = random_game(rng);
    std::vector<std::string> names(rules.seats());
    for (std::size_t seat = 0; seat < names.size(); ++seat) names[seat] = bots[(seed + seat) % bots.size()];
    if (rules.seats() == 2) names[0] = "bayes";
    const MatchSettings settings{.rules = rules, .hands = 10, .duplicate = false, .seed = seed};
    EXPECT_EQ(play_match(players(names, rules), settings).failure, std::nullopt) << seed;
  }
}

TEST(AnyTable, FoldersLoseJustTheBlindsToARaiser) {
  // Whoever folds first, the raiser takes both blinds, except in the big blind, where it wins the small one unopposed.
  // In the small blind it wins the big one. So it makes 4 * 150 + 100 + 50 chips a round of six hands.
  const Rules rules = game_rules("no-limit", 6);
  const MatchResult result =
      play_match(players({"raise", "fold", "fold", "fold", "fold", "fold"}, rules), {.rules = rules, .hands = 61});
  EXPECT_EQ(result.hands, 66);
  EXPECT_NEAR(result.players[0].mbb.mean, 1250, 1e-9);
  EXPECT_NEAR(result.players[3].mbb.mean, -250, 1e-9);
}

TEST(AnyTable, MoreOpponentsLowerSharksChance) {
  // Aces win 85.2% against one random hand, and 49.2% against five.
  for (const auto& [seats, chance] : {std::pair(2, 0.852), std::pair(6, 0.492)}) {
    const Rules rules = game_rules("no-limit", seats);
    const Betting betting(rules);
    const auto shark = players({"shark:samples=50000"}, rules)[0].make();
    const Advice advice = consult(*shark, {betting.to_act(), cards("AsAh"), {}, betting});
    EXPECT_NEAR(advice.explanation.win_chance.value_or(0), chance, 0.008);
    EXPECT_CONTAINS(advice.explanation.rule, "% of the pot");
  }
}

TEST(ExhaustiveAnyTable, TheThinkingBotsEachWinAtASixSeatTable) {
  const Rules rules = game_rules("no-limit", 6);
  const MatchResult result = play_match(players({"shark", "beliefs", "alphapo", "call", "random", "fold"}, rules),
                                        {.rules = rules, .hands = 12'000, .seed = 77});
  for (int bot = 0; bot < 3; ++bot) EXPECT_GT(result.players[bot].mbb.mean, result.players[bot].mbb.ci95) << bot;
}

}  // namespace
}  // namespace alphapo::test
