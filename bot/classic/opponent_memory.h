#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphapo/bot/registry.h"

namespace alphapo::inline bot {

/// What a learning bot has counted about its opponent, with the parameters `learn`, `load` and `save`.
class OpponentMemory {
 public:
  static std::vector<BotParameter> parameters();

  /// `size` counts, at 0 or as loaded.
  OpponentMemory(std::string bot, std::size_t size, const BotArguments& arguments);

  /// Whether it takes in new hands.
  bool learns() const { return learns_; }
  /// Whether one instance must play all of a side's hands.
  bool needs_one_instance() const { return learns_ || !save_path_.empty(); }

  std::span<double> counts() { return counts_; }
  std::span<const double> counts() const { return counts_; }

  /// Does nothing unless `save` was given.
  void save() const;

 private:
  std::string bot_;
  std::vector<double> counts_;
  bool learns_;
  std::string save_path_;
};

}  // namespace alphapo::inline bot
