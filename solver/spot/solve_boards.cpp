#include <cmath>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphapo/base/detail/checkpoint.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/solver/spot/spot_file.h"
#include "alphapo/solver/spot/spot_game.h"
#include "alphapo/solver/spot_boards.h"

namespace alphapo {
namespace {

constexpr TensorFormat boards_format{.name = "alphapo-boards-checkpoint", .version = 1, .tensors = "results"};

/// The row of one board. It is all 0 until the board is finished. A frequency that is undefined is stored as -1.
enum ResultColumn {
  finished_column,
  ev_column,
  equity_column = ev_column + seat_count,
  exploitability_column,
  frequency_column,
  result_columns = frequency_column + MoveTree::max_moves,
};

class BoardsRun {
 public:
  BoardsRun(Spot spot, const BoardsSettings& settings, const Execution& execution)
      : spot_(std::move(spot)),
        settings_(settings),
        execution_(execution),
        rows_(settings.boards.size() * result_columns) {
    check_boards();
    if (settings.checkpoint.empty() || !std::filesystem::exists(settings.checkpoint)) return;
    const Checkpoint checkpoint(settings.checkpoint, boards_format, identity());
    rows_ = checkpoint.reader().get<double>("results", {std::ssize(settings.boards), result_columns});
  }

  /// In each round every process solves one board, and then all hear the results.
  std::vector<BoardResult> finish() && {
    std::vector<std::size_t> open;
    for (std::size_t board = 0; board < settings_.boards.size(); ++board) {
      if (row_of(board)[finished_column] == 0) open.push_back(board);
    }
    const Cluster& cluster = execution_.cluster;
    for (std::size_t first = 0; first < open.size(); first += cluster.size) {
      const std::size_t count = std::min<std::size_t>(cluster.size, open.size() - first);
      std::vector<double> round(count * result_columns + 1);  // the last counts the processes that were stopped
      if (const std::size_t own = cluster.rank; own < count)
        solve(open[first + own], part_of(execution_, "boards", first, open.size()), &round[own * result_columns]);
      round.back() = execution_.stopped() ? 1 : 0;
      add_up_doubles(cluster, round);
      for (std::size_t place = 0; place < count; ++place)
        std::copy_n(&round[place * result_columns], result_columns, row_of(open[first + place]));
      if (cluster.leads()) execution_.write_side_output([&] { save(); });
      if (round.back() > 0) break;
    }
    return results();
  }

 private:
  double* row_of(std::size_t board) { return &rows_[board * result_columns]; }

  Spot spot_on(const CardList& board) const {
    Spot spot = spot_;
    spot.board = board;
    return spot;
  }

  /// So that hours of solving do not end at a board that cannot be played.
  void check_boards() {
    if (settings_.boards.empty()) fail("there are no boards to solve");
    const CardList& first = settings_.boards[0].cards;
    for (const auto& [cards, weight] : settings_.boards) {
      const std::string name = to_string(cards.cards());
      if (cards.size() != first.size())
        fail("the boards must be equally long, and {} and {} are not", to_string(first.cards()), name);
      if (!(weight > 0 && std::isfinite(weight))) fail("the weight of {} must be above 0", name);
      for (const Range& range : spot_.ranges) {
        if (range.without(cards.set()).combos() == 0) fail("a range is empty on {}", name);
      }
    }
    const SpotGame game(spot_on(first));
    const SpotPlace place = game.follow(settings_.line);
    if (place.board.size() != first.size() || game.subgame().node(place.point).kind != MoveTree::Kind::decision)
      fail("with many boards, a line must lead to a decision on the first street");
    actions_ = game.actions(place);
  }

  Metadata identity() const {
    Metadata identity = metadata_of(spot_on({}));
    std::string boards;
    for (const WeightedBoard& board : settings_.boards) boards += to_string(board.cards.cards()) + " ";
    identity["board"] = boards;
    identity["ranges"] = range_text(spot_.ranges[0]) + " " + range_text(spot_.ranges[1]);
    identity["rake"] = fmt::format("{} up to {}", spot_.rake.share, spot_.rake.cap);
    identity["locks"] = std::to_string(spot_.locks.size());
    identity["accuracy"] =
        fmt::format("{} within {} iterations", settings_.each.accuracy, settings_.each.max_iterations);
    identity["line"] = fmt::format("{}", fmt::join(words_of_line(settings_.line), " "));
    return identity;
  }

  void solve(std::size_t board, const Execution& execution, double* row) const {
    const SpotSolution solution = solve_spot(spot_on(settings_.boards[board].cards), settings_.each, execution);
    if (execution.stopped()) return;
    row[finished_column] = 1;
    std::ranges::copy(solution.ev(), row + ev_column);
    row[equity_column] = solution.equity()[0];
    row[exploitability_column] = solution.exploitability();
    double* frequency = row + frequency_column;
    for (const SpotAction& action : solution.at(settings_.line, execution).actions)
      *frequency++ = std::isnan(action.frequency) ? -1 : action.frequency;
  }

  void save() const {
    if (settings_.checkpoint.empty()) return;
    TensorWriter writer(boards_format, identity());
    writer.add<double>("results", {std::ssize(settings_.boards), result_columns}, rows_);
    writer.save(settings_.checkpoint);
  }

  std::vector<BoardResult> results() {
    std::vector<BoardResult> finished;
    for (std::size_t board = 0; board < settings_.boards.size(); ++board) {
      const double* const row = row_of(board);
      if (row[finished_column] == 0) continue;
      BoardResult result{.board = settings_.boards[board],
                         .ev = {row[ev_column], row[ev_column + 1]},
                         .equity = {row[equity_column], 1 - row[equity_column]},
                         .exploitability = row[exploitability_column],
                         .actions = actions_};
      for (std::size_t move = 0; move < actions_.size(); ++move)
        result.actions[move].frequency = row[frequency_column + move] < 0 ? NAN : row[frequency_column + move];
      finished.push_back(std::move(result));
    }
    return finished;
  }

  Spot spot_;
  const BoardsSettings& settings_;
  const Execution& execution_;
  std::vector<SpotAction> actions_;
  std::vector<double> rows_;
};

}  // namespace

std::vector<BoardResult> solve_boards(const Spot& spot, const BoardsSettings& settings, const Execution& execution) {
  return BoardsRun(spot, settings, execution).finish();
}

}  // namespace alphapo
