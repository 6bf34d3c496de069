#include <cstring>
#include <filesystem>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/memory.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/solver/spot/spot_game.h"
#include "alphapo/solver/spot/stored_sizes.h"

namespace alphapo {
namespace {

constexpr TensorFormat spot_format{
    .name = "alphapo-spot", .version = 2, .tensors = "ranges rake ev equity exploitability wide_strategy strategy"};
/// The second version added only `wide_strategy`, so a file without it stays open to programs that know the first.
constexpr TensorFormat format_of_halves{.name = spot_format.name, .version = 1, .tensors = spot_format.tensors};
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

std::shared_ptr<SpotSolution::State> state_in(const TensorReader& file) {
  Spot spot = spot_in(file);
  const std::array texts{file.text("board"), file.text("flop_bets"), file.text("turn_bets"), file.text("river_bets"),
                         file.text("raises")};
  try {
    const auto& [board, flop_bets, turn_bets, river_bets, raises] = texts;
    spot.board = CardList(parse_cards(board));
    spot.flop_bets = parse_stored_sizes(flop_bets);
    spot.turn_bets = parse_stored_sizes(turn_bets);
    spot.river_bets = parse_stored_sizes(river_bets);
    spot.raises = parse_stored_sizes(raises);
    return std::make_shared<SpotSolution::State>(std::move(spot));
  } catch (const Error& error) {
    file.fail_here(error.what());
  }
}

template <typename Cell>
void add_strategy(TensorWriter& file, const std::string& name, const CellTable& strategy) {
  const std::span<const Cell> cells = strategy.cells<Cell>();
  file.add(name, {std::ssize(cells)}, cells);
}

template <typename Cell>
void read_strategy(const TensorReader& file, const std::string& name, Precision precision, Subgame& game) {
  const std::string_view bytes = file.bytes_of<Cell>(name, {static_cast<std::int64_t>(game.cell_count())});
  game.make_room(precision);
  std::memcpy(game.averages().cells<Cell>().data(), bytes.data(), bytes.size());
  if (!game.averages().holds_weights()) file.fail_here("the strategy holds a share that is not one");
}

}  // namespace

void SpotSolution::save(const std::string& path) const {
  const Spot& saved = spot();
  Metadata metadata{{"board", to_string(saved.board.cards())},
                    {"pot", std::to_string(saved.pot)},
                    {"stack", std::to_string(saved.stack)},
                    {"flop_bets", to_string(saved.flop_bets)},
                    {"turn_bets", to_string(saved.turn_bets)},
                    {"river_bets", to_string(saved.river_bets)},
                    {"raises", to_string(saved.raises)},
                    {"cap", std::to_string(saved.cap)},
                    {"iterations", std::to_string(state_->iterations)}};
  for (std::size_t i = 0; i < saved.locks.size(); ++i) metadata[lock_key(i)] = saved.locks[i];

  std::vector<double> ranges;
  for (const Range& range : saved.ranges) ranges.insert(ranges.end(), range.weights.begin(), range.weights.end());
  const std::vector<double> rake{saved.rake.share, std::min(saved.rake.cap, std::numeric_limits<double>::max())};
  const CellTable& strategy = state_->game.subgame().averages();
  const bool has_halves = strategy.precision() == Precision::half;

  TensorWriter file(has_halves ? format_of_halves : spot_format, metadata);
  file.add<double>("ranges", {seat_count, hole_count}, ranges);
  file.add("rake", rake);
  file.add<double>("ev", {seat_count}, state_->ev);
  file.add<double>("equity", {seat_count}, state_->equity);
  file.add<double>("exploitability", {1}, {&state_->exploitability, 1});
  if (has_halves) {
    add_strategy<Half>(file, "strategy", strategy);
  } else {
    add_strategy<float>(file, "wide_strategy", strategy);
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

  if (file.has("wide_strategy")) {
    read_strategy<float>(file, "wide_strategy", Precision::single, state->game.subgame());
  } else {
    read_strategy<Half>(file, "strategy", Precision::half, state->game.subgame());
  }
  return SpotSolution(state);
}

}  // namespace alphapo
