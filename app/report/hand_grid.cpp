#include "alphapo/app/report/hand_grid.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include <fmt/format.h>

#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/format.h"

namespace alphapo::app {
namespace {

constexpr double cell_width = chart_width / rank_count;
constexpr double cell_height = 32;
constexpr double grid_height = cell_height * rank_count;
constexpr std::string_view light_text = R"(class="cell strong")";
constexpr std::string_view plain_text = R"(class="cell")";

double left_of(int cell) { return cell_width * (cell % rank_count); }
double top_of(int cell) {
  const int row = cell / rank_count;
  return cell_height * row;
}

std::string box(double x, double y, double width, double height, std::string_view style) {
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" {}/>)", x, y, width, height, style);
}

std::string cell_box(int cell, std::string_view fill) {
  return box(left_of(cell), top_of(cell), cell_width, cell_height, fmt::format(R"(class="grid" {})", fill));
}

std::string cell_text(int cell, double below_top, std::string_view text, std::string_view style) {
  return text_at(left_of(cell) + cell_width / 2, top_of(cell) + below_top, "middle", text, style);
}

std::string empty_cell(int cell) {
  return cell_box(cell, R"(fill="none")") + cell_text(cell, 20, starting_hand_name(cell), R"(opacity="0.45")");
}

std::string grid_text(std::string_view caption, const std::function<std::string(int)>& text_of) {
  std::array<std::string, starting_hand_count> texts;
  std::size_t width = 1;
  for (int cell = 0; cell < starting_hand_count; ++cell) {
    texts[cell] = text_of(cell);
    width = std::max(width, texts[cell].size());
  }
  std::string lines = fmt::format("{}\n ", caption);
  for (int rank = rank_count - 1; rank >= 0; --rank) lines += fmt::format(" {:>{}}", rank_letters[rank], width + 1);
  for (int cell = 0; cell < starting_hand_count; ++cell) {
    if (cell % rank_count == 0) lines += fmt::format("\n{}", rank_letters[rank_count - 1 - cell / rank_count]);
    lines += fmt::format(" {:>{}}", texts[cell].empty() ? "." : texts[cell], width + 1);
  }
  return lines + "\n";
}

std::string legend(const std::vector<MoveGrid>& moves, int per_line, double line_height) {
  std::string shapes;
  for (int i = 0; i < std::ssize(moves); ++i) {
    const int line = i / per_line;
    const double x = chart_width / per_line * (i % per_line);
    const double y = grid_height + 8 + line_height * line;
    shapes += box(x, y, 12, 12, fmt::format(R"(fill="{}")", moves[i].colour));
    shapes += text_at(x + 17, y + 10, "start", moves[i].word);
  }
  return shapes;
}

Chart strategy_chart(const std::vector<MoveGrid>& moves) {
  constexpr int legend_columns = 5;
  constexpr double legend_line = 20;
  const double legend_lines = std::ceil(static_cast<double>(moves.size()) / legend_columns);
  Chart chart{"The moves of each starting hand", grid_height + 8 + legend_line * legend_lines,
              legend(moves, legend_columns, legend_line), csv_line({"hand", "action", "share"})};
  for (int cell = 0; cell < starting_hand_count; ++cell) {
    if (std::isnan(moves[0].shares[cell])) {
      chart.shapes += empty_cell(cell);
      continue;
    }
    double x = left_of(cell);
    for (const MoveGrid& move : moves) {
      const double width = cell_width * move.shares[cell];
      chart.shapes += box(x, top_of(cell), width, cell_height, fmt::format(R"(fill="{}")", move.colour));
      chart.csv += csv_line({starting_hand_name(cell), csv_text(move.word), csv_number(move.shares[cell])});
      x += width;
    }
    chart.shapes += cell_box(cell, R"(fill="none")") + cell_text(cell, 20, starting_hand_name(cell), light_text);
  }
  return chart;
}

}  // namespace

void HandGrid::add(CardSet hand, double weight, double figure) {
  if (!(weight > 0) || std::isnan(figure)) return;
  const int cell = starting_hand_of(all_holes[hole_index(hand)]);
  weights_[cell] += weight;
  sums_[cell] += weight * figure;
}

double HandGrid::operator[](int starting_hand) const {
  const double weight = weights_[starting_hand];
  return weight > 0 ? sums_[starting_hand] / weight : std::numeric_limits<double>::quiet_NaN();
}

void add_grid(Document& document, const HandGrid& grid, const GridStyle& style) {
  constexpr double dark = 0.65;         // a shade that needs light text
  constexpr double needs_decimal = 50;  // figures that all stay below this get one
  double farthest = std::numeric_limits<double>::min();
  double largest = 0;
  for (int cell = 0; cell < starting_hand_count; ++cell) {
    farthest = std::fmax(farthest, std::abs(grid[cell] - style.neutral));
    largest = std::fmax(largest, std::abs(style.factor * grid[cell]));
  }
  const auto text_of = [&](int cell) {
    return std::isnan(grid[cell]) ? "" : fixed(style.factor * grid[cell], largest < needs_decimal ? 1 : 0);
  };
  document.sketch(grid_text(style.caption, text_of));

  Chart chart{style.caption, grid_height + 2, "", csv_line({"hand", csv_text(style.unit)})};
  for (int cell = 0; cell < starting_hand_count; ++cell) {
    if (std::isnan(grid[cell])) {
      chart.shapes += empty_cell(cell);
      continue;
    }
    const double shade = (grid[cell] - style.neutral) / farthest;
    const std::string_view ink = std::abs(shade) > dark ? light_text : plain_text;
    chart.shapes += cell_box(
        cell, fmt::format(R"(fill="{}" fill-opacity="{:.2f}")", shade < 0 ? "#c8383e" : "#2668a8", std::abs(shade)));
    chart.shapes += cell_text(cell, 14, starting_hand_name(cell), ink) + cell_text(cell, 26, text_of(cell), ink);
    chart.csv += csv_line({starting_hand_name(cell), csv_number(grid[cell])});
  }
  document.chart(style.name, style.caption, chart);
}

/// Bets and raises take the capitals from A up, and grow darker with their size.
std::vector<MoveGrid> move_grids(const std::vector<std::string>& words) {
  constexpr std::array<std::string_view, 6> reds{"#c0631c", "#c8383e", "#8e2145", "#5f2a7a", "#3d2b56", "#6b4a2b"};
  std::vector<MoveGrid> grids;
  std::size_t raises = 0;
  for (const std::string& word : words) {
    if (word.starts_with("fold")) {
      grids.push_back({word, "f", "#3274b5"});
    } else if (word.starts_with("check") || word.starts_with("call")) {
      grids.push_back({word, "c", "#35874a"});
    } else {
      const auto letter = static_cast<char>('A' + raises);
      grids.push_back({word, std::string(1, letter), std::string(reds[raises++ % reds.size()])});
    }
  }
  return grids;
}

void add_strategy_grid(Document& document, const std::vector<MoveGrid>& moves, const std::string& name,
                       const std::string& caption) {
  constexpr double all_but_certain = 0.995;
  const auto text_of = [&](int cell) -> std::string {
    if (std::isnan(moves[0].shares[cell])) return "";
    const MoveGrid& likeliest =
        *std::ranges::max_element(moves, {}, [&](const MoveGrid& move) { return move.shares[cell]; });
    const double share = likeliest.shares[cell];
    return likeliest.letter + (share > all_but_certain ? "" : fixed(100 * share, 0));
  };
  document.sketch(
      grid_text(caption + ": the key of the likeliest move, with its percentage unless it is certain", text_of));
  document.chart(name, caption, strategy_chart(moves));
}

}  // namespace alphapo::app
