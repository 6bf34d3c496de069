// The program `alphapo-learn`, to which `alphapo learn` hands its words. It is apart from `alphapo-train` so that
// scripts/demo need not wait for it to compile.

#include "alphapo/app/cli/program.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/learning/learning.h"

int main(int argc, char** argv) {
  using namespace alphapo::app;
  Command learn = learn_command();
  learn.run = run_learn;
  learn.hands_over = false;

  std::vector<std::string> words(argv + 1, argv + argc);
  const bool names_command = !words.empty() && words[0] == learn.name;
  if (!names_command && words != std::vector<std::string>{"--version"}) words.insert(words.begin(), learn.name);
  return run_program({learn}, words);
}
