#include "alphapo/train/torch/recipes.h"

#include "alphapo/data/uci.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/eval/internal/margin.h"
#include "alphapo/tests/support/program.h"
#include "alphapo/train/torch/network.h"
#include "alphapo/train/torch/training_log.h"

namespace alphapo::test {
namespace {

TEST(TorchNetwork, GradientMatchesFiniteDifferences) {
  Rng rng(1);
  const std::vector<float> parameters = initial_parameters(3, 1, rng);
  const torch_network::Batch batch{3, {1, 0, 2, 0, 1, 1}, {4, 7}};
  std::vector<float> gradient(parameters.size()), ignored(parameters.size());
  torch_network::loss_and_gradient(parameters, batch, gradient);
  for (std::size_t i = 0; i < parameters.size(); i += 23) {
    std::vector<float> above = parameters, below = parameters;
    above[i] += 0.01F;
    below[i] -= 0.01F;
    const double rise = torch_network::loss_and_gradient(above, batch, ignored) -
                        torch_network::loss_and_gradient(below, batch, ignored);
    EXPECT_NEAR(gradient[i], rise / 0.02, 1e-3);
  }
}

TEST(PaperRecipe, LearnsTheSameWeightsOnAnyThreads) {
  const Split split = split_by_hand(rebalance(generate_uci_like(1), 5000, 1), 1);
  const TrainingResult one = train_paper_recipe(split, {.iterations = 40}, {.threads = 1});
  EXPECT_EQ(one.classifier.parameters(),
            train_paper_recipe(split, {.iterations = 40}, {.threads = 3}).classifier.parameters());
  EXPECT_LT(one.curve.back().training.loss, 0.9 * one.curve.front().training.loss);
}

TEST(TrainCommand, CtrlCKeepsTheBestNetworkSoFar) {
  const Scratch scratch;
  // Bit 2 of SigCgt says that the handler for SIGINT is in place.
  const Outcome outcome =
      shell("set -m; alphapo train --json --out " + scratch.path("model") +
            " &\n"
            "until [[ $(grep SigCgt /proc/$!/status) =~ [2367abef]$ ]]; do sleep 0.1; done; kill -INT $!; wait $!");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["interrupted"], true);
  EXPECT_EQ(Classifier::load(scratch.path("model")).metadata().at("interrupted"), "true");
}

TEST(TrainCommand, RefusesBadPathsBeforeTraining) {
  expect_refusal("train --out /missing/model", 1, "folder does not exist");
  expect_refusal("train --data rows --out rows", 2, "the same file");
  expect_refusal("train", 2, "--out is required");
}

TEST(Demo, TrainsOnFetchedFilesAndLeavesOneReport) {
  const Scratch scratch;
  for (const char* const name : {"poker-hand-training-true.data", "poker-hand-testing.data"})
    scratch.write(name, "1,1,2,1,3,5,4,9,1,13,1\n");
  const Outcome outcome = shell("ALPHAPO_UCI_FOLDER=" + scratch.path("") + " " + source_path("scripts/demo") +
                                " --rows 2000 --iterations 20 --out " + scratch.path("out"));
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  for (const char* const part : {"Data: poker-hand-training-true.data", "Confusion matrix: the held-out split",
                                 "ROC: classifier.safetensors on poker-hand-testing.data", "The peak is at"}) {
    EXPECT_CONTAINS(outcome.out, part);
    EXPECT_CONTAINS(scratch.read("out/report.html"), part);
  }
}

TEST(ExhaustiveRecipes, ExactOneEndsWithNoError) {
  const TrainingResult result =
      train_exact_recipe(split_by_hand(rebalance(generate_uci_like(7), 70'000, 7), 7), {.seed = 7});
  EXPECT_GT(smallest_margin(result.classifier), 0.99);
  EXPECT_NE(result.held_out.parameters(), result.classifier.parameters());
}

TEST(ExhaustiveRecipes, PaperOneBeatsThePaper) {
  const Scratch scratch;
  const nlohmann::json result = json_of("train --out " + scratch.path("model"));
  EXPECT_GE(result["test_accuracy"], 0.97);
  EXPECT_GE(json_of("evaluate --all-hands --model " + scratch.path("model"))["accuracy"], 0.95);
}

}  // namespace
}  // namespace alphapo::test
