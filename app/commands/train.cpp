
#include <unistd.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/own_folder.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/internal/fail.h"

namespace alphapo::app {
namespace {

void run(const Arguments& arguments) {
  std::string name = "alphapo-train";
  std::vector<std::string> words = arguments.words();
  std::vector<char*> argv{name.data()};
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  if (const std::filesystem::path folder = own_folder(); !folder.empty()) execv((folder / name).c_str(), argv.data());
  execvp(name.c_str(), argv.data());
  fail(
      "training needs the program alphapo-train, beside alphapo or on the PATH ({}). To get it, install LibTorch "
      "(libtorch-dev on Debian) and build with -DALPHAPO_WITH_TORCH=ON. Every other command works without it.",
      last_error());
}

}  // namespace

Command train_command() {
  return {.name = "train",
          .summary = "train the 85-50-10 classifier, and print its confusion matrix and ROC",
          .details = "Ctrl-C ends the training early, and keeps the best network so far.",
          .options =
              std::vector<Option>{
                  {"out", "FILE", "where to write the network, as safetensors"},
                  {"data", "FILE", "a UCI Poker Hand file (default: 25,010 rows dealt as UCI's were)"},
                  {"relabel", "", "correct the labels that the exact evaluator contradicts"},
                  {"recipe", "paper|exact", "the paper's method, or one that ends with no error on any hand", "paper"},
                  {"rows", "N", "the size of the rebalanced data", "70000"},
                  {"iterations", "N", "the most iterations (paper: 1500) or the epochs (exact: 150)"},
                  seed_option(),
                  threads_option(),
                  json_option()} +
              report_options(),
          .example = "--recipe paper --out paper.safetensors --report paper.html",
          .run = run};
}

}  // namespace alphapo::app
