#include "alphapo/model/policy_network.h"

#include <map>
#include <set>

#include "alphapo/model/detail/move_menu.h"
#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/hole.h"
#include "alphapo/poker/odds.h"
#include "alphapo/tests/support/games.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

const Rules no_limit = game_rules("no-limit", 2);
const Rules six_seats = game_rules("no-limit", 6);

CardList board_of(std::string_view text) { return CardList(parse_cards(text)); }

std::map<std::string, float> named_inputs(std::string_view hole, std::string_view board, const Betting& betting) {
  const std::vector<float> values = PolicyNetwork::inputs(cards(hole), board_of(board), betting);
  EXPECT_EQ(values.size(), PolicyNetwork::input_names().size());
  std::map<std::string, float> named;
  for (std::size_t i = 0; i < values.size(); ++i) named[PolicyNetwork::input_names()[i]] = values[i];
  return named;
}

TEST(PolicyInputs, EachHasANameOfItsOwnAndTheNamedPlacesAreRight) {
  const std::vector<std::string>& names = PolicyNetwork::input_names();
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
  EXPECT_EQ(names[first_class_input], "F.high_card");
  EXPECT_EQ(names[equity_input], "hand.equity");
  EXPECT_EQ(names[outlook_input_count - 1], "ends_ahead_of.98%");
}

TEST(PolicyInputs, AFlushDrawFacingHalfThePot) {
  const auto inputs = named_inputs("AhKh", "Qh7h2c", Betting(no_limit, "r300c/r600"));
  // Nine hearts are left among 47 cards, and only JhTh makes the flush royal.
  EXPECT_NEAR(inputs.at("F.flush"), (9 * 38 + 36 - 1) / 1081.0, 1e-6);
  EXPECT_NEAR(inputs.at("F.royal_flush"), 1 / 1081.0, 1e-6);
  EXPECT_NEAR(inputs.at("hand.equity"), hand_strength(cards("AhKh"), cards("Qh7h2c")), 1e-6);
  EXPECT_EQ(inputs.at("draw.flush"), 1);
  EXPECT_EQ(inputs.at("draw.straight_ranks[0..1]"), 0);
  EXPECT_EQ(inputs.at("hole.overcards"), 1);
  EXPECT_EQ(inputs.at("position.button"), 1);
  EXPECT_NEAR(inputs.at("chips.price[0.2..0.27]"), (300 / 1200.0 - 0.2) / 0.07, 1e-6);
  EXPECT_NEAR(inputs.at("now.last_size"), 300 / 900.0, 1e-6);
  EXPECT_EQ(inputs.at("preflop.own_raise"), 1);
  EXPECT_EQ(inputs.at("flop.raises[0..1]"), 0);
}

TEST(PolicyInputs, AcesUnderTheGunAndAnOpenEndedDraw) {
  const auto aces = named_inputs("AsAd", "", Betting(six_seats));
  EXPECT_NEAR(aces.at("hand.equity"), 0.8520, 1e-4);
  EXPECT_NEAR(aces.at("hand.strength[0.985..1]"), 1, 1e-6);
  EXPECT_EQ(aces.at("position.earlier"), 1);
  EXPECT_EQ(aces.at("rivals.yet_to_speak[2..5]"), 1);
  EXPECT_EQ(named_inputs("9s8d", "Th7c2c", Betting(no_limit, "cc/")).at("draw.straight_ranks[1..2]"), 1);
  EXPECT_EQ(named_inputs("9s8d", "Jh7c2c", Betting(no_limit, "cc/")).at("draw.straight_ranks[1..2]"), 0);
}

TEST(PolicyInputs, AShortTableLooksLikeAFullOneAfterFolds) {
  const Rules three_seats = game_rules("no-limit", 3);
  EXPECT_EQ(named_inputs("Ts9s", "", Betting(three_seats, "r250")),
            named_inputs("Ts9s", "", Betting(six_seats, "fffr250")));
}

TEST(PolicyInputs, NeitherSuitNamesNorTheOrderOfTheFlopMatter) {
  const Betting betting(no_limit, "cc/cc/");
  EXPECT_EQ(named_inputs("Ah9c", "Qh7h2c8d", betting), named_inputs("As9d", "2dQs7s8h", betting));
  EXPECT_NE(named_inputs("Ah9c", "Qh7h2c8d", betting), named_inputs("Ah9c", "8d7h2cQh", betting));
}

TEST(PolicyInputs, HandsThatShareAKeyShareTheirInputs) {
  std::vector<CardSet> holes;
  for (const Hole hole : all_holes) holes.push_back(hole.cards());
  for (const char* const text : {"", "Qh7h2c", "Qh7h2c2d", "Qh7h2c2dAh", "Qh7h2c2dAs"}) {
    const CardList board = board_of(text);
    const std::vector<std::uint64_t> keys = card_input_keys(no_limit, holes, board.set());
    std::map<std::uint64_t, std::vector<float>> by_key;
    for (std::size_t hand = 0; hand < holes.size(); ++hand) {
      if (holes[hand].intersects(board.set())) continue;
      std::vector<float> inputs;
      InputWriter writer(inputs);
      write_card_inputs(writer, no_limit, holes[hand], board);
      ASSERT_EQ(by_key.emplace(keys[hand], inputs).first->second, inputs) << to_string(holes[hand]) << " on " << text;
    }
    EXPECT_LT(by_key.size(), 700U) << text;
  }
}

void collect_inputs(const Betting& betting, std::set<std::vector<float>>& seen) {
  if (betting.finished()) return;
  const CardSet deck = betting.rules().deck();
  for (const Card hole : deck) {
    for_each_combination(deck - hole, betting.street(), [&](CardSet board) {
      seen.insert(PolicyNetwork::inputs(hole, CardList().with(board), betting));
    });
  }
  for (const Action action : all_actions) {
    if (betting.is_legal(action)) collect_inputs(betting.after(action), seen);
  }
}

TEST(PolicyInputs, TheyTellLeducsInformationSetsApartAndNothingMore) {
  const Rules leduc = preset_rules("leduc");
  std::set<std::vector<float>> seen;
  collect_inputs(Betting(leduc), seen);
  EXPECT_EQ(seen.size(), 288U);  // the number in the literature
}

TEST(PolicyInputs, CardsThatDoNotFitAreRefused) {
  EXPECT_ERROR(PolicyNetwork::inputs(cards("AhKh"), board_of("Qh7h2c"), Betting(no_limit)), "do not fit");
  EXPECT_ERROR(PolicyNetwork::inputs(cards("AhKh"), {}, Betting(no_limit, "f")), "the hand is over");
}

TEST(MoveMenu, OpeningRaisesAreSharesOfThePot) {
  const MoveMenu menu{Betting(no_limit)};
  std::vector<int> totals;
  for (int output = MoveMenu::first_raise; output < PolicyNetwork::outputs; ++output)
    totals.push_back(menu.offers(output) ? menu.move(output).to : 0);
  // A third of the pot is lifted to the least raise, which half of the pot then repeats.
  EXPECT_EQ(totals, (std::vector{200, 0, 250, 300, 500, 10'000}));
}

TEST(MoveMenu, InAnyGameItsMovesAreLegalAndDifferentAndTheInputsStaySmall) {
  Rng rng(1);
  for (int hand = 0; hand < 500; ++hand) {
    const Rules rules = random_game(rng);
    for (Betting betting(rules); !betting.finished();) {
      std::vector<float> inputs;
      InputWriter writer(inputs);
      write_betting_inputs(writer, betting);
      ASSERT_TRUE(std::ranges::all_of(inputs, [](float value) { return value >= 0 && value <= 3; }));

      const MoveMenu menu(betting);
      std::vector<Move> moves;
      for (int output = 0; output < PolicyNetwork::outputs; ++output) {
        if (!menu.offers(output)) continue;
        ASSERT_NO_THROW(betting.after(menu.move(output)));
        ASSERT_EQ(std::ranges::count(moves, menu.move(output)), 0);
        moves.push_back(menu.move(output));
      }
      ASSERT_EQ(moves.back().action == Action::raise, betting.is_legal(Action::raise));
      betting.apply(moves[rng.below(moves.size())]);
    }
  }
}

TEST(PolicyNetwork, ASavedOneLoadsForItsKindOfGameOnly) {
  const Scratch scratch;
  const PolicyNetwork network = PolicyNetwork::builtin(six_seats);
  network.save(scratch.path("n"));
  EXPECT_EQ(PolicyNetwork::load(scratch.path("n"), game_rules("pot-limit", 3, 40)).parameters(), network.parameters());
  EXPECT_ERROR(PolicyNetwork::load(scratch.path("n"), no_limit), "but no-limit is of the kind 'heads-up");
  EXPECT_ERROR(PolicyNetwork::load(scratch.path("n"), game_rules("limit", 6)), "fixed raises");
  EXPECT_ERROR(PolicyNetwork::load(source_path("tests/fixtures/v1/kuhn.safetensors"), no_limit), "alphapo-strategy");
}

TEST(PolicyNetwork, WrongSizesAndUnknownGamesAreRefused) {
  EXPECT_ERROR(PolicyNetwork(no_limit, 4, std::vector<float>(10)), "parameters, not 10");
  EXPECT_ERROR(PolicyNetwork::builtin(no_limit).logits(std::vector<float>(3)), "inputs, not 3");
  Rules short_deck = no_limit;
  short_deck.ranks = 9;
  EXPECT_ERROR(PolicyNetwork::builtin(short_deck), "alphapo learn");
}

}  // namespace
}  // namespace alphapo::test
