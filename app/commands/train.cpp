#include <unistd.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/long_run_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/fail.h"

namespace alphapo::app {
namespace {

/// LibTorch takes long to load, so only the programs that train link it.
void hand_over_to(std::string name, const std::string& command, const Arguments& arguments) {
  std::vector<std::string> words = arguments.words();
  words.insert(words.begin(), command);
  std::vector<char*> argv{name.data()};
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  if (const std::filesystem::path& folder = arguments.host().program_folder; !folder.empty())
    execv((folder / name).c_str(), argv.data());
  execvp(name.c_str(), argv.data());
  fail(
      "training needs the program {}, beside alphapo or on the PATH ({}). To get it, install LibTorch "
      "(libtorch-dev on Debian) and run scripts/build -DALPHAPO_WITH_TORCH=ON. Commands that do not train work without "
      "it.",
      name, last_error());
}

}  // namespace

std::vector<Option> experiment_options() {
  return {input_option("data", "a UCI Poker Hand file (default: 25,010 rows dealt as UCI's were)"),
          {"recipe", "paper|exact", "the paper's method, or one that ends with no error on any hand", "paper"},
          {"hidden", "N", "hidden units, from 1 to 1,024", "50"},
          {"optimizer", "NAME", "scg, adam, sgd or lbfgs (default: scg; the exact recipe uses adam)"},
          {"weight-decay", "X", "the pull of each weight toward zero (default: 1e-5; 0 for the exact recipe)"},
          {"rows", "N", "the size of the rebalanced data (default: 70,000), or the most rows used without rebalancing"},
          {"no-rebalance", "", "train on the rows as they are, without drawing new hands of the rare classes"},
          {"iterations", "N", "the most iterations (scg, lbfgs: 1,500), or the epochs (adam, sgd: 400; exact: 150)"}};
}

namespace {

std::vector<Option> shared_options() {
  const Option relabel{"relabel", "", "correct the labels that the exact evaluator contradicts"};
  return experiment_options() + std::vector{relabel, seed_option(), threads_option(), json_option()};
}

}  // namespace

Command train_command() {
  return {.name = "train",
          .summary = "train the 85-50-10 classifier, and print its confusion matrix and ROC",
          .details = "Ctrl-C ends the training early, and keeps the best network so far.",
          .options = std::vector<Option>{output_option("out", ".safetensors", "where to write the network")} +
                     shared_options() + report_options({"loss", "accuracy", "confusion", "roc", "roc-corner"}),
          .example = "--recipe paper --out paper.safetensors --report paper.html",
          .run = [](const Arguments& arguments) { hand_over_to("alphapo-train", "train", arguments); },
          .hands_over = true};
}

Command ablate_command() {
  const std::vector<Option> own{
      {.name = "vary",
       .value = "NAME=V,V...",
       .help = "an option of train, without its dashes, and its values; may be given several times",
       .repeats = true},
      {"seeds", "N", "networks for each combination, from --seed up", "3"},
      output_option("csv", ".csv", "also write the table as CSV")};
  return {
      .name = "ablate",
      .summary = "train every combination of some settings over several seeds, and compare them",
      .details = "A flag takes true and false, as in --vary no-rebalance=false,true. Ctrl-C reports the finished rows.",
      .options = own + shared_options() + report_options({"ablation"}),
      .example = "--vary hidden=25,50 --vary optimizer=scg,adam --report ablation.html",
      .run = [](const Arguments& arguments) { hand_over_to("alphapo-train", "ablate", arguments); },
      .hands_over = true};
}

Command learn_command() {
  const std::vector<Option> own{
      output_option("out", ".safetensors", "where to write the network"),
      output_option("critic", ".safetensors", "also write the critic, which values moves with all cards in view"),
      input_option("from", "start from this network, or from 'builtin'"),
      {.name = "against",
       .value = "BOT...",
       .help = "learn to beat these bots, instead of playing itself",
       .repeats = true,
       .role = Role::bot},
      {"caution", "P", "in this share of the hands, the other seats learn to beat it instead", "0"},
      input_option("teacher", "a table from 'alphapo solve', whose play before the flop it learns"),
      {"mixed", "", "deal most hands at other tables: three to nine seats in a ring, antes, and pot-limit"},
      {"hidden", "N", "units in each of the three hidden layers, from 1 to 1,024", "128"},
      {"batch", "N", "hands that are played side by side in an iteration", "256"},
      game_option("limit"),
      timeout_option(),
      model_option()};
  constexpr double checkpoint_seconds = 30;
  return {.name = "learn",
          .summary = "train a policy network for the neural bot, by self-play or against other bots",
          .max_operands = any_number,  // the bots after the first of --against
          .operand_role = Role::bot,
          .details =
              "--stack also takes a span such as 3-250, from which each hand's stacks are drawn.\n"
              "Ctrl-C saves the checkpoint. --resume goes on from it, also after a run has finished.\n"
              "Under mpirun, the processes share the hands of each batch.",
          .options = own + table_options() + long_run_options("20,000", checkpoint_seconds) +
                     std::vector{seed_option(), threads_option(), json_option()} +
                     report_options({"learning-curve", "learning-response", "learning-fit"}),
          .example = "--game leduc --minutes 1 --out leduc-policy.safetensors --report leduc.html",
          .run = [](const Arguments& arguments) { hand_over_to("alphapo-learn", "learn", arguments); },
          .further_files = default_checkpoint,
          .hands_over = true};
}

}  // namespace alphapo::app
