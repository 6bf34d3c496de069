#include <hwy/targets.h>

#include "alphapo/solver/detail/safe_solution.h"
#include "alphapo/solver/detail/subgame_solver.h"
#include "alphapo/tests/solver/plain_solver.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// A game of few cards, with every street dealing one.
struct SmallGame {
  SmallGame(int suits, int ranks, int hole_cards, std::string_view first_cards, int streets, bool uneven)
      : board(parse_cards(first_cards)) {
    Rules made{.suits = suits, .ranks = ranks, .hole_cards = hole_cards, .structure = Structure::no_limit};
    made.antes = {5, 5};
    made.stacks = {45, 35};
    made.streets.assign(streets, {.board_cards = 1, .bet_size = 1, .max_raises = 2});
    made.streets[0].board_cards = board.size();
    rules = std::make_shared<const Rules>(made);
    for (int hand = 0; hand < HandList(made).size(); ++hand) {
      weights[0].push_back(uneven ? static_cast<float>(hand % 4) / 3 : 1);
      weights[1].push_back(uneven ? static_cast<float>(hand % 3) / 2 : 1);
    }
  }

  Subgame::Setup setup(Rake rake = {}) const {
    const auto raises = [](const Betting& state) {
      if (state.street() > 0) return std::vector{state.raise_to_share_of_pot(1)};
      return std::vector{state.raise_to_share_of_pot(0.4), state.raise_to_share_of_pot(1), state.legal().max_raise_to};
    };
    return {Betting(rules), board.set(), weights, raises, rake};
  }

  CardList board;
  std::shared_ptr<const Rules> rules;
  BySeatAndHand weights;
};

PlainSolver::Strategy strategy_of(const Subgame& game, int first_cards) {
  return [&game, first_cards](const Betting& state, const CardList& board) {
    Point point;
    int dealt = first_cards;
    for_each_move(state, [&](const Betting&, Move move) {
      point = game.after_move(point, game.moves().find(point.node, move));
      if (game.node(point).kind == MoveTree::Kind::deal) point = game.after_card(point, board.cards()[dealt++]);
    });
    std::vector<PlainSolver::Row> rows;
    for (const ByHand& row : game.strategy(point)) rows.emplace_back(row.begin(), row.end());
    return rows;
  };
}

double mean(const Subgame& game, SubgameWalker& walker, Pass pass, int seat) {
  const ByHand& others = game.weights(1 - seat);
  return dot(game.weights(seat), walker.values(pass, seat, {}, others)) /
         dot(game.weights(seat), reach_apart(game.hands(), others));
}

/// After a few iterations the strategy is far from any equilibrium, so every part of the tree counts.
void expect_same_measures(const SmallGame& small, Rake rake, Precision precision = Precision::half) {
  Subgame game(small.setup(rake));
  SubgameSolver solver(game, 2, precision);
  for (int i = 0; i < 5; ++i) solver.iterate();
  PlainSolver plain(small.setup(rake), small.board);
  const PlainSolver::Strategy strategy = strategy_of(game, small.board.size());
  for (int seat = 0; seat < seat_count; ++seat) {
    EXPECT_NEAR(mean(game, solver.walker(), Pass::evaluate, seat), plain.value(seat, strategy), 1e-4);
    EXPECT_NEAR(mean(game, solver.walker(), Pass::respond, seat), plain.best_response(seat, strategy), 1e-4);
  }
}

TEST(Subgame, ValuesAndBestResponsesAreThoseOfThePlainTwin) {
  expect_same_measures(SmallGame(4, 3, 2, "AsKsQs", 3, false), {});  // three suits merge
  expect_same_measures(SmallGame(2, 6, 2, "AsKh9s", 2, true), {0.1, 4});
  expect_same_measures(SmallGame(2, 3, 1, "", 2, false), {});  // one card each, as in Leduc
}

TEST(Subgame, EveryInstructionSetAgreesWithThePlainTwin) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    for (const Precision precision : {Precision::half, Precision::single})
      expect_same_measures(SmallGame(2, 5, 2, "AsKhTs", 2, true), {0.1, 4}, precision);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Subgame, EveryInstructionSetRoundsToTheNearestHalf) {
  constexpr float step = 1.0F / 1024;  // between the halves from 1 to 2
  const std::array<float, row_step> numbers{1 + 0.4F * step, 1 + 0.6F * step, -1 - 0.6F * step, 2 - 0.4F * step};
  const std::array<float, row_step> nearest{1, 1 + step, -1 - step, 2};
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    CellTable table(row_step, Precision::half);
    table.write(0, numbers);
    std::array<float, row_step> stored{};
    table.read(0, stored);
    EXPECT_EQ(stored, nearest) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(SafeSolution, ItsSumOfValuesAndEstimatesIsNoLargerThanThatOfTheStrategyThatItReplaces) {
  const SmallGame small(2, 5, 2, "AsKhTs", 1, false);
  const Subgame::Setup setup = small.setup();
  for (const int base_iterations : {1, 10, 1000}) {
    Subgame base(setup);
    SubgameSolver solver(base, 1, Precision::single);
    while (solver.iterations() < base_iterations) solver.iterate();
    const ByHand& own = base.weights(0);
    const ByHand estimates = mean_values(base.hands(), solver.walker().values(Pass::evaluate, 1, {}, own), own);
    const auto sum_under = [&](const Subgame& game) {
      constexpr float assumed_weight = 0.5F;  // of each hand, since all are equally likely
      ByHand terms = mean_values(game.hands(), SubgameWalker(game, 1).values(Pass::respond, 1, {}, own), own);
      for (std::size_t hand = 0; hand < terms.size(); ++hand)
        terms[hand] = assumed_weight * terms[hand] + std::max(terms[hand], estimates[hand]);
      return dot(terms, base.weights(1)) / dot(base.weights(1), base.weights(1));
    };

    const SafeSolution solution({.start = setup.start,
                                 .board = setup.board,
                                 .ranges = setup.weights,
                                 .raises = setup.raises,
                                 .symmetries = setup.symmetries,
                                 .estimates = [&](Subgame&) { return ByHand(estimates); },
                                 .iterations = 1000});
    EXPECT_LT(sum_under(solution.game()), sum_under(base) + 0.005) << base_iterations;
  }
}

TEST(Subgame, ReachesTheValueThatThePlainTwinFinds) {
  const SmallGame small(2, 4, 2, "AsKh", 2, false);
  PlainSolver plain(small.setup(), small.board);
  plain.solve(200);
  const double at_most = plain.best_response(0, plain.average());
  const double at_least = -plain.best_response(1, plain.average());
  ASSERT_LT(at_most - at_least, 0.03);

  Subgame game(small.setup());
  SubgameSolver solver(game, 1, Precision::half);
  for (int i = 0; i < 500; ++i) solver.iterate();
  const PlainSolver::Strategy strategy = strategy_of(game, 2);
  EXPECT_NEAR(plain.value(0, strategy), (at_most + at_least) / 2, 0.015);
  EXPECT_LT(plain.best_response(0, strategy) + plain.best_response(1, strategy), 0.01);
}

}  // namespace
}  // namespace alphapo::test
