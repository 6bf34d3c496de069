#pragma once

#include <string>
#include <vector>

#include "alphapo/solver/spot.h"

/// One spot on many boards.
namespace alphapo {

inline constexpr int distinct_flops = 1755;

struct WeightedBoard {
  CardList cards;
  double weight = 1;
};

/// Reads a list such as "Ks8d5d,9c9d4h:2", in which a number after a board is its weight.
std::vector<WeightedBoard> parse_boards(std::string_view text);
/// The same from a file with a board on each line. It may have a title, a header, and comments after a #.
std::vector<WeightedBoard> read_boards(const std::string& path);

/// That many of the flops that differ other than by suit names. Each stands for a group of similar ones, and has their
/// share of all flops as its weight. With all 1,755 the weights are exact.
std::vector<WeightedBoard> sample_of_flops(int count);

/// What the first three cards are like: one word each for their suits, pairs, height and connection.
std::vector<std::string_view> kinds_of_flop(const CardList& board);
/// All those words, in an order for a table.
const std::vector<std::string_view>& all_kinds_of_flop();

struct BoardsSettings {
  std::vector<WeightedBoard> boards;  ///< all of one size
  SpotSettings each;
  std::string line;        ///< moves that lead to the decision to report, which must be on the first street
  std::string checkpoint;  ///< if given, keeps the finished boards, and is resumed from if it exists
};

struct BoardResult {
  WeightedBoard board;
  std::array<double, seat_count> ev{};
  std::array<double, seat_count> equity{};
  double exploitability = 0;
  std::vector<SpotAction> actions;
};

/// Solves the spot on each board in place of its own, and gives the results in their order. When stopped, it returns
/// those that are finished. The processes of a cluster take the boards in turns.
std::vector<BoardResult> solve_boards(const Spot& spot, const BoardsSettings& settings,
                                      const Execution& execution = {});

}  // namespace alphapo
