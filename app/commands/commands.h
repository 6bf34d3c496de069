#pragma once

#include "alphapo/app/cli/command.h"

/// Each command is defined in the file of its name.
namespace alphapo::app {

/// Runs the program `alphapo-train`, which takes the same options.
Command train_command();
Command evaluate_command();
Command decide_command();
Command sweep_command();
Command rank_command();
Command equity_command();
Command odds_command();
Command table_command();
Command bots_command();
Command match_command();
Command tournament_command();
Command tune_command();
Command replay_command();
Command connect_command();
Command calibrate_command();
Command bayes_tables_command();
Command solve_command();
Command exploit_command();
Command play_command();
Command serve_command();

}  // namespace alphapo::app
