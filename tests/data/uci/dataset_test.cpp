#include "alphapo/data/dataset.h"

#include <map>
#include <set>

#include "alphapo/tests/support/plain_evaluator.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

const Dataset& source() {
  static const Dataset rows = generate_uci_like(1);
  return rows;
}

const Dataset& balanced() {
  static const Dataset rows = rebalance(source(), 70'000, 1);
  return rows;
}

TEST(Dataset, GeneratedRowsAreDealtAsUcisWere) {
  const ByClass<std::int64_t> counts = count_classes(source());
  EXPECT_EQ(source().size(), 25'010U);
  EXPECT_NEAR(counts[0], 25'000 * 0.501177, 320);  // four standard deviations
  EXPECT_GE(counts[8], 5);
  EXPECT_GE(counts[9], 5);
}

TEST(Dataset, RebalancingKeepsTheSourceAndDrawsNewHands) {
  EXPECT_NEAR(balanced().size(), 70'000, 10);
  std::set<std::string> kept;
  std::set<std::uint64_t> fours;
  for (const Example& row : balanced()) {
    ASSERT_EQ(plain_value(row.cards) >> 20, std::min(index_of(row.label), 8));
    kept.insert(to_string(row.cards));
    if (row.label == HandClass::four_of_a_kind) fours.insert(CardSet(row.cards).bits());
  }
  for (const Example& row : source()) ASSERT_TRUE(kept.contains(to_string(row.cards)));
  EXPECT_GT(fours.size(), 620U);
  EXPECT_GT(std::ranges::min(count_classes(balanced())), 5000);
}

TEST(Dataset, ASmallTargetStillHasEveryClass) {
  const Dataset small = rebalance(source(), 1400, 1);
  EXPECT_NEAR(small.size(), 1400, 30);
  EXPECT_LE(std::ranges::max(count_classes(small)), 3 * std::ranges::min(count_classes(small)));
}

TEST(Dataset, NoHandSitsInTwoPartsInAnyOrder) {
  const Split split = split_by_hand(balanced(), 1);
  const ByClass<std::int64_t> totals = count_classes(balanced());
  std::map<std::uint64_t, const Dataset*> home;
  for (const auto& [part, share] : {std::pair{&split.training, 0.70}, {&split.validation, 0.15}, {&split.test, 0.15}}) {
    for (const Example& row : *part) {
      if (index_of(row.label) >= 8) continue;
      ASSERT_EQ(home.emplace(CardSet(row.cards).bits(), part).first->second, part);
    }
    for (int c = 0; c < class_count; ++c) EXPECT_NEAR(count_classes(*part)[c], share * totals[c], 25);
  }
  EXPECT_EQ(split.training.size() + split.validation.size() + split.test.size(), balanced().size());
}

}  // namespace
}  // namespace alphapo::test
