#pragma once

#include <array>
#include <string>
#include <vector>

#include "alphapo/app/report/document.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::app {

/// One figure for each cell of the 13 by 13 chart of starting hands: the weighted mean over the hands in it.
class HandGrid {
 public:
  /// A figure that is NaN, or has no weight, is left out.
  void add(CardSet hand, double weight, double figure);
  /// NaN for a cell without hands.
  double operator[](int starting_hand) const;

 private:
  std::array<double, starting_hand_count> weights_{};
  std::array<double, starting_hand_count> sums_{};
};

/// How a grid's figures are shown.
struct GridStyle {
  std::string name;  ///< of the chart's files
  std::string caption;
  std::string unit;
  double factor = 1;   ///< from a figure to what is printed
  double neutral = 0;  ///< the figure that has no colour
};

/// Shows a grid as text on the terminal, and as a chart on the page.
void add_grid(Document& document, const HandGrid& grid, const GridStyle& style);

/// How often each cell makes one move.
struct MoveGrid {
  std::string word;    ///< such as "bet:100"
  std::string letter;  ///< for the terminal
  std::string colour;
  HandGrid shares;
};

/// An empty grid for each move, with its letter and colour. A word begins with fold, check or call, or else is a raise.
std::vector<MoveGrid> move_grids(const std::vector<std::string>& words);

/// `name` is that of the chart's files.
void add_strategy_grid(Document& document, const std::vector<MoveGrid>& moves, const std::string& name = "strategy",
                       const std::string& caption = "Strategy");

}  // namespace alphapo::app
