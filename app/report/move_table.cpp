#include "alphapo/app/report/move_table.h"

#include <fmt/format.h>

#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_grid.h"

namespace alphapo::app {
namespace {

constexpr double bars_left = 140;
constexpr double bars_width = chart_width - bars_left - 10;
constexpr double bar_step = 19;
constexpr double bar_height = 16;
constexpr double bar_baseline = 12;
constexpr int keys_a_row = 4;

std::string bar_box(double x, double y, double width, std::string_view colour) {
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{}" fill="{}"/>)", x, y, width, bar_height,
                     colour);
}

/// A part that is wide enough also shows its move's key, so that the colour is not needed.
std::string bar_of(const MoveTable::Row& row, const std::vector<MoveGrid>& moves, double y) {
  constexpr double room_for_text = 44;
  std::string shapes = text_at(bars_left - 6, y + bar_baseline, "end", row.name);
  double x = bars_left;
  for (std::size_t move = 0; move < moves.size(); ++move) {
    const double width = bars_width * row.frequencies[move];
    if (!(width > 0)) continue;
    shapes += bar_box(x, y, width, moves[move].colour);
    const std::string text = moves[move].letter + " " + percent(row.frequencies[move], 0);
    if (width >= room_for_text)
      shapes += text_at(x + width / 2, y + bar_baseline, "middle", text, R"(style="fill:#fff")");
    x += width;
  }
  return shapes;
}

Chart move_bars(const MoveTable& table, const std::string& caption) {
  const std::vector<MoveGrid> moves = move_grids(table.words);
  Chart chart{.label = caption};
  std::vector<std::string> header{csv_text(table.header[0])};
  for (int move = 0; move < std::ssize(moves); ++move) {
    if (move % keys_a_row == 0) chart.height += bar_step;
    const double x = 10 + chart_width / keys_a_row * (move % keys_a_row);
    const double y = chart.height - bar_step;
    chart.shapes += bar_box(x, y, bar_height, moves[move].colour);
    chart.shapes += text_at(x + bar_step + 2, y + bar_baseline, "start", moves[move].letter + "  " + moves[move].word);
    header.push_back(csv_text(moves[move].word));
  }
  chart.height += bar_step / 2;
  chart.csv = csv_line(header);
  for (const MoveTable::Row& row : table.rows) {
    chart.shapes += bar_of(row, moves, chart.height);
    chart.height += bar_step;
    std::vector<std::string> cells{csv_text(row.name)};
    for (const double frequency : row.frequencies) cells.push_back(csv_number(frequency));
    chart.csv += csv_line(cells);
  }
  return chart;
}

}  // namespace

void add_move_table(Document& document, const MoveTable& table, const std::string& name, const std::string& caption) {
  if (table.rows.empty()) return;
  TextTable text{table.header};
  text.header.insert(text.header.end(), table.words.begin(), table.words.end());
  for (const MoveTable::Row& row : table.rows) {
    std::vector<std::string> cells{row.name};
    cells.insert(cells.end(), row.figures.begin(), row.figures.end());
    for (const double frequency : row.frequencies) cells.push_back(percent(frequency, 1));
    text.add(std::move(cells));
  }
  document.table(text);
  document.chart(name, caption, move_bars(table, caption));
}

}  // namespace alphapo::app
