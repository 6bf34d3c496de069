#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "alphapo/model/metadata.h"
#include "alphapo/poker/deal.h"

namespace alphapo {

struct StrategyTables;

/// What self-play produces: the chances of each action, for every betting sequence and bucket of cards in one game.
/// Immutable, cheap to copy, and safe to share between threads.
class Strategy {
 public:
  using Chances = std::array<double, 3>;  ///< by `Action`

  /// The shipped one for limit, continue-fold, Kuhn or Leduc. Throws for another game.
  static Strategy builtin(const Rules& rules);
  /// Throws if the file was solved for other rules.
  static Strategy load(const std::string& path, const Rules& rules);
  void save(const std::string& path) const;

  const Metadata& metadata() const;
  bool ignores_suit_names() const;

  /// A bucket is the hands that the strategy does not tell apart on a street.
  int bucket_count(int street) const;
  /// The bucket of each of `holes` on this board.
  std::vector<std::uint16_t> buckets(int street, const CardList& board, std::span<const CardSet> holes) const;

  Chances chances(const Betting& betting, int bucket) const;
  /// For each bucket of the street.
  std::vector<Chances> chances(const Betting& betting) const;

 private:
  friend StrategyTables;
  explicit Strategy(std::shared_ptr<const StrategyTables> tables) : tables_(std::move(tables)) {}

  std::shared_ptr<const StrategyTables> tables_;
};

}  // namespace alphapo
