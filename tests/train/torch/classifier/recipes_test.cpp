#include "alphapo/train/torch/classifier/recipes.h"

#include <numeric>

#include "alphapo/data/uci.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/eval/margin.h"
#include "alphapo/tests/support/program.h"
#include "alphapo/train/torch/classifier/experiment.h"
#include "alphapo/train/torch/classifier/network.h"
#include "alphapo/train/torch/classifier/training_log.h"

namespace alphapo::test {
namespace {

TEST(TorchNetwork, GradientMatchesFiniteDifferences) {
  Rng rng(1);
  const std::vector<float> parameters = initial_parameters(3, 50, 1, rng);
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
  const Scratch scratch;
  expect_refusal("train --data " + scratch.write("rows", "") + " --out " + scratch.path("rows"), 2, "the same file");
  expect_refusal("train", 2, "--out is required");
}

TEST(Demo, TrainsOnFetchedFilesAndLeavesOneReport) {
  const Scratch scratch;
  for (const char* const name : {"poker-hand-training-true.data", "poker-hand-testing.data"})
    scratch.write(name, "1,1,2,1,3,5,4,9,1,13,1\n");
  const Outcome outcome =
      shell("ALPHAPO_PROGRAM=alphapo-train ALPHAPO_UCI_FOLDER=" + scratch.path("") + " " + source_path("scripts/demo") +
            " --rows 2000 --iterations 20 --out " + scratch.path("out"));
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  for (const char* const part :
       {"Data: poker-hand-training-true.data", "Confusion matrix: the held-out split",
        "ROC: classifier.safetensors on poker-hand-testing.data", "profile graded", "The peak is at"}) {
    EXPECT_CONTAINS(outcome.out, part);
    EXPECT_CONTAINS(scratch.read("out/report.html"), part);
  }
  for (const char* const part : {"NN-based Poker Hand Classification and Game Playing", "<td>94.8%</td>",
                                 "Df = (Rf / C) × Σ F[i] × W[i] / P[i]", "these are 0.294, 1.885, 0.801, 0.07."})
    EXPECT_CONTAINS(scratch.read("out/report.html"), part);
  EXPECT_CONTAINS(scratch.read("out/figures/roc.svg"), "false positive rate");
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

TEST(PaperRecipe, EveryOptimizerLearnsAndWeightDecayShrinksTheWeights) {
  const Split split = split_by_hand(rebalance(generate_uci_like(1), 3000, 1), 1);
  const auto size_of = [](const Classifier& network) {
    return std::inner_product(network.parameters().begin(), network.parameters().end(), network.parameters().begin(),
                              0.0);
  };
  for (const Optimizer optimizer : {Optimizer::scg, Optimizer::adam, Optimizer::sgd, Optimizer::lbfgs}) {
    const TrainingResult free = train_paper_recipe(split, {1, 40, 12, optimizer, 0});
    const TrainingResult held = train_paper_recipe(split, {1, 40, 12, optimizer, 0.05});
    EXPECT_EQ(free.classifier.width(), 12);
    EXPECT_EQ(free.curve.back().iteration, 40);
    EXPECT_LT(free.curve.back().training.loss, 2.0);  // guessing has ln 10 = 2.3
    EXPECT_LT(size_of(held.classifier), size_of(free.classifier) / 2);
  }
}

TEST(TrainCommand, ANarrowNetworkOnUnbalancedRowsIsSavedAndPlayedWith) {
  const Scratch scratch;
  const nlohmann::json result =
      json_of("train --hidden 3 --no-rebalance --optimizer Adam --iterations 2 --out " + scratch.path("m"));
  EXPECT_EQ(result["rows"], 25'010);
  EXPECT_EQ(result["counts_after"], result["counts_before"]);
  EXPECT_EQ(result["history"][1]["iteration"], 2);
  EXPECT_EQ(Classifier::load(scratch.path("m")).width(), 3);
  EXPECT_EQ(json_of("match alphapo call --hands 4 --model " + scratch.path("m"))["hands"], 4);
  expect_refusal("train --out m --hidden 1025", 2, "from 1 to 1,024");
  expect_refusal("train --out m --optimizer adm", 2, "did you mean 'adam'");
}

TEST(Ablate, ARowIsTheMeanOfWhatTrainGivesForEachSeed) {
  const Scratch scratch;
  const std::string small = " --rows 1000 --iterations 10";
  const nlohmann::json rows = json_of("ablate --vary hidden=2,4 --vary no-rebalance=off --seeds 2 --csv " +
                                      scratch.path("a.csv") + small)["rows"];
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[1]["settings"].dump(), R"({"hidden":4,"no-rebalance":false})");
  const std::string train = "train --hidden 4 --out " + scratch.path("m") + small + " --seed ";
  const double first = json_of(train + "1")["all_hands_accuracy"], second = json_of(train + "2")["all_hands_accuracy"];
  EXPECT_NEAR(rows[1]["all_hands_accuracy"], (first + second) / 2, 1e-12);
  EXPECT_NEAR(rows[1]["ci95"], 12.7062 * std::abs(first - second) / 2, 1e-4);  // Student's t for one degree of freedom
  EXPECT_CONTAINS(scratch.read("a.csv"), "hidden,no-rebalance,test_accuracy,");
  expect_refusal("ablate --vary hiden=1", 2, "did you mean 'hidden'");
  expect_refusal("ablate --vary hidden=50,0", 2, "from 1 to 1,024");
  expect_refusal("ablate --vary hidden=1,2 --hidden 3", 2, "given again");
}

TEST(Ablate, KeepsTheFinishedRowsWhenStopped) {
  const Experiment quick{.rows = 1000, .options = {.iterations = 1, .hidden = 2}};
  const Experiment endless{.rows = 1000, .options = {.iterations = 1'000'000, .optimizer = Optimizer::adam}};
  std::atomic<bool> stop = false;
  const Execution stopping{1, [&](const Progress& progress) { stop = progress.fraction > 0.5; }, &stop};
  const std::vector<AblationRow> rows = ablate({quick, endless}, 1, stopping);
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows[0].experiment, 0U);
}

}  // namespace
}  // namespace alphapo::test
