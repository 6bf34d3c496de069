#pragma once

#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/train/push_fold.h"
#include "alphapo/train/solve_table.h"

/// The options of `solve` that describe the tree and what is played for.
namespace alphapo::app {

std::vector<Option> solve_options();

int buckets_of(const Arguments& arguments);
/// Whether any is given that the solver of heads-up limit does not know.
bool has_table_solve_options(const Arguments& arguments);

/// Without the options of a long run.
TableSolveSettings table_solve_settings_of(const Arguments& arguments, const Rules& rules);
PushFoldSettings push_fold_settings_of(const Arguments& arguments);

}  // namespace alphapo::app
