#pragma once

#include <string>
#include <vector>

#include "alphapo/app/report/document.h"

namespace alphapo::app {

/// How often each of some groups, such as classes of hands or kinds of flop, makes each move.
struct MoveTable {
  struct Row {
    std::string name;
    std::vector<std::string> figures;
    std::vector<double> frequencies;  ///< by move
  };

  std::vector<std::string> header;  ///< for the name and the figures
  std::vector<std::string> words;   ///< of the moves
  std::vector<Row> rows;
};

/// Shows it as a table, and as a chart with a bar for each row. `name` is that of the chart's files.
void add_move_table(Document& document, const MoveTable& table, const std::string& name, const std::string& caption);

}  // namespace alphapo::app
