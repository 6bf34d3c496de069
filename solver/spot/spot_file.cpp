#include "alphapo/solver/spot/spot_file.h"

#include <cstring>
#include <filesystem>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/memory.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/solver/spot/spot_sizes.h"
#include "alphapo/solver/spot/spot_values.h"
#include "alphapo/solver/spot/stored_sizes.h"

namespace alphapo {
namespace {

/// Version 2 added `wide_strategy`. Version 3 added sizes by player, leads, geometric sizes, units, classes in locks
/// and streets that are left out. A file takes the lowest version that can hold it, and so stays open to more programs.
constexpr TensorFormat spot_format{.name = "alphapo-spot",
                                   .version = 3,
                                   .tensors = "ranges rake ev equity exploitability action_evs wide_strategy strategy"};
constexpr std::size_t max_file_bytes = std::size_t{1} << 40;
constexpr double copies_while_loading = 2;  // the file's bytes, and the game's own table

std::string lock_key(std::size_t index) { return fmt::format("lock_{}", index + 1); }

Spot spot_in(const TensorReader& file) {
  const std::vector<double> ranges = file.get<double>("ranges", {seat_count, hole_count});
  const std::vector<double> rake = file.get<double>("rake", {2});
  Spot spot{.pot = static_cast<int>(file.integer("pot", 1, max_chips)),
            .stack = static_cast<int>(file.integer("stack", 1, max_chips)),
            .cap = static_cast<int>(file.integer("cap", 1, INT32_MAX)),
            .rake = {rake[0], rake[1]}};
  for (int seat = 0; seat < seat_count; ++seat)
    std::copy_n(ranges.begin() + std::ptrdiff_t{seat} * hole_count, hole_count, spot.ranges[seat].weights.begin());
  while (file.metadata().contains(lock_key(spot.locks.size())))
    spot.locks.push_back(file.text(lock_key(spot.locks.size())));
  return spot;
}

void read_newer_fields(const TensorReader& file, Spot& spot) {
  spot.chips_a_unit = static_cast<int>(file.integer("chips_a_unit", 1, INT32_MAX));
  spot.first_has_called = file.integer("first_has_called", 0, 1) == 1;
  spot.all_in_below = parse_number(file.text("all_in_below")).value_or(-1);
}

std::shared_ptr<SpotSolution::State> state_in(const TensorReader& file) {
  Spot spot = spot_in(file);
  const bool is_newest = file.version() == spot_format.version;
  if (is_newest) read_newer_fields(file, spot);
  const std::string& board = file.text("board");
  std::map<std::string_view, std::string> lists;
  for (const SizeList& list : size_lists_of(spot)) {
    if (list.sizes != nullptr || file.metadata().contains(std::string(list.key))) lists[list.key] = file.text(list.key);
  }
  try {
    spot.board = CardList(parse_cards(board));
    for (const auto& [key, text] : lists)
      set_size_list(spot, key, is_newest ? parse_bet_sizes(text) : parse_stored_sizes(text));
    return std::make_shared<SpotSolution::State>(std::move(spot));
  } catch (const Error& error) {
    file.fail_here(error.what());
  }
}

bool needs_newest_version(const Spot& spot) {
  constexpr int lists_of_first_version = 4;
  int lists = 0;
  for (const SizeList& list : size_lists_of(spot)) {
    if (list.sizes == nullptr) continue;
    if (std::ranges::count(*list.sizes, BetSize::Kind::geometric, &BetSize::kind) > 0) return true;
    ++lists;
  }
  const auto is_newer_lock = [](const std::string& text) {
    return !SpotLock(text).classes.empty() || text.find(any_card) != std::string::npos;
  };
  return lists > lists_of_first_version || spot.chips_a_unit != 1 || spot.all_in_below > 0 ||
         std::ranges::any_of(spot.locks, is_newer_lock);
}

template <typename Cell>
void add_cells(TensorWriter& file, const std::string& name, const CellTable& table, std::size_t count) {
  const std::span<const Cell> cells = table.cells<Cell>().first(count);
  file.add(name, {std::ssize(cells)}, cells);
}

template <typename Cell>
CellTable read_cells(const TensorReader& file, const std::string& name, std::size_t count) {
  const std::string_view bytes = file.bytes_of<Cell>(name, {static_cast<std::int64_t>(count)});
  CellTable table(count, std::is_same_v<Cell, Half> ? Precision::half : Precision::single);
  std::memcpy(table.cells<Cell>().data(), bytes.data(), bytes.size());
  return table;
}

}  // namespace

Metadata solver::metadata_of(const Spot& spot) {
  Metadata metadata{{"board", to_string(spot.board.cards())},
                    {"pot", std::to_string(spot.pot)},
                    {"stack", std::to_string(spot.stack)},
                    {"cap", std::to_string(spot.cap)},
                    {"chips_a_unit", std::to_string(spot.chips_a_unit)},
                    {"first_has_called", spot.first_has_called ? "1" : "0"},
                    {"all_in_below", fmt::format("{}", spot.all_in_below)}};
  for (const SizeList& list : size_lists_of(spot)) {
    if (list.sizes != nullptr) metadata[std::string(list.key)] = to_string(*list.sizes);
  }
  for (std::size_t i = 0; i < spot.locks.size(); ++i) metadata[lock_key(i)] = spot.locks[i];
  return metadata;
}

void SpotSolution::save(const std::string& path) const { save(path, kept_board_size()); }

void SpotSolution::save(const std::string& path, int board_size, const Execution& execution) const {
  const Spot& saved = spot();
  const Subgame& game = state_->game.subgame();
  if (board_size < saved.board.size()) fail("the spot begins after that street, so nothing of it would be kept");
  const int level = std::min(board_size, kept_board_size()) - saved.board.size();
  const std::size_t cells = game.cell_count(level);
  const bool is_trimmed = level + 1 < std::ssize(game.moves().levels());
  Metadata metadata = metadata_of(saved);
  metadata["iterations"] = std::to_string(state_->iterations);
  if (is_trimmed) metadata["kept_level"] = std::to_string(level);

  std::vector<double> ranges;
  for (const Range& range : saved.ranges) ranges.insert(ranges.end(), range.weights.begin(), range.weights.end());
  const std::vector<double> rake{saved.rake.share, std::min(saved.rake.cap, std::numeric_limits<double>::max())};
  const CellTable& strategy = game.averages();
  const bool has_halves = strategy.precision() == Precision::half;

  TensorFormat format = spot_format;
  if (!is_trimmed && !needs_newest_version(saved)) format.version = has_halves ? 1 : 2;
  TensorWriter file(format, metadata);
  file.add<double>("ranges", {seat_count, hole_count}, ranges);
  file.add("rake", rake);
  file.add<double>("ev", {seat_count}, state_->ev);
  file.add<double>("equity", {seat_count}, state_->equity);
  file.add<double>("exploitability", {1}, {&state_->exploitability, 1});
  const CellTable new_evs =
      is_trimmed && !state_->action_evs ? all_action_evs(state_->game, level, execution) : CellTable();
  if (is_trimmed) add_cells<float>(file, "action_evs", state_->action_evs ? *state_->action_evs : new_evs, cells);
  if (has_halves) {
    add_cells<Half>(file, "strategy", strategy, cells);
  } else {
    add_cells<float>(file, "wide_strategy", strategy, cells);
  }
  file.save(path);
}

SpotSolution SpotSolution::load(const std::string& path) {
  std::error_code no_size;  // the reader says what is wrong with such a file
  const auto size = static_cast<double>(std::filesystem::file_size(path, no_size));
  if (!no_size) require_memory(copies_while_loading * size, "opening " + path, "use a machine with more");

  const std::string bytes = read_tensor_file(path, max_file_bytes);
  const TensorReader file(bytes, path, spot_format);
  const std::shared_ptr<State> state = state_in(file);
  state->iterations = static_cast<int>(file.integer("iterations", 1, INT32_MAX));
  state->exploitability = file.get<double>("exploitability", {1})[0];
  std::ranges::copy(file.get<double>("ev", {seat_count}), state->ev.begin());
  std::ranges::copy(file.get<double>("equity", {seat_count}), state->equity.begin());

  Subgame& game = state->game.subgame();
  const bool is_trimmed = file.has("action_evs");
  if (is_trimmed) state->kept_level = static_cast<int>(file.integer("kept_level", 0, state->kept_level));
  const std::size_t cells = game.cell_count(state->kept_level);
  if (is_trimmed) state->action_evs = read_cells<float>(file, "action_evs", cells);
  game.averages() = file.has("wide_strategy") ? read_cells<float>(file, "wide_strategy", cells)
                                              : read_cells<Half>(file, "strategy", cells);
  if (!game.averages().holds_weights()) file.fail_here("the strategy holds a share that is not one");
  return SpotSolution(state);
}

}  // namespace alphapo
