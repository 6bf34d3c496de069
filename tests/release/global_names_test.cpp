// A program may use the libraries' names, such as `model` and `data`, for things of its own. Our private namespaces
// have those names too, so this stops compiling if an installed header ever declares one. It is compiled by itself,
// because the other tests here include private headers.

#include <gtest/gtest.h>

#include "alphapo/base/error.h"
#include "alphapo/base/execution.h"
#include "alphapo/base/metadata.h"
#include "alphapo/base/random.h"
#include "alphapo/base/statistics.h"
#include "alphapo/bot/alphapo_bot.h"
#include "alphapo/bot/bot.h"
#include "alphapo/bot/consult.h"
#include "alphapo/bot/encoding.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/bot/explanation.h"
#include "alphapo/bot/neural_bot.h"
#include "alphapo/bot/outside_bot.h"
#include "alphapo/bot/referee.h"
#include "alphapo/bot/registry.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/bot/search_bot.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/dataset.h"
#include "alphapo/data/hand_history.h"
#include "alphapo/data/hand_table.h"
#include "alphapo/data/uci.h"
#include "alphapo/eval/acpc_client.h"
#include "alphapo/eval/calibration.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/eval/compare.h"
#include "alphapo/eval/confusion.h"
#include "alphapo/eval/decision_table.h"
#include "alphapo/eval/environment.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/hand_runner.h"
#include "alphapo/eval/local_response.h"
#include "alphapo/eval/margin.h"
#include "alphapo/eval/match.h"
#include "alphapo/eval/play_hands.h"
#include "alphapo/eval/policy_listing.h"
#include "alphapo/eval/reduction.h"
#include "alphapo/eval/replay.h"
#include "alphapo/eval/review.h"
#include "alphapo/eval/roc.h"
#include "alphapo/eval/session_summary.h"
#include "alphapo/eval/standings.h"
#include "alphapo/eval/sweep.h"
#include "alphapo/eval/tournament.h"
#include "alphapo/model/classifier.h"
#include "alphapo/model/lookahead.h"
#include "alphapo/model/metadata.h"
#include "alphapo/model/policy_network.h"
#include "alphapo/model/strategy.h"
#include "alphapo/poker/betting.h"
#include "alphapo/poker/betting_text.h"
#include "alphapo/poker/card.h"
#include "alphapo/poker/card_rows.h"
#include "alphapo/poker/deal.h"
#include "alphapo/poker/deck.h"
#include "alphapo/poker/equity.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/games.h"
#include "alphapo/poker/hand_class.h"
#include "alphapo/poker/hand_description.h"
#include "alphapo/poker/hole.h"
#include "alphapo/poker/odds.h"
#include "alphapo/poker/position.h"
#include "alphapo/poker/pots.h"
#include "alphapo/poker/range.h"
#include "alphapo/poker/rules.h"
#include "alphapo/poker/sklansky.h"
#include "alphapo/poker/starting_hand.h"
#include "alphapo/solver/bet_size.h"
#include "alphapo/solver/rake.h"
#include "alphapo/solver/spot.h"
#include "alphapo/train/bayes_tables.h"
#include "alphapo/train/solve.h"
#include "alphapo/train/tune.h"

using namespace alphapo;

namespace {

const Metadata base{{"recipe", "paper"}};
const Structure poker = Structure::no_limit;
const UciOptions data{.relabel = true};
const PolicyNetwork::Outputs model{1};
const SpotSettings solver{.max_iterations = 2};
const SearchSettings bot{.iterations = 3};
const Reduction eval = Reduction::luck;
const std::int64_t train = max_bayes_deals;

}  // namespace

TEST(GlobalNames, AProgramMayNameItsOwnAfterTheLibraries) {
  EXPECT_EQ(base.at("recipe"), "paper");
  EXPECT_EQ(poker, Structure::no_limit);
  EXPECT_TRUE(data.relabel);
  EXPECT_EQ(model[0], 1);
  EXPECT_EQ(solver.max_iterations, 2);
  EXPECT_EQ(bot.iterations, 3);
  EXPECT_EQ(eval, Reduction::luck);
  EXPECT_GT(train, 0);
}
