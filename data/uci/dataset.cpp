#include "alphapo/data/dataset.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/deck.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo {
namespace {

ByClass<std::vector<CardSet>> hands_by_class() {
  ByClass<std::vector<CardSet>> hands;
  for_each_combination(CardSet::full_deck(), 5, [&](CardSet hand) { hands[index_of(classify(hand))].push_back(hand); });
  return hands;
}

Example in_random_order(CardSet hand, Rng& rng) {
  Example row{.label = classify(hand)};
  Deck deck(hand);
  for (Card& card : row.cards) card = deck.draw(rng);
  return row;
}

Example draw_from(const std::vector<CardSet>& hands, Rng& rng) {
  return in_random_order(hands[rng.below(hands.size())], rng);
}

ByClass<Dataset> group_by_class(const Dataset& rows) {
  ByClass<Dataset> groups;
  for (const Example& row : rows) groups[index_of(row.label)].push_back(row);
  return groups;
}

/// Each class held between a level and three times that level, at the lowest level that gives `rows` in all.
ByClass<std::int64_t> balanced_counts(const ByClass<std::int64_t>& counts, std::int64_t rows) {
  ByClass<std::int64_t> targets{};
  for (std::int64_t level = rows / (3 * class_count); std::reduce(targets.begin(), targets.end()) < rows; ++level) {
    std::ranges::transform(counts, targets.begin(),
                           [&](std::int64_t count) { return std::clamp(count, level, 3 * level); });
  }
  return targets;
}

/// The rows of one class, in the groups that a split must not divide.
std::vector<Dataset> inseparable_groups(const Dataset& rows) {
  std::vector<Dataset> groups;
  std::unordered_map<std::uint64_t, std::size_t> group_of_hand;
  for (const Example& row : rows) {
    const std::size_t group = row.label >= HandClass::straight_flush
                                  ? groups.size()
                                  : group_of_hand.try_emplace(CardSet(row.cards).bits(), groups.size()).first->second;
    if (group == groups.size()) groups.emplace_back();
    groups[group].push_back(row);
  }
  return groups;
}

}  // namespace

ByClass<std::int64_t> count_classes(std::span<const Example> rows) {
  ByClass<std::int64_t> counts{};
  for (const Example& row : rows) ++counts[index_of(row.label)];
  return counts;
}

Dataset generate_uci_like(std::uint64_t seed) {
  constexpr int uci_training_rows = 25'010, added = 5;
  Rng rng(seed, stream::dataset_rows);
  Dataset rows;
  while (std::ssize(rows) < uci_training_rows - 2 * added) rows.push_back(in_random_order(Deck().draw(5, rng), rng));
  const ByClass<std::vector<CardSet>> hands = hands_by_class();
  for (const HandClass rare : {HandClass::straight_flush, HandClass::royal_flush}) {
    for (int i = 0; i < added; ++i) rows.push_back(draw_from(hands[index_of(rare)], rng));
  }
  return rows;
}

Dataset rebalance(const Dataset& source, std::int64_t rows, std::uint64_t seed) {
  if (rows < min_rebalanced_rows || rows > max_rebalanced_rows) {
    fail("the number of rows must be from {} to {}", min_rebalanced_rows, with_commas(max_rebalanced_rows));
  }
  Rng rng(seed, stream::dataset_rebalance);
  const ByClass<std::int64_t> targets = balanced_counts(count_classes(source), rows);
  const ByClass<std::vector<CardSet>> hands = hands_by_class();
  ByClass<Dataset> groups = group_by_class(source);
  Dataset balanced;
  for (int c = 0; c < class_count; ++c) {
    rng.shuffle(groups[c]);
    while (std::ssize(groups[c]) < targets[c]) groups[c].push_back(draw_from(hands[c], rng));
    balanced.insert(balanced.end(), groups[c].begin(), groups[c].begin() + targets[c]);
  }
  return balanced;
}

Split split_by_hand(const Dataset& rows, std::uint64_t seed) {
  Rng rng(seed, stream::dataset_split);
  Split split;
  for (const Dataset& class_rows : group_by_class(rows)) {
    std::vector<Dataset> groups = inseparable_groups(class_rows);
    rng.shuffle(groups);
    std::size_t placed = 0;
    for (const Dataset& group : groups) {
      const std::size_t percent = 100 * placed / class_rows.size();
      Dataset& part = percent < 70 ? split.training : percent < 85 ? split.validation : split.test;
      part.insert(part.end(), group.begin(), group.end());
      placed += group.size();
    }
  }
  return split;
}

}  // namespace alphapo
