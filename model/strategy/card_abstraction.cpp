#include "alphapo/model/detail/card_abstraction.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/model/detail/hand_features.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline model {
namespace {

/// The renaming that puts a board's suits in order. Suits that it cannot tell apart may go either way.
SuitRenaming standard_renaming(CardSet board) {
  SuitRenaming renaming{{}};
  for (int suit = 0; suit < suit_count; ++suit) {
    for (int other = 0; other < suit; ++other)
      ++renaming.to[board.suit_mask(other) >= board.suit_mask(suit) ? suit : other];
  }
  return renaming;
}

std::string centroid_tensor(int street) { return fmt::format("centroids.{}", street_name(street)); }

}  // namespace

bool LosslessAbstraction::fits(const Rules& rules) {
  return std::pow(rules.deck().size(), seat_count * rules.hole_cards + rules.board_size(rules.street_count() - 1)) <=
         60'000;
}

LosslessAbstraction::LosslessAbstraction(const Rules& rules) : rules_(rules) {
  if (!fits(rules)) fail("{} is neither hold'em nor small enough to solve without an abstraction", rules.name);
}

int LosslessAbstraction::bucket_count(int street) const {
  return static_cast<int>(std::lround(std::pow(rules_.deck().size(), rules_.hole_cards + rules_.board_size(street))));
}

std::vector<std::uint16_t> LosslessAbstraction::buckets(int street, const CardList& board,
                                                        std::span<const CardSet> holes) const {
  const CardSet deck = rules_.deck();
  const auto append = [&](int number, CardSet cards) {  // a digit for each card: its place in the deck
    for (const Card card : cards)
      number = number * deck.size() + std::popcount(deck.bits() & (CardSet(card).bits() - 1));
    return number;
  };
  int shared = 0;
  for (int i = 0; i <= street; ++i)
    shared = append(shared,
                    board.first(rules_.board_size(i)).set() - board.first(i == 0 ? 0 : rules_.board_size(i - 1)).set());
  std::vector<std::uint16_t> found(holes.size());
  std::ranges::transform(holes, found.begin(), [&](CardSet hole) { return append(shared, hole); });
  return found;
}

BucketTable::BucketTable(int board_size) {
  for_each_combination(CardSet::full_deck(), board_size, [&](CardSet board) {
    if (standard_renaming(board)(board) == board) boards.push_back(board.bits());
  });
  std::ranges::sort(boards);
  buckets.resize(boards.size() * hole_count);
}

std::pair<std::size_t, SuitRenaming> BucketTable::locate(CardSet board) const {
  const SuitRenaming renaming = standard_renaming(board);
  return {std::ranges::lower_bound(boards, renaming(board).bits()) - boards.begin(), renaming};
}

ClusterAbstraction::ClusterAbstraction(std::vector<std::uint8_t> opponent_groups, std::array<Centroids, 3> centroids)
    : opponent_groups_(std::move(opponent_groups)), centroids_(std::move(centroids)) {}

int ClusterAbstraction::bucket_count(int street) const {
  return street == 0 ? starting_hand_count : centroids_[street - 1].size();
}

void ClusterAbstraction::fill_row(BucketTable& table, std::size_t row) const {
  const CardSet board = CardSet::from_bits(table.boards[row]);
  const HandFeatures features(board, opponent_groups_);
  for (int hole = 0; hole < hole_count; ++hole) {
    if (all_holes[hole].cards().intersects(board)) continue;
    table.buckets[row * hole_count + hole] =
        static_cast<std::uint16_t>(centroids_[board.size() - 3].nearest(features.of(hole)));
  }
}

std::uint16_t ClusterAbstraction::bucket_of_one_hand(CardSet hole, CardSet board) const {
  if (hole.intersects(board)) return 0;
  const std::vector<std::uint16_t> features = HandFeatures::of_one_hand(hole, board, opponent_groups_);
  return static_cast<std::uint16_t>(centroids_[board.size() - 3].nearest(features));
}

BucketTable& ClusterAbstraction::flop_table() const {
  std::call_once(flops_made_, [&] {
    flops_.emplace(3);
    flop_filled_ = std::vector<std::once_flag>(flops_->boards.size());
  });
  return *flops_;
}

std::vector<std::uint16_t> ClusterAbstraction::buckets(int street, const CardList& board,
                                                       std::span<const CardSet> holes) const {
  std::vector<std::uint16_t> found(holes.size());
  if (street == 0) {
    std::ranges::transform(holes, found.begin(),
                           [](CardSet hole) { return starting_hand_of(all_holes[hole_index(hole)]); });
  } else if (holes.size() == 1 && (street > 1 || !has_all_flops_)) {
    found[0] = bucket_of_one_hand(holes[0], board.set());
  } else if (street == 1) {
    BucketTable& flops = flop_table();
    const auto place = flops.locate(board.set());
    if (!has_all_flops_) std::call_once(flop_filled_[place.first], [&] { fill_row(flops, place.first); });
    std::ranges::transform(holes, found.begin(), [&](CardSet hole) { return flops.bucket(place, hole); });
  } else {
    const HandFeatures features(board.set(), opponent_groups_);
    std::ranges::transform(holes, found.begin(), [&](CardSet hole) {
      return hole.intersects(board.set()) ? 0 : centroids_[street - 1].nearest(features.of(hole_index(hole)));
    });
  }
  return found;
}

BucketTable ClusterAbstraction::tabulate(int street, const Execution& execution) const {
  BucketTable table(street + 2);
  parallel_for(std::ssize(table.boards), execution, fmt::format("{} buckets", street_name(street)),
               [&](std::int64_t row, int) { fill_row(table, row); });
  return table;
}

void ClusterAbstraction::keep_flops(const BucketTable& flops) {
  flop_table() = flops;
  has_all_flops_ = true;
}

void ClusterAbstraction::write(TensorWriter& writer) const {
  writer.add("opponent_groups", opponent_groups_);
  for (int street = 1; street < max_streets; ++street) {
    writer.add<std::uint16_t>(centroid_tensor(street), {bucket_count(street), HandFeatures::dimensions(street + 2)},
                              centroids_[street - 1].coordinates());
  }
  if (has_all_flops_)
    writer.add<std::uint16_t>("flop_buckets", {std::ssize(flop_table().boards), hole_count}, flop_table().buckets);
}

std::shared_ptr<ClusterAbstraction> ClusterAbstraction::read(const TensorReader& reader) {
  const auto below = [&](auto values, int limit) {
    if (std::ranges::max(values) >= limit) reader.fail_here("the card abstraction holds a value that is out of range");
    return values;
  };
  const std::int64_t size = reader.integer("buckets", 1, max_buckets);
  std::array<Centroids, 3> centroids;
  for (int street = 1; street < max_streets; ++street) {
    const int dimensions = HandFeatures::dimensions(street + 2);
    centroids[street - 1] = {dimensions, below(reader.get<std::uint16_t>(centroid_tensor(street), {size, dimensions}),
                                               Centroids::scale + 1)};
  }
  auto abstraction = std::make_shared<ClusterAbstraction>(
      below(reader.get<std::uint8_t>("opponent_groups", {starting_hand_count}), HandFeatures::opponent_groups),
      centroids);
  if (reader.has("flop_buckets")) {
    BucketTable& flops = abstraction->flop_table();
    std::ranges::copy(below(reader.get<std::uint16_t>("flop_buckets", {std::ssize(flops.boards), hole_count}),
                            static_cast<int>(size)),
                      flops.buckets.begin());
    abstraction->has_all_flops_ = true;
  }
  return abstraction;
}

}  // namespace alphapo::inline model
