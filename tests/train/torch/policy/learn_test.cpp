#include "alphapo/train/torch/policy/learn.h"

#include "alphapo/base/detail/file.h"
#include "alphapo/bot/neural_bot.h"
#include "alphapo/eval/match.h"
#include "alphapo/model/detail/open_cards.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/program.h"
#include "alphapo/train/torch/policy/fitted_network.h"
#include "alphapo/train/torch/policy/relu_pass.h"

namespace alphapo::test {
namespace {

using torch_network::ReluPass;

TEST(PolicyNetwork, EigensOutputsAreLibTorchs) {
  const Rules rules = game_rules("no-limit", 6);
  const PolicyNetwork network = PolicyNetwork::builtin(rules);
  const int width = network.width();
  const Dealer dealer(rules, 1);
  for (const char* const history : {"", "fr250", "ffr250cff/r600", "cccccc/cccccc/ccr900", "fffr250fc/cc/cc/r1200"}) {
    const Betting betting(rules, history);
    for (int deal = 0; deal < 20; ++deal) {
      const DealtCards dealt = dealer.cards(deal);
      const std::vector<float> inputs =
          PolicyNetwork::inputs(dealt.holes[0].set(), dealt.board.first(rules.board_size(betting.street())), betting);
      const ReluPass pass({network.input_count(), width, width, width, PolicyNetwork::outputs}, network.parameters(),
                          inputs, static_cast<int>(inputs.size()));
      const PolicyNetwork::Outputs logits = network.logits(inputs);
      for (int output = 0; output < PolicyNetwork::outputs; ++output)
        ASSERT_NEAR(logits[output], pass.outputs(0)[output], 1e-3) << history;
    }
  }
}

TEST(ReluPass, ASmallNetworkWorkedByHand) {
  // Two units take x - y + 1 and y - x, and the output is twice the first, plus three times the second, plus 5.
  const std::vector<float> parameters{1, -1, -1, 1, 1, 0, 2, 3, 5};
  const std::vector<float> inputs{4, 1};
  ReluPass pass({2, 2, 1}, parameters, inputs);
  EXPECT_EQ(pass.outputs(0)[0], 13);
  std::vector<float> gradient(parameters.size());
  pass.backward({1}, gradient);
  EXPECT_EQ(gradient, (std::vector<float>{8, 2, 0, 0, 2, 0, 4, 0, 1}));
}

TEST(FittedNetwork, AdamsFirstStepHasTheLengthOfItsRate) {
  FittedNetwork network({1, 1}, 0.9, Rng(1));
  network.parameters = {1, 1};
  network.step({300, -0.02F}, 0.1, 1);
  EXPECT_NEAR(network.parameters[0], 0.9, 1e-5);
  EXPECT_NEAR(network.parameters[1], 1.1, 1e-5);
}

TEST(OpenCards, AnAllInPaysItsEquity) {
  const Rules rules = game_rules("no-limit", 2);
  const auto list = [](std::string_view text) { return CardList(parse_cards(text)); };
  CardInputCache cache;
  OpenCards open(rules, {{list("AsAd"), list("KsKd")}, list("2c7h9cJhKc")}, cache, Rng(1));
  open.turn_to(2);
  EXPECT_DOUBLE_EQ(open.share(1, 0b11), 2 / 44.0);  // two kings are left
  EXPECT_NEAR(open.payoffs(Betting(rules, "cc/cc/r10000c"))[1], 20'000 * 2 / 44.0 - 10'000, 1e-6);
  EXPECT_FALSE(open.leads(1, 0b11));
}

TEST(Learn, KuhnGetsHarderToExploit) {
  const Learned learned = learn({.rules = preset_rules("kuhn"), .iterations = 1200, .hidden = 16});
  EXPECT_EQ(learned.yardstick, std::nullopt);
  EXPECT_LT(learned.history.back().response->mean, 80);  // uniform play loses 458
  EXPECT_GT(learned.history.front().response->mean, learned.history.back().response->mean);
}

/// The mbb a hand that a small network wins, after so many iterations, from what it was after one.
Estimate gain_by_learning(const Rules& rules, std::int64_t iterations) {
  const auto trained_for = [&](std::int64_t count) {
    const PolicyNetwork network = learn({.rules = rules, .iterations = count, .hidden = 32}, {.threads = 1}).network;
    return Player{"pupil", [network] { return make_neural_bot(network); }};
  };
  return play_match(trained_for(iterations), trained_for(1), {.rules = rules, .hands = 8000}, {.threads = 1}).mbb;
}

TEST(ExhaustiveLearn, InLimitHoldemItComesToBeatItsFirstNetwork) {
  const Estimate gain = gain_by_learning(game_rules("limit"), 80);
  EXPECT_GT(gain.mean - gain.ci95, 500);
}

TEST(ExhaustiveLearn, InNoLimitHoldemItComesToBeatItsFirstNetwork) {
  const Estimate gain = gain_by_learning(game_rules("no-limit"), 400);
  EXPECT_GT(gain.mean - gain.ci95, 1000);
}

TEST(Learn, NeitherThreadsNorAResumeChangeTheNetwork) {
  const Scratch scratch;
  LearnSettings settings{.rules = game_rules("no-limit", 3), .iterations = 24, .hidden = 8};
  const Learned whole = learn(settings, {.threads = 1});
  settings.checkpoint = scratch.path("checkpoint");
  settings.iterations = 21;
  learn(settings, {.threads = 2});
  settings.iterations = 24;
  settings.resume = true;
  const Learned resumed = learn(settings, {.threads = 3});
  EXPECT_EQ(resumed.network.parameters(), whole.network.parameters());
  ASSERT_EQ(resumed.history.size(), 2U);
  EXPECT_EQ(resumed.history[1].entropy, whole.history[1].entropy);

  settings.hidden = 9;
  EXPECT_ERROR(learn(settings), "its hidden is '8', not '9'");
}

TEST(Learn, ACheckpointOfTheFirstVersionResumes) {
  const Scratch scratch;
  const std::string checkpoint =
      scratch.write("c", read_file(source_path("tests/fixtures/v1/learn.checkpoint"), 1 << 20));
  const Learned learned =
      learn({.rules = preset_rules("kuhn"), .iterations = 22, .hidden = 2, .checkpoint = checkpoint, .resume = true});
  ASSERT_EQ(learned.history.size(), 2U);
  EXPECT_EQ(learned.history[0].iteration, 20);
  EXPECT_NEAR(learned.history[1].response->mean, learned.history[0].response->mean, 20);
}

TEST(LearnCommand, TrainsAnyGameAndTheBotPlaysTheResult) {
  const Scratch scratch;
  const std::string odd_game =
      scratch.write("odd.game",
                    "GAMEDEF\nnolimit\nnumPlayers = 3\nnumRounds = 2\nblind = 1 2 0\nstack = 30 40 50\nnumSuits = 3\n"
                    "numRanks = 7\nnumHoleCards = 1\nnumBoardCards = 1 2\nEND GAMEDEF\n");
  const std::string network = scratch.path("n.safetensors");
  for (const std::string& game : {std::string("continue-fold"), std::string("pot-limit --seats 9"), odd_game}) {
    const nlohmann::json result = json_of("learn --iterations 2 --hidden 8 --out " + network + " --game " + game);
    EXPECT_EQ(result["iterations"], 2);
    EXPECT_EQ(result["history"][0]["hands"], 512);
    EXPECT_TRUE(result["exploitability"].is_null());
    const std::string seats = game == odd_game ? " call" : "";
    EXPECT_EQ(json_of("match neural:network=" + network + " call" + seats + " --hands 18 --game " + game)["hands"], 18);
  }
}

TEST(LearnCommand, ItsExploitabilityIsExploitsAndItsReportHasTheCurve) {
  const Scratch scratch;
  const std::string network = scratch.path("n.safetensors");
  const nlohmann::json result =
      json_of("learn --game leduc --iterations 31 --hidden 8 --out " + network + " --report " + scratch.path("r.html"));
  EXPECT_EQ(result["history"].size(), 3U);
  EXPECT_NEAR(result["exploitability"], json_of("exploit --game leduc neural:network=" + network)["chips_per_hand"],
              1e-9);
  EXPECT_CONTAINS(scratch.read("r.html"), "What a best response wins");
}

TEST(LearnCommand, CtrlCKeepsTheWork) {
  const Scratch scratch;
  const std::string learn =
      "learn --game kuhn --hidden 8 --checkpoint-seconds 0 --out " + scratch.path("n.safetensors");
  const Outcome outcome =
      shell("alphapo " + learn + " --minutes 5 & until [ -e " + scratch.path("n.safetensors.checkpoint") +
            " ]; do sleep 0.05; done; sleep 0.3; kill -INT $!; wait $!");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_CONTAINS(outcome.err, "add --resume");
  EXPECT_GT(json_of(learn + " --resume --iterations 1")["iterations"], 1);
}

}  // namespace
}  // namespace alphapo::test
