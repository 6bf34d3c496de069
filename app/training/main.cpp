// The program `alphapo-train`: the commands that train classifiers, and the two others that scripts/demo runs, so that
// the demo need not wait for the whole of `alphapo` to compile.

#include <algorithm>

#include "alphapo/app/cli/program.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/training/training.h"

int main(int argc, char** argv) {
  using namespace alphapo::app;
  Command train = train_command();
  train.run = run_train;
  train.hands_over = false;
  Command ablate = ablate_command();
  ablate.run = run_ablate;
  ablate.hands_over = false;
  ablate.further_files = varied_data_files;
  const std::vector commands{train, ablate, learn_command(), evaluate_command(), sweep_command()};

  std::vector<std::string> words(argv + 1, argv + argc);
  const bool names_command = !words.empty() && std::ranges::count(commands, words[0], &Command::name) > 0;
  if (!names_command && words != std::vector<std::string>{"--version"}) words.insert(words.begin(), train.name);
  return run_program(commands, words);
}
