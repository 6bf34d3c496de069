#include "alphapo/poker/range.h"

#include "alphapo/base/detail/text.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(Range, EachPieceMeansWhatPlayersMean) {
  const std::vector<std::pair<const char*, const char*>> same{
      {"QQ+", "QQ,KK,AA"},          {"AJo+", "AJo AQo AKo"}, {"44-22", "22;33;44"}, {"A5s-A3s", "a3S, a4s, A5s"},
      {"98s - 76s", "76s,87s,98s"}, {"KA", "AKs,AKo"},       {"A10s", "ATs"},       {"A♥ K♥", "KhAh"},
      {"AA,AA,KK+", "KK+"},         {"A5s–A4s", "A5s,A4s"},  {"100%", "RANDOM"},    {"1%", "AA,KK"},
      {"QQ: 25%", "QQ:0.25"},       {"KK+,AA:0", "KK"}};
  for (const auto& [text, spelled_out] : same) EXPECT_TRUE(parse_range(text) == parse_range(spelled_out)) << text;
}

TEST(Range, CountsCombinations) {
  const std::vector<std::pair<const char*, int>> known{{"AhKh", 1}, {"QQ", 6},       {"AK", 16},      {"AKs", 4},
                                                       {"77+", 48}, {"T9s-65s", 20}, {"random", 1326}};
  for (const auto& [text, combos] : known) EXPECT_EQ(parse_range(text).combos(), combos) << text;
  EXPECT_NEAR(parse_range("15%").combos(), 199, 6);
  EXPECT_EQ(parse_range("AA,QQ:0.25").total(), 7.5);
  EXPECT_EQ(parse_range("AK").without(cards("AsKd")).combos(), 9);
}

TEST(Range, AnErrorPointsAtThePiece) {
  EXPECT_ERROR(parse_range("QQ+,AXs,22"), "\n  QQ+,AXs,22\n      ^^^");
  EXPECT_ERROR(parse_range("AhAh"), "Ah is repeated");
  EXPECT_ERROR(parse_range("QQ:0,25"), "decimal point");
  for (const char* const bad :
       {"", "AAs", "A5s-K2s", "A5s-A2o", "AA-A2", "QQ:2", "QQ:", "0%", "101%", "A", "AhKh+", "-"}) {
    EXPECT_CONTAINS(error_of([&] { parse_range(bad); }), "range");
  }
}

TEST(Range, OtherToolsWaysOfWritingWeightsAndBands) {
  const std::vector<std::pair<const char*, const char*>> same{{"AA,T9s:0,98s:0.5", "AA 98s:0.5"},
                                                              {"AA,[50]AQs,AJs[/50],KK", "KK+ AQs:0.5 AJs:0.5"},
                                                              {"[12.5] AQs [/12.5]", "AQs:0.125"},
                                                              {"KK@50", "KK:0.5"},
                                                              {"T9s:0,99,AA:0.5", "99 AA:0.5"},
                                                              {"10-20%", "20% 10%:0"},
                                                              {"10% - 20%", "10-20%"},
                                                              {"0-5%", "5%"}};
  for (const auto& [text, spelled_out] : same) EXPECT_TRUE(parse_range(text) == parse_range(spelled_out)) << text;
  EXPECT_ERROR(parse_range("[50]AQs"), "no [/50]");
  EXPECT_ERROR(parse_range("[50]AQs[/25]"), "another weight");
  EXPECT_ERROR(parse_range("20-10%"), "smaller share");
  EXPECT_ERROR(parse_range("KK@150"), "a weight");
}

TEST(Range, WhatMayHaveBeenMeantOtherwiseGetsANote) {
  const auto notes_on = [](std::string_view text) {
    std::vector<std::string> notes;
    parse_range(text, notes);
    return join(notes, "\n");
  };
  EXPECT_EQ(parse_range("54s+").combos(), 4);
  EXPECT_CONTAINS(notes_on("54s+"), "write 54s-AKs");
  EXPECT_EQ(parse_range("54s-AKs").combos(), 40);
  EXPECT_CONTAINS(notes_on("QQ+,AA:0.5"), "6 hand(s); the later weight, 0.5, counts");
  EXPECT_EQ(notes_on("QQ+,AA,AKs+,K9s+"), "");
}

}  // namespace
}  // namespace alphapo::test
