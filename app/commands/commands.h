#pragma once

#include "alphapo/app/cli/command.h"

/// Each command is defined in the file of its name.
namespace alphapo::app {

/// In the order of the help.
std::vector<Command> all_commands();

/// These run the programs `alphapo-train` and `alphapo-learn`, which take the same options. See train.cpp.
Command train_command();
Command ablate_command();
/// The options of `train` that shape the network, which `ablate` can vary.
std::vector<Option> experiment_options();

Command evaluate_command();
Command predict_command();
Command decide_command();
Command sweep_command();
Command rank_command();
Command equity_command();
Command odds_command();
Command spot_command();
Command ranges_command();
Command icm_command();
Command table_command();
Command bots_command();
Command match_command();
Command compare_command();
Command tournament_command();
Command tune_command();
Command replay_command();
Command review_command();
Command convert_command();
Command connect_command();
Command calibrate_command();
Command bayes_tables_command();
Command solve_command();
Command learn_command();
Command audit_command();
Command exploit_command();
Command export_command();
Command quiz_command();
Command play_command();
Command serve_command();

}  // namespace alphapo::app
