#include <cmath>
#include <filesystem>
#include <numeric>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/line_reader.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/base/error.h"
#include "alphapo/base/random.h"
#include "alphapo/base/statistics.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(Random, FirstDrawsOfNeighbouringStreamsAreUniformAndIndependent) {
  std::array<int, 100> cells{};
  constexpr int streams = 100'000;
  for (int i = 0; i < streams; ++i) ++cells[Rng(1, 1, 2 * i).below(10) * 10 + Rng(1, 1, 2 * i + 1).below(10)];
  double chi_squared = 0;
  for (const int count : cells) chi_squared += std::pow(count - streams / 100.0, 2) / (streams / 100.0);
  EXPECT_LT(chi_squared, 148.2);  // the 99.9th percentile at 99 degrees of freedom
}

TEST(Statistics, IntervalIsStudents) {
  Moments sample;
  for (const double value : {2, 4, 4, 4, 5, 5, 7, 9}) sample.add(value);
  EXPECT_DOUBLE_EQ(sample.mean(), 5);
  EXPECT_NEAR(sample.estimate().ci95, 2.364624 * std::sqrt(32.0 / 7 / 8), 1e-6);
}

TEST(Statistics, OneValueHasNoInterval) {
  Moments sample;
  sample.add(3);
  EXPECT_TRUE(std::isnan(sample.estimate().ci95));
  EXPECT_FALSE(sample.estimate().significant());
}

TEST(Statistics, ShareOfNoneKeepsWilsonsUpperBound) { EXPECT_NEAR(estimate_share(0, 10).ci95, 0.2775, 1e-4); }

TEST(Parallel, GathersInOrderOnAnyThreads) {
  std::vector<std::int64_t> slots(4), gathered, expected(500);
  parallel_for(
      500, {.threads = 4}, "", [&](std::int64_t index, int worker) { slots[worker] = index; },
      [&](std::int64_t, int worker) { gathered.push_back(slots[worker]); });
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(gathered, expected);
}

TEST(Parallel, ReportsTheEarliestFailureAfterGatheringAllBeforeIt) {
  int gathered = 0;
  const auto work = [](std::int64_t index, int) {
    if (index >= 40) throw Error("step " + std::to_string(index));
  };
  EXPECT_ERROR(parallel_for(100, {.threads = 4}, "", work, [&](std::int64_t, int) { ++gathered; }), "step 40");
  EXPECT_EQ(gathered, 40);
}

TEST(Parallel, StopsWhenAsked) {
  std::atomic<bool> stop = false;
  EXPECT_THROW(parallel_for(100, {.threads = 1, .stop = &stop}, "", [&](std::int64_t, int) { stop = true; }),
               Interrupted);
}

TEST(Text, NumbersMustFillTheText) {
  EXPECT_EQ(parse_integer(" 1.0 "), 1);
  EXPECT_EQ(parse_integer("1e6"), 1'000'000);
  for (const char* const bad : {"", "1.5", "12x", "nan", "inf", "1e99", "+-1"}) EXPECT_FALSE(parse_integer(bad)) << bad;
  EXPECT_EQ(with_commas(-123456), "-123,456");
}

TEST(Text, SuggestsTheNearestName) {
  EXPECT_CONTAINS(unknown_name("command", "swep", {"train", "sweep"}), "did you mean 'sweep'");
  EXPECT_CONTAINS(unknown_name("command", "zzzzzz", {"train", "sweep"}), "train, sweep");
}

TEST(AtomicFile, AbandonedWriteLeavesTheEarlierFileAndNothingElse) {
  const Scratch scratch;
  AtomicFile(scratch.write("file", "old")).write("new");
  EXPECT_EQ(scratch.read("file"), "old");
  EXPECT_EQ(scratch.file_count(), 1);
}

TEST(AtomicFile, NamesTheCauseOfAFailure) {
  const Scratch scratch;
  EXPECT_ERROR(check_writable(scratch.path("missing/file")), "folder does not exist");
  EXPECT_ERROR(check_writable(scratch.path("")), "it is a folder");
  EXPECT_ERROR(write_file("/dev/full", "bytes"), "No space left");
}

TEST(LineReader, EveryEncodingGivesTheSameLines) {
  const Scratch scratch;
  for (const std::string& bytes :
       {std::string("ab c\r\n\r\nd"), std::string("ab c\r\rd\r"), std::string("\ufeffab\u00a0c\n\nd\n"),
        utf16("ab c\r\n\r\nd"), utf16("ab c\n\nd", true)}) {
    EXPECT_EQ(read_text(scratch.write("file", bytes), 100), "ab c\n\nd\n");
  }
}

TEST(LineReader, LineBreakAcrossTwoReadsCountsOnce) {
  const Scratch scratch;
  const std::string first((1 << 16) - 1, 'a');
  EXPECT_EQ(read_text(scratch.write("file", first + "\r\nb"), 1 << 20), first + "\nb\n");
}

TEST(LineReader, RefusesEndlessLinesAndBinaryFiles) {
  const Scratch scratch;
  EXPECT_ERROR(read_text(scratch.write("file", std::string(70'000, 'a')), 1 << 20),
               ":1: the line is longer than the limit");
  EXPECT_ERROR(read_text("/dev/zero", 1 << 20), "not a text file");
  EXPECT_ERROR(read_text(scratch.write("file", utf16("abc").substr(2)), 100), "byte-order mark");
  EXPECT_ERROR(read_text(scratch.write("file", std::string("PK\x03\x04\x14\0", 6)), 100), "spreadsheet");
}

TEST(LineReader, ALetterAcrossTwoReadsStaysWhole) {
  const Scratch scratch;
  const std::string lines = replace_all(std::string(32'767, '.'), ".", "\n");
  const std::string playing_card_in_utf16{'\x3c', '\xd8', '\xa1', '\xdc'};
  EXPECT_EQ(read_text(scratch.write("file", utf16(lines.substr(1)) + playing_card_in_utf16), 1 << 20),
            lines.substr(1) + "\U0001f0a1\n");
  EXPECT_EQ(read_text(scratch.write("file", lines + lines + "\n♠"), 1 << 20), lines + lines + "\n♠\n");
}

TEST(Text, ControlCharactersAreWrittenOut) {
  EXPECT_EQ(printable("a\x1b[2J\u009b\né"), "a\\x1b[2J\\x9b\\x0aé");
  EXPECT_EQ(shortened("aé", 2), "a...");
}

TEST(Text, WhatXmlForbidsOrWhatTurnsALineRoundIsWrittenOut) {
  EXPECT_EQ(printable("\xef\xbf\xbe \xef\xb7\x90 \xf4\x8f\xbf\xbf"), R"(\ufffe \ufdd0 \U0010ffff)");
  EXPECT_EQ(printable("\xe2\x80\xae\xe2\x80\xac\xe2\x80\xa8"), R"(\u202e\u202c\u2028)");
  EXPECT_EQ(printable("José 牌 ♠ \U0001f0a1"), "José 牌 ♠ \U0001f0a1");
}

TEST(Text, BytesThatAreNotUtf8AreWrittenOut) {
  EXPECT_EQ(printable("Jos\xe9 \x9b"), R"(Jos\xe9 \x9b)");
  EXPECT_EQ(printable("\xc0\x80"), R"(\xc0\x80)");          // longer than it need be
  EXPECT_EQ(printable("\xed\xa0\x80"), R"(\xed\xa0\x80)");  // half of a UTF-16 pair
  EXPECT_EQ(printable("x\xe2\x99"), R"(x\xe2\x99)");        // cut short
}

TEST(Files, AreComparedByWhatTheyAreNotByTheirSpelling) {
  const Scratch scratch;
  std::filesystem::create_hard_link(scratch.write("a", ""), scratch.path("b"));
  std::filesystem::create_directory_symlink(".", scratch.path("here"));
  EXPECT_TRUE(same_file(scratch.path("a"), scratch.path("b")));
  EXPECT_TRUE(same_file(scratch.path("new"), scratch.path("here/./new")));
  EXPECT_FALSE(same_file(scratch.path("new"), scratch.path("newer")));
  EXPECT_FALSE(same_file("/dev/null", "/dev/null"));
}

}  // namespace
}  // namespace alphapo::test
