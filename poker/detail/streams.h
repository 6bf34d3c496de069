#pragma once

#include <cstdint>

/// What a random stream is for. Purposes that share a seed stay independent. Renumbering one changes seeded results.
namespace alphapo::inline poker::stream {

enum : std::uint64_t {
  cards = 1,
  decisions,
  dataset_rows,
  dataset_rebalance,
  dataset_split,
  training,
  equity,
  equity_pilot,
  tuning,
  abstraction,
  self_play,
  flop_sample,
  imagined_cards,
  first_weights,
  learning_deals,
  learning_moves,
  learning_curve,
  audit,
  table_boards,
  table_play,
  table_values,
  environment,
};

}  // namespace alphapo::inline poker::stream
