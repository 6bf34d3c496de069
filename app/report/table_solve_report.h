#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/train/push_fold.h"
#include "alphapo/train/solve_table.h"

namespace alphapo::app {

/// `path` is where the strategy was saved, if it was.
Document describe_table_solution(const TableSolveSettings& settings, const TableSolution& solution,
                                 const std::string& path);
Json table_solution_json(const TableSolution& solution);

Document describe_table_solve_size(const TableSolveSettings& settings, const TableSolveSize& size);
Json table_solve_size_json(const TableSolveSize& size);

Document describe_push_fold(const PushFoldSettings& settings, const PushFoldSolution& solution);
Json push_fold_json(const PushFoldSolution& solution);

}  // namespace alphapo::app
