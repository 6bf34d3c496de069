#include "alphapo/poker/range.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(RangeText, IsAPlainListThatReadsBack) {
  EXPECT_EQ(range_text(parse_range("KK+, AKs:0.5, Td9d:0.25")), "AA,AKs:0.5,KK,Td9d:0.25");
  for (const Range& range : {parse_range("12%, 76s:0.125, 2c2d"), Range::random(), Range()})
    EXPECT_EQ(parse_range(range_text(range)), range);
}

}  // namespace
}  // namespace alphapo::test
