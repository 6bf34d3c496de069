#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "alphapo/base/detail/large_vector.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/base/execution.h"
#include "alphapo/model/detail/centroids.h"
#include "alphapo/poker/deal.h"
#include "alphapo/poker/detail/suit_symmetry.h"
#include "alphapo/poker/hole.h"

namespace alphapo::inline model {

/// Sorts a player's cards into the buckets that a strategy tells apart. Any number of threads may ask at once.
class CardAbstraction {
 public:
  virtual ~CardAbstraction() = default;

  virtual int bucket_count(int street) const = 0;
  /// The bucket of each hole on this board. A hole that needs a board card gets any valid bucket.
  virtual std::vector<std::uint16_t> buckets(int street, const CardList& board,
                                             std::span<const CardSet> holes) const = 0;
  /// Whether renaming the suits leaves every bucket as it is.
  virtual bool ignores_suit_names() const = 0;
  virtual void write(TensorWriter& /*writer*/) const {}
};

/// For small games: every hole and board is a bucket of its own.
class LosslessAbstraction final : public CardAbstraction {
 public:
  /// Throws unless `fits(rules)`.
  explicit LosslessAbstraction(const Rules& rules);
  static bool fits(const Rules& rules);

  int bucket_count(int street) const override;
  std::vector<std::uint16_t> buckets(int street, const CardList& board, std::span<const CardSet> holes) const override;
  bool ignores_suit_names() const override { return false; }

 private:
  Rules rules_;
};

/// The boards of one size that differ other than by suit names, with a bucket for each hand on each.
struct BucketTable {
  explicit BucketTable(int board_size);

  /// The row of `board`, and the renaming under which hands must be looked up in it.
  std::pair<std::size_t, SuitRenaming> locate(CardSet board) const;
  std::uint16_t bucket(const std::pair<std::size_t, SuitRenaming>& place, CardSet hole) const {
    return buckets[place.first * hole_count + hole_index(place.second(hole))];
  }

  std::vector<std::uint64_t> boards;  // ascending
  LargeVector<std::uint16_t> buckets;
};

/// For hold'em: the 169 starting hands, and after the flop the nearest centroid to a hand's `HandFeatures`.
/// A bucket does not remember the earlier ones.
class ClusterAbstraction final : public CardAbstraction {
 public:
  static constexpr int max_buckets = 20'000;

  ClusterAbstraction(std::vector<std::uint8_t> opponent_groups, std::array<Centroids, 3> centroids);
  static std::shared_ptr<ClusterAbstraction> read(const TensorReader& reader);

  int bucket_count(int street) const override;
  std::vector<std::uint16_t> buckets(int street, const CardList& board, std::span<const CardSet> holes) const override;
  bool ignores_suit_names() const override { return true; }
  void write(TensorWriter& writer) const override;

  /// Every bucket of a street after the flop, for training.
  BucketTable tabulate(int street, const Execution& execution) const;
  /// A whole flop takes 20 ms to work out, so a file may carry them all. Without that, a flop is kept once several
  /// hands have been asked about together, and a single hand is worked out alone.
  void keep_flops(const BucketTable& flops);

 private:
  void fill_row(BucketTable& table, std::size_t row) const;
  std::uint16_t bucket_of_one_hand(CardSet hole, CardSet board) const;
  /// Makes the table at its first use, which a match may never come to.
  BucketTable& flop_table() const;

  std::vector<std::uint8_t> opponent_groups_;
  std::array<Centroids, 3> centroids_;
  mutable std::once_flag flops_made_;
  mutable std::optional<BucketTable> flops_;
  mutable std::vector<std::once_flag> flop_filled_;  // by row
  bool has_all_flops_ = false;
};

}  // namespace alphapo::inline model
