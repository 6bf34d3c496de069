#include "alphapo/eval/reduction.h"

#include <cmath>

#include "alphapo/bot/registry.h"
#include "alphapo/eval/match.h"
#include "alphapo/poker/pots.h"
#include "alphapo/tests/support/games.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// A number from [0, 1) that depends on all of its arguments, and follows no pattern.
double jumble(std::string_view history, std::uint64_t first, std::uint64_t second) {
  return Rng(std::hash<std::string_view>()(history), first, second).uniform();
}

/// Mixes its actions and sizes differently for every card, suits included, and never takes some of them.
class Quirky final : public Bot {
 public:
  explicit Quirky(bool admits_its_policy = true) : known_(admits_its_policy) {}

  BotTraits traits() const override { return {false, known_, max_seats, true}; }
  ActionMix act(const View& view) override {
    const auto weight = [&](Action action) {
      const double chance = jumble(view.betting.history(), view.known().bits() + view.hole.bits(), index_of(action));
      return view.betting.is_legal(action) && (chance > 0.2 || action == Action::call) ? chance : 0;
    };
    const double total = weight(Action::fold) + weight(Action::call) + weight(Action::raise);
    return {weight(Action::fold) / total, weight(Action::call) / total, weight(Action::raise) / total};
  }
  RaiseSizes raise_sizes(const View& view) override {
    const double small = jumble(view.betting.history(), view.hole.bits(), 0);
    return {{view.betting.legal().min_raise_to, small}, {view.betting.legal().max_raise_to, 1 - small}};
  }

 private:
  bool known_;
};

/// Plays every deal and every line of a small game, each weighted by its chance.
class Enumeration {
 public:
  Enumeration(const Rules& rules, const Referee::Bots& bots, const ReductionSettings& settings)
      : rules_(rules), bots_(bots), reducer_(rules, settings) {
    deal({}, rules.deck(), 1);
  }

  double exact_mean(int seat) const { return plain_[seat].sum; }
  double corrected_mean(int seat) const { return corrected_[seat].sum; }
  double plain_deviation() const { return deviation(plain_[0]); }
  double corrected_deviation() const { return deviation(corrected_[0]); }

 private:
  static double deviation(const Moments& sums) {
    return std::sqrt(std::max(0.0, sums.sum_of_squares - sums.sum * sums.sum));
  }

  void deal(const DealtCards& cards, CardSet deck, double chance) {
    int seat = 0;
    while (seat < rules_.seats() && cards.holes[seat].size() == rules_.hole_cards) ++seat;
    if (cards.board.size() == rules_.board_size(rules_.street_count() - 1) && seat == rules_.seats())
      return play(cards, Betting(rules_), chance);
    for (const Card card : deck) {
      DealtCards next = cards;
      (seat < rules_.seats() ? next.holes[seat] : next.board).push_back(card);
      deal(next, deck - card, chance / deck.size());
    }
  }

  void play(const DealtCards& cards, const Betting& betting, double chance) {
    if (chance == 0) return;
    if (betting.finished())
      return count({0, cards, betting, Pots(betting).payoffs(showdown_values(betting, cards))}, chance);
    const int seat = betting.to_act();
    const View view{seat, cards.holes[seat].set(), cards.board.first(rules_.board_size(betting.street())), betting};
    const ActionMix mix = bots_[seat]->act(view);
    if (mix.fold > 0) play(cards, betting.after(Action::fold), chance * mix.fold);
    play(cards, betting.after(Action::call), chance * mix.call);
    if (mix.raise == 0) return;
    for (const RaiseSize& size : bots_[seat]->raise_sizes(view))
      play(cards, betting.after({Action::raise, size.to}), chance * mix.raise * size.share);
  }

  void count(const PlayedHand& hand, double chance) {
    const BySeat<double> corrected = reducer_.payoffs(hand, bots_, Rng(1));
    for (int seat = 0; seat < rules_.seats(); ++seat) {
      plain_[seat] += {chance, chance * hand.payoffs[seat], chance * std::pow(hand.payoffs[seat], 2)};
      corrected_[seat] += {chance, chance * corrected[seat], chance * std::pow(corrected[seat], 2)};
    }
  }

  const Rules& rules_;
  Referee::Bots bots_;
  VarianceReducer reducer_;
  BySeat<Moments> plain_;
  BySeat<Moments> corrected_;
};

double nonsense(const Betting& betting, const DealtCards& cards, int seat) {
  const std::uint64_t holes = 3 * cards.holes[0].set().bits() + cards.holes[1].set().bits();
  return 40 * jumble(betting.history(), holes + seat, cards.board.set().bits()) - 7;
}

Rules three_seat_kuhn() {
  Rules rules = preset_rules("kuhn");
  rules.ranks = 4;
  rules.blinds = {0, 0, 0};
  return rules;
}

/// Short, unequal stacks give side pots, uncalled bets, odd chips and cards that come after an all-in.
Rules no_limit_leduc(int seats) {
  Rules rules = preset_rules("leduc");
  rules.structure = Structure::no_limit;
  rules.blinds.resize(seats);
  rules.stacks = {6, 4, 3};
  rules.stacks.resize(seats);
  return rules;
}

void expect_no_bias(const Rules& rules) {
  Quirky known;
  Quirky unknown(false);
  for (const ValueFunction& value : {ValueFunction(), ValueFunction(nonsense)}) {
    for (const Reduction method : {Reduction::luck, Reduction::aivat}) {
      for (const Referee::Bots& bots : {Referee::Bots{&known, &known, &known}, Referee::Bots{&known, &unknown, &known},
                                        Referee::Bots{&unknown, &known, &unknown}}) {
        const Enumeration all(rules, bots, {.method = method, .value = value});
        for (int seat = 0; seat < rules.seats(); ++seat)
          EXPECT_NEAR(all.corrected_mean(seat), all.exact_mean(seat), 1e-5) << rules.name << ", seat " << seat;
        EXPECT_GT(std::abs(all.corrected_deviation() - all.plain_deviation()), 0.01) << "nothing was corrected";
      }
    }
  }
}

TEST(Reduction, IsUnbiasedInKuhnEvenWithNonsenseValues) { expect_no_bias(preset_rules("kuhn")); }
TEST(Reduction, IsUnbiasedInLeducEvenWithNonsenseValues) { expect_no_bias(preset_rules("leduc")); }
TEST(Reduction, IsUnbiasedWithThreeSeats) { expect_no_bias(three_seat_kuhn()); }
TEST(Reduction, IsUnbiasedInNoLimit) { expect_no_bias(no_limit_leduc(2)); }
TEST(ExhaustiveReduction, IsUnbiasedWithSidePots) { expect_no_bias(no_limit_leduc(3)); }

/// One bet makes a pot for which AIVAT imagines other boards.
Rules leduc_with_large_bets(int seats) {
  Rules rules = preset_rules("leduc");
  rules.blinds.resize(seats);
  for (Street& street : rules.streets) {
    street.bet_size = 10 * rules.big_blind();
    street.max_raises = 1;
  }
  return rules;
}

TEST(Reduction, IsUnbiasedInLargePots) { expect_no_bias(leduc_with_large_bets(2)); }
TEST(ExhaustiveReduction, IsUnbiasedInLargePotsWithThreeSeats) { expect_no_bias(leduc_with_large_bets(3)); }

TEST(Reduction, LeavesNoLuckInOneStreetBetweenKnownPolicies) {
  // Both policies can be followed to the end, so the guess, however poor, is hardly needed.
  Quirky bot;
  const Enumeration all(preset_rules("kuhn"), {&bot, &bot}, {.method = Reduction::aivat, .value = nonsense});
  EXPECT_GT(all.plain_deviation(), 1);
  EXPECT_LT(all.corrected_deviation(), 1e-3);
}

TEST(Reduction, LeducSelfPlayVariesLessThanInThePaper) {
  const Rules rules = preset_rules("leduc");
  const std::unique_ptr<Bot> bot = player("equilibrium", rules).make();
  const Enumeration all(rules, {bot.get(), bot.get()}, {Reduction::aivat});
  EXPECT_NEAR(all.corrected_mean(0), -0.0856, 0.001);
  EXPECT_NEAR(all.plain_deviation(), 3.513, 0.05);
  EXPECT_LT(all.corrected_deviation(), 0.0064);
}

/// The mean correction of seat 0, which must be zero, over some hands between quirky bots.
Estimate mean_correction(const Rules& rules, const ReductionSettings& settings, int hands) {
  Quirky bot;
  Referee::Bots bots;
  bots.fill(&bot);
  const VarianceReducer reducer(rules, settings);
  const Dealer dealer(rules, 5);
  Moments corrections;
  for (int number = 0; number < hands; ++number) {
    PlayedHand hand{number, dealer.cards(number), Betting(rules)};
    Referee referee(hand, bots, 5);
    while (!hand.betting.finished()) referee.step();
    corrections.add(reducer.payoffs(hand, bots, Rng(6, number))[0] - hand.payoffs[0]);
  }
  return corrections.estimate();
}

TEST(Reduction, ASampleOfImaginedHandsAddsNoBias) {
  const Estimate correction = mean_correction(no_limit_leduc(2), {Reduction::aivat, 2}, 30'000);
  EXPECT_LT(std::abs(correction.mean), 1.5 * correction.ci95);
  EXPECT_LT(correction.ci95, 0.05);
}

TEST(ExhaustiveReduction, SampledRunoutsAddNoBiasAtAnyHoldemTable) {
  Rng rng(3);
  for (int game = 0; game < 12; ++game) {
    const Rules rules = random_game(rng);
    const Estimate correction = mean_correction(rules, {Reduction::aivat, 6}, 800);
    EXPECT_LT(std::abs(correction.mean), 2 * correction.ci95) << "game " << game;
  }
}

TEST(Reduction, CallingStationsDrawOnceTheirCardsAreTakenOut) {
  // With no bets to come, equity in the pot is the true value, so only the sampling of runouts could leave noise.
  const Rules rules = preset_rules("continue-fold");
  const MatchResult result =
      play_match(player("call", rules), player("call", rules),
                 {.rules = rules, .hands = 100, .duplicate = false, .reduction = {Reduction::luck}});
  EXPECT_GT(result.mbb.ci95, 1000);
  EXPECT_NEAR(result.adjusted->mbb.mean, 0, 0.01);
  EXPECT_LT(result.adjusted->mbb.ci95, 0.01);
}

TEST(Reduction, ChangesNoHandAndDoesNotDependOnThreads) {
  const Rules rules = game_rules("no-limit", 3);
  const std::vector players{player("uniform", rules), player("shark:samples=20", rules), player("random", rules)};
  MatchSettings settings{.rules = rules, .hands = 300};
  const MatchResult plain = play_match(players, settings);
  settings.reduction = {Reduction::aivat, 8};
  const MatchResult one = play_match(players, settings, {.threads = 1});
  const MatchResult three = play_match(players, settings, {.threads = 3});
  EXPECT_FALSE(plain.adjusted);
  for (int p = 0; p < 3; ++p) {
    EXPECT_EQ(one.players[p].mbb.mean, plain.players[p].mbb.mean);
    EXPECT_EQ(one.players[p].adjusted->mbb.mean, three.players[p].adjusted->mbb.mean);
  }
}

TEST(Reduction, NeverQuestionsAnUnknownPlayer) {
  struct Counted final : Bot {
    explicit Counted(std::atomic<int>& counter) : asked(counter) {}
    BotTraits traits() const override { return {.depends_on_view_alone = false}; }
    ActionMix act(const View&) override {
      ++asked;
      return {.call = 1};
    }
    std::atomic<int>& asked;
  };
  std::atomic<int> asked = 0;
  const Rules rules = preset_rules("leduc");
  const MatchResult result =
      play_match({"counted", [&] { return std::make_unique<Counted>(asked); }}, player("uniform", rules),
                 {.rules = rules, .hands = 200, .reduction = {Reduction::aivat}});
  EXPECT_EQ(asked, result.styles[0].actions);
}

TEST(Reduction, NamesABotThatIsRandomBehindItsTraits) {
  struct Secretive final : Bot {
    ActionMix act(const View& view) override {
      return ActionMix::always(rng.below(2) == 0 ? Action::call : Action::raise, view.betting);
    }
    Rng rng{1};
  };
  const Rules rules = preset_rules("leduc");
  const MatchResult result =
      play_match({"secretive", [] { return std::make_unique<Secretive>(); }}, player("call", rules),
                 {.rules = rules, .hands = 200, .reduction = {Reduction::aivat}});
  EXPECT_CONTAINS(result.failure.value_or(""), "secretive: its traits promise a policy that depends on its view alone");
}

TEST(Reduction, AnAllInIsWorthItsEquity) {
  // On this turn only the two other kings, of 44 cards, save the kings. One of them comes.
  const Rules rules = game_rules("no-limit");
  const DealtCards cards{{CardList(parse_cards("AsAh")), CardList(parse_cards("KsKh"))},
                         CardList(parse_cards("2c7d9c3dKd"))};
  const PlayedHand hand{0, cards, Betting(rules, "cc/cc/r10000c"), {-10'000, 10'000}};
  EXPECT_NEAR(payoffs_without_all_in_luck(hand, Rng(1))[0], 10'000 * (42.0 - 2) / 44, 0.01);

  PlayedHand hidden = hand;
  hidden.cards.holes[0] = {};
  EXPECT_EQ(payoffs_without_all_in_luck(hidden, Rng(1))[0], -10'000);
  const PlayedHand on_the_river{0, cards, Betting(rules, "cc/cc/cc/r10000c"), {-10'000, 10'000}};
  EXPECT_EQ(payoffs_without_all_in_luck(on_the_river, Rng(1))[0], -10'000);
}

TEST(ExhaustiveReduction, AlsoHelpsAmongPlayersWhoFoldMostHands) {
  for (const int seats : {2, 6}) {
    const Rules rules = game_rules("no-limit", seats);
    const std::vector players(seats, BotRegistry::builtin().player("neural", {rules}));
    const MatchSettings settings{.rules = rules, .hands = 12'000, .duplicate = false, .reduction = {Reduction::luck}};
    EXPECT_GT(play_match(players, settings).adjusted->hands_factor, 1.2) << seats;
  }
}

TEST(ExhaustiveReduction, OneHandOfEquilibriumAgainstSharkIsWorthMany) {
  const Rules rules = preset_rules("limit");
  const auto factor = [&](Reduction method, int hands) {
    const MatchSettings settings{.rules = rules, .hands = hands, .seed = 77, .reduction = {method}};
    return play_match(player("equilibrium", rules), player("shark", rules), settings).adjusted->hands_factor;
  };
  EXPECT_GT(factor(Reduction::luck, 20'000), 6);
  EXPECT_GT(factor(Reduction::aivat, 1000), 15);
}

TEST(ExhaustiveReduction, OneHandOfNoLimitIsWorthMany) {
  const Rules rules = game_rules("no-limit", 2);
  const MatchSettings settings{.rules = rules, .hands = 800, .seed = 77, .reduction = {Reduction::aivat}};
  EXPECT_GT(play_match(player("neural", rules), player("shark", rules), settings).adjusted->hands_factor, 7);
}

}  // namespace
}  // namespace alphapo::test
