#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "alphapo/poker/deal.h"
#include "alphapo/poker/games.h"
#include "alphapo/poker/pots.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(ContinueFold, EachStreetHasItsPrice) {
  const Rules rules = preset_rules("continue-fold");
  EXPECT_EQ(Betting(rules, "f").payoff(1), 1);
  EXPECT_EQ(Betting(rules, "cf").payoff(1), -1);
  EXPECT_EQ(Betting(rules, "cc/cc/cf").payoff(1), -3);
  EXPECT_EQ(Betting(rules, "cc/cc/cc/f").payoff(1), 5);
  EXPECT_EQ(Betting(rules, "cc/cc/cc/cc").payoff(1, evaluate(cards("AsAd")), evaluate(cards("KsKd"))), 7);
  EXPECT_ERROR(Betting(rules, "r"), "no more raises");
}

struct TreeCounts {
  std::array<int, 4> decisions{};
  int showdowns = 0;
  int largest_loss = 0;

  void walk(const Betting& state) {
    showdowns += state.showdown() ? 1 : 0;
    largest_loss = std::max(largest_loss, state.committed(0));
    decisions[state.street()] += state.finished() ? 0 : 1;
    for (const Action action : all_actions) {
      if (state.is_legal(action)) walk(state.after(action));
    }
  }
};

TEST(Limit, TreeHasThePublishedSize) {
  const Rules rules = preset_rules("limit");
  TreeCounts counts;
  counts.walk(Betting(rules));
  EXPECT_EQ(counts.decisions, (std::array{8, 70, 630, 5670}));
  EXPECT_EQ(counts.showdowns, 5103);
  EXPECT_EQ(counts.largest_loss, 240);
  EXPECT_EQ(rules.largest_loss(), 240);
}

TEST(Presets, HaveTheirSourcesStakes) {
  EXPECT_EQ(preset_rules("thesis").largest_loss(), 10 + 30 + 30 + 80 + 80);
  EXPECT_EQ(preset_rules("leduc").largest_loss(), 13);
  EXPECT_EQ(preset_rules("leduc").deck(), cards("QhQsKhKsAhAs"));
  EXPECT_EQ(preset_rules("kuhn").largest_loss(), 2);
}

TEST(Limit, ABadHistoryIsNamed) {
  const Rules rules = preset_rules("limit");
  EXPECT_EQ(Betting(rules, "rccr").history(), "rc/cr");
  EXPECT_ERROR(Betting(rules, "cf"), "checking is free");
  EXPECT_ERROR(Betting(rules, "rrrr"), "no more raises");
  EXPECT_ERROR(Betting(rules, "r/c"), "no new round");
  EXPECT_ERROR(Betting(rules, "rcc/c"), "'/' must come next");
  EXPECT_ERROR(Betting(rules, "fc"), "the hand is over");
}

/// Hold'em with blinds of 5 and 10, at which each seat has its own stack. With three seats or more, seat 0 is the small
/// blind and seat 2 opens. Amounts in a history are a player's total for the hand.
Rules big_bet_table(Structure structure, const std::vector<int>& stacks) {
  Rules rules = game_rules("limit", static_cast<int>(stacks.size()));
  rules.structure = structure;
  rules.stacks = stacks;
  for (Street& street : rules.streets) {
    street.bet_size = 10;
    street.max_raises = Street::no_cap;
  }
  rules.validate();
  return rules;
}

Rules no_limit_table(const std::vector<int>& stacks) { return big_bet_table(Structure::no_limit, stacks); }
Rules pot_limit_table(const std::vector<int>& stacks) { return big_bet_table(Structure::pot_limit, stacks); }

/// The least and the most that the seat to act may raise to.
std::pair<int, int> raise_span(const Rules& rules, std::string_view history) {
  const LegalMoves legal = Betting(rules, history).legal();
  return {legal.min_raise_to, legal.max_raise_to};
}

constexpr std::pair<int, int> no_raise{0, 0};

/// What each seat wins when the seats finish in these places, of which 1 is the best.
BySeat<double> payoffs_by_place(const Betting& betting, const std::vector<int>& places) {
  constexpr std::array pairs{"AsAh", "KsKh", "QsQh", "JsJh"};
  BySeat<HandValue> values{};
  for (std::size_t seat = 0; seat < places.size(); ++seat) values[seat] = evaluate(cards(pairs.at(places[seat] - 1)));
  EXPECT_TRUE(betting.finished());
  return Pots(betting).payoffs(values);
}

TEST(NoLimit, ARaiseAddsAtLeastTheLargestRaiseOfItsStreet) {
  const Rules rules = no_limit_table({700, 700, 700});
  EXPECT_EQ(raise_span(rules, ""), std::pair(20, 700));
  EXPECT_EQ(raise_span(rules, "r35"), std::pair(35 + 25, 700));
  EXPECT_EQ(raise_span(rules, "r35r60"), std::pair(60 + 25, 700));
  EXPECT_EQ(raise_span(rules, "r35r60r170"), std::pair(170 + 110, 700));
  EXPECT_ERROR(Betting(rules, "r19"), "below the least raise");
  EXPECT_ERROR(Betting(rules, "r35r59"), "below the least raise");
}

TEST(NoLimit, EachStreetStartsAgainFromTheBigBlind) {
  const Rules rules = no_limit_table({700, 700, 700});
  EXPECT_EQ(raise_span(rules, "r90cc/"), std::pair(90 + 10, 700));
  EXPECT_EQ(raise_span(rules, "r90cc/r113"), std::pair(113 + 23, 700));
}

TEST(NoLimit, NobodyBetsMoreThanTheirStack) {
  const Rules rules = no_limit_table({120, 700, 700});
  EXPECT_TRUE(Betting(rules, "r90cc/r120").is_all_in(0));
  EXPECT_ERROR(Betting(rules, "r90cc/r121"), "more than the player's stack");
  EXPECT_EQ(Betting(rules, "r300").to_call(), 120 - 5);
  EXPECT_EQ(raise_span(rules, "r300"), no_raise);
}

TEST(NoLimit, AStackTooShortForAFullRaiseMayOnlyRaiseAllIn) {
  const Rules rules = no_limit_table({55, 700, 700});
  EXPECT_EQ(raise_span(rules, "r40"), std::pair(55, 55));
  EXPECT_ERROR(Betting(rules, "r40r54"), "below the least raise");
}

TEST(NoLimit, AShortAllInReopensNothingForThoseWhoHaveActed) {
  // Seat 2 raises by 30, seat 3 calls, and the small blind's all-in adds 29.
  const Rules rules = no_limit_table({69, 700, 700, 700});
  EXPECT_EQ(raise_span(rules, "r40cr69"), std::pair(69 + 30, 700));  // the big blind has yet to speak
  EXPECT_EQ(raise_span(rules, "r40cr69c"), no_raise);
  EXPECT_EQ(raise_span(rules, "r40cr69cc"), no_raise);
  EXPECT_EQ(Betting(rules, "r40cr69c").to_call(), 29);
  EXPECT_ERROR(Betting(rules, "r40cr69cr200"), "does not reopen");
  EXPECT_EQ(raise_span(rules, "r40cr69r99"), std::pair(99 + 30, 700));  // a full raise on top does reopen it
}

TEST(NoLimit, AnAllInOfExactlyAFullRaiseReopensTheBetting) {
  EXPECT_EQ(raise_span(no_limit_table({70, 700, 700, 700}), "r40cr70c"), std::pair(70 + 30, 700));
}

TEST(NoLimit, TwoShortAllInsReopenTheBettingOnceTheyAddUpToAFullRaise) {
  // Seat 2 raises by 30, and the next two seats go all-in for 12 more, and then for 18 or 17 more.
  EXPECT_EQ(raise_span(no_limit_table({700, 700, 700, 52, 70}), "r40r52r70cc"), std::pair(70 + 30, 700));
  EXPECT_EQ(raise_span(no_limit_table({700, 700, 700, 52, 69}), "r40r52r69cc"), no_raise);
}

TEST(NoLimit, APlayerWhoCalledBetweenTwoShortAllInsCountsOnlyTheSecond) {
  const Rules rules = no_limit_table({700, 700, 700, 52, 700, 70});
  EXPECT_EQ(raise_span(rules, "r40r52cr70ff"), std::pair(70 + 30, 700));  // seat 2 faces 30 more
  EXPECT_EQ(Betting(rules, "r40r52cr70ffc").to_act(), 4);
  EXPECT_EQ(raise_span(rules, "r40r52cr70ffc"), no_raise);  // and seat 4 only 18
}

TEST(NoLimit, NobodyRaisesWhenAllTheOthersAreAllIn) {
  const Rules rules = no_limit_table({700, 700, 80});
  EXPECT_EQ(raise_span(rules, "r80f"), no_raise);
  const Betting called(rules, "r80fc");
  EXPECT_TRUE(called.showdown());
  EXPECT_EQ(called.street(), 3);
}

TEST(NoLimit, AShortBigBlindDoesNotLowerThePrice) {
  const Rules rules = no_limit_table({700, 4, 700});
  EXPECT_EQ(Betting(rules).to_call(), 10);
  EXPECT_EQ(raise_span(rules, ""), std::pair(20, 700));
  // The big blind can win 4 from each. The others play for the 6 more that each of them put in.
  EXPECT_EQ(payoffs_by_place(Betting(rules, "cc/cc/cc/cc"), {3, 1, 2}), (BySeat<double>{-10, 8, 2}));
}

TEST(NoLimit, ASmallBlindWhoIsAllInIsPassedOver) {
  const Rules rules = no_limit_table({3, 700, 700});
  EXPECT_EQ(Betting(rules, "c").to_act(), 1);
  EXPECT_EQ(Betting(rules, "cc/").to_act(), 1);
  EXPECT_EQ(payoffs_by_place(Betting(rules, "cc/cc/cc/cc"), {1, 2, 3}), (BySeat<double>{6, 4, -10}));
}

TEST(NoLimit, TheBigBlindMayRaiseAPotThatWasOnlyCalled) {
  const Rules rules = no_limit_table({700, 700, 700});
  const Betting betting(rules, "cc");
  EXPECT_EQ(betting.to_act(), 1);
  EXPECT_FALSE(betting.legal().fold);
  EXPECT_EQ(raise_span(rules, "cc"), std::pair(20, 700));
}

TEST(NoLimit, HeadsUpTheButtonPostsTheSmallBlindAndActsFirstOnlyBeforeTheFlop) {
  const Rules rules = game_rules("no-limit");
  constexpr int big_blind = 0;
  constexpr int button = 1;
  EXPECT_EQ(Betting(rules).committed(button), 50);
  EXPECT_EQ(Betting(rules).to_act(), button);
  for (const char* const history : {"c", "cc/", "cc/cc/", "cc/cc/cc/"})
    EXPECT_EQ(Betting(rules, history).to_act(), big_blind) << history;
}

TEST(NoLimit, AtALargerTableTheSmallBlindActsFirstAfterTheFlop) {
  const Rules rules = game_rules("no-limit", 6);
  EXPECT_EQ(Betting(rules).to_act(), 2);
  EXPECT_EQ(Betting(rules, "cfffcc/").to_act(), 0);
  EXPECT_EQ(Betting(rules, "cffffc/").to_act(), 1);  // unless it has folded
}

TEST(PotLimit, TheMostIsTheCallAndThenThePot) {
  const Rules rules = pot_limit_table({700, 700, 700});
  EXPECT_EQ(raise_span(rules, ""), std::pair(20, 10 + 25));             // 5 + 10 + 10
  EXPECT_EQ(raise_span(rules, "r35"), std::pair(60, 35 + 80));          // 35 + 10 + 35
  EXPECT_EQ(raise_span(rules, "r35r115"), std::pair(195, 115 + 265));   // 115 + 115 + 35
  EXPECT_EQ(raise_span(rules, "r35cc/"), std::pair(45, 35 + 105));      // three times 35
  EXPECT_EQ(raise_span(rules, "r35cc/r95"), std::pair(155, 95 + 225));  // 95 + 95 + 35
  EXPECT_ERROR(Betting(rules, "r36"), "above the limit");
}

TEST(PotLimit, AStackBelowThePotIsTheMost) {
  EXPECT_EQ(raise_span(pot_limit_table({90, 700, 700}), "r35"), std::pair(60, 90));
}

TEST(PotLimit, AShortAllInCountsInThePotButReopensNothing) {
  const Rules rules = pot_limit_table({50, 700, 700});
  EXPECT_EQ(raise_span(rules, "r35r50"), std::pair(50 + 25, 50 + 135));  // 50 + 50 + 35
  EXPECT_EQ(raise_span(rules, "r35r50c"), no_raise);
}

TEST(SidePots, EachAllInWinsOnlyFromThoseItMatched) {
  // The pots are 4 * 30, 3 * 50 and 2 * 120, and seat 2 gets 300 back.
  const Rules rules = no_limit_table({30, 80, 500, 200});
  const Betting betting(rules, "r500ccc");
  EXPECT_EQ(payoffs_by_place(betting, {1, 2, 4, 3}), (BySeat<double>{90, 70, -200, 40}));
  EXPECT_EQ(payoffs_by_place(betting, {2, 1, 3, 4}), (BySeat<double>{-30, 190, 40, -200}));
  EXPECT_EQ(payoffs_by_place(betting, {1, 3, 4, 1}), (BySeat<double>{30, -80, -200, 250}));
}

TEST(SidePots, AnAllInKeepsItsClaimWhenTheOthersBetOn) {
  // The main pot is 3 * 40. Seat 2 folds on the turn, and leaves 60 in the side pot.
  const Rules rules = no_limit_table({40, 700, 700});
  const Betting betting(rules, "r40cc/r100c/r300f");
  EXPECT_TRUE(betting.showdown());
  EXPECT_EQ(payoffs_by_place(betting, {2, 3, 1}), (BySeat<double>{80, 20, -100}));
}

TEST(SidePots, AFoldedBlindIsCutBetweenThePots) {
  // The big blind leaves 7 in the main pot, which is 4 * 7, and 3 in the side pot, which is 3 + 2 * 53.
  const Rules rules = no_limit_table({60, 700, 700, 7});
  EXPECT_EQ(payoffs_by_place(Betting(rules, "r90ccf"), {2, 1, 3, 1}), (BySeat<double>{49, -10, -60, 21}));
}

TEST(OddChips, GoOneEachToTheWinnersNearestTheButtonsLeft) {
  // Three share 3 * 20 + 5, which is 21 each and 2 over.
  const Rules rules = no_limit_table({700, 700, 700, 700});
  EXPECT_EQ(payoffs_by_place(Betting(rules, "r20cfc/ccc/ccc/ccc"), {1, 1, 1, 1}), (BySeat<double>{-5, 2, 2, 1}));
}

TEST(OddChips, AreGivenOutPotByPot) {
  // The pots are 5 * 21, 4 * 4 and 3 * 5. Seat 2 gets the odd chip of two, though their sum would split evenly.
  const Rules rules = no_limit_table({21, 25, 30, 30, 30});
  EXPECT_EQ(payoffs_by_place(Betting(rules, "r30cccc"), {2, 2, 1, 1, 2}), (BySeat<double>{-21, -25, 39, 37, -30}));
}

RC_GTEST_PROP(EveryPreset, HandsEndConserveChipsAndRefuseIllegalActions, (std::uint64_t seed)) {
  for (const std::string& name : preset_names()) {
    const Rules rules = preset_rules(name);
    Rng rng(seed);
    Betting betting(rules);
    for (int tries = 0; tries < 1000 && !betting.finished(); ++tries) {
      const Action action = all_actions[rng.below(3)];
      const Betting before = betting;
      RC_ASSERT(error_of([&] { betting.apply(action); }).empty() == before.is_legal(action));
      RC_ASSERT((betting.history() != before.history()) == before.is_legal(action));
    }
    RC_ASSERT(betting.finished());
    const Deal deal = Dealer(rules, seed).deal(0);
    const HandValue a = evaluate(deal.holes[0].set() | deal.board.set()),
                    b = evaluate(deal.holes[1].set() | deal.board.set());
    RC_ASSERT(betting.payoff(0, a, b) + betting.payoff(1, b, a) == 0);
    RC_ASSERT(betting.payoff(0, a, b) >= -betting.committed(0));
    RC_ASSERT(!betting.showdown() || betting.committed(0) == betting.committed(1));
  }
}

Rules at_house(Rules rules, HouseRules house) {
  rules.house = house;
  return rules;
}

TEST(AcpcHouse, AShortAllInReopensAndLowersTheLeastRaise) {
  // The dealer's least total is the largest of "twice a raise's total, less the price before it".
  const Rules ours = no_limit_table({45, 700, 700});
  const Rules dealers = at_house(ours, HouseRules::acpc());
  EXPECT_EQ(raise_span(ours, "r40r45"), std::pair(75, 700));
  EXPECT_EQ(raise_span(dealers, "r40r45"), std::pair(2 * 40 - 10, 700));
  EXPECT_EQ(raise_span(ours, "r40r45c"), no_raise);
  EXPECT_EQ(raise_span(dealers, "r40r45c"), std::pair(70, 700));
  EXPECT_EQ(raise_span(dealers, "r40r45r70"), std::pair(2 * 70 - 45, 700));
}

TEST(AcpcHouse, TheBigBlindChecksBehindAnAllInCall) {
  const Rules ours = no_limit_table({700, 700, 10});
  const Rules dealers = at_house(ours, HouseRules::acpc());
  EXPECT_TRUE(Betting(ours, "cf").finished());
  EXPECT_EQ(Betting(dealers, "cf").to_act(), 1);
  EXPECT_EQ(Betting(dealers, "cfc").history(), "cfc///");
}

TEST(AcpcHouse, ARaiseIsTakenFromAPlayerWhoCanOnlyCall) {
  Rules ours = game_rules("limit", 3);
  ours.stacks = {15, 700, 700};
  const Rules dealers = at_house(ours, HouseRules::acpc());
  EXPECT_ERROR(Betting(ours, "rr"), "too few chips");
  EXPECT_FALSE(Betting(dealers, "r").is_legal(Action::raise));
  EXPECT_EQ(Betting(dealers, "rrc").to_call(), 0);
  EXPECT_EQ(Betting(dealers, "rrcc").pot(), 3 * 15);  // the opener takes 5 back
  EXPECT_EQ(Betting(dealers, "rrcf").committed(2), 20);
  // The opener's last 5 go to the last player left, but to nobody at a showdown.
  EXPECT_EQ(payoffs_by_place(Betting(dealers, "rrff"), {1, 2, 3}), (BySeat<double>{30, -10, -20}));
  EXPECT_EQ(payoffs_by_place(Betting(dealers, "rrcf"), {1, 2, 3}), (BySeat<double>{30, -15, -20}));
}

TEST(OtherHouses, EachRuleAllowsWhatOursForbid) {
  Rules straddled = no_limit_table({700, 700, 700, 700});
  straddled.blinds[2] = 20;
  straddled.streets[0].first_seat = 3;
  EXPECT_EQ(raise_span(straddled, "").first, 40);
  EXPECT_EQ(raise_span(at_house(straddled, {.least_raise_ignores_straddle = true}), "").first, 30);

  const Rules one_short = no_limit_table({700, 700, 50});
  EXPECT_EQ(raise_span(one_short, "r40f").first, 70);
  EXPECT_EQ(raise_span(at_house(one_short, {.raise_may_just_cover = true}), "r40f").first, 50);
  EXPECT_EQ(raise_span(one_short, "r50f"), no_raise);
  EXPECT_EQ(raise_span(at_house(one_short, {.raise_needs_no_caller = true}), "r50f").first, 90);

  const Rules short_blind = no_limit_table({700, 7, 700});
  const Rules cheaper = at_house(short_blind, {.short_blind_lowers_price = true});
  EXPECT_EQ(Betting(short_blind).to_call(), 10);
  EXPECT_EQ(Betting(cheaper).to_call(), 7);
}

}  // namespace
}  // namespace alphapo::test
