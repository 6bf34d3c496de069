#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/bot/sized_strategy.h"
#include "alphapo/model/detail/card_abstraction.h"
#include "alphapo/solver/detail/translation.h"

namespace alphapo {

/// What a `SizedStrategy` holds. It is outside the library's namespace because that installed header names it.
struct SizedTables {
  static constexpr int certain = 255;

  /// The tree ends after `streets`. Only one with decisions after the flop needs an abstraction. Every weight is 0.
  SizedTables(Rules game, const MoveChooser& moves, int streets, std::shared_ptr<const ClusterAbstraction> cards);
  SizedTables(const SizedTables&) = delete;  // the translator refers to the tree
  SizedTables& operator=(const SizedTables&) = delete;

  static const SizedTables& of(const SizedStrategy& strategy) { return *strategy.tables_; }
  static SizedStrategy share(std::shared_ptr<const SizedTables> tables) { return SizedStrategy(std::move(tables)); }

  int bucket_count(int street) const;
  /// Of the moves of a decision, in proportion to their chances. All are 0 where the solve never came.
  std::span<const std::uint8_t> weights_at(int node, int bucket) const {
    return std::span(weights).subspan(first_weight(node, bucket), tree[node].child_count);
  }
  void set_chances(int node, int bucket, std::span<const double> chances);
  std::size_t first_weight(int node, int bucket) const {
    return starts[node] + static_cast<std::size_t>(bucket) * tree[node].child_count;
  }

  Rules rules;
  MoveTree tree;
  Translator translator;
  std::shared_ptr<const ClusterAbstraction> abstraction;
  std::vector<std::size_t> starts;  ///< by node, and then their end
  std::vector<std::uint8_t> weights;
  Metadata metadata;
};

}  // namespace alphapo
