#include "alphapo/app/cli/program.h"
#include "alphapo/app/commands/commands.h"

int main(int argc, char** argv) {
  return alphapo::app::run_program(alphapo::app::all_commands(), {argv + 1, argv + argc});
}
