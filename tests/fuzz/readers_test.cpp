#include "readers.h"

#include "alphapo/base/detail/file.h"
#include "alphapo/base/random.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

std::string fixture(const std::string& name) { return source_path("tests/fixtures/" + name); }

TEST(Readers, EveryFixtureOpens) {
  const Scratch scratch;
  for (const Reader& reader : all_readers())
    EXPECT_EQ(feed(reader, scratch.path("input"), read_file(fixture(reader.sample), 1 << 20)), "") << reader.name;
}

TEST(Readers, AnEndlessFileIsRefused) {
  for (const Reader& reader : all_readers())
    EXPECT_NE(error_of([&] { reader.read("/dev/zero", std::string(1 << 17, '\0')); }), "") << reader.name;
}

TEST(Readers, WhatFuzzingFoundIsRefusedWithItsCause) {
  const auto refusal = [](std::string_view name, std::string_view bytes) {
    return feed(*std::ranges::find(all_readers(), name, &Reader::name), Scratch().path("input"), bytes);
  };
  EXPECT_CONTAINS(refusal("uci", "\"#\"\n"), "no rows found");
}

TEST(Readers, DamagedInputIsReadOrRefusedButNeverCrashes) {
  const Scratch scratch;
  Rng rng(1);
  for (const Reader& reader : all_readers()) {
    const std::string whole = read_file(fixture(reader.sample), 1 << 20);
    int refused = 0;
    for (int trial = 0; trial < 150; ++trial) {
      std::string bytes = whole;
      const std::size_t at = rng.below(std::min<std::size_t>(bytes.size(), 1000));
      switch (trial % 4) {
        case 0: bytes.resize(at); break;
        case 1: bytes[at] = static_cast<char>(rng.next()); break;
        case 2: bytes[at] = whole[rng.below(at + 1)]; break;
        default: bytes.insert(at, whole.substr(rng.below(at + 1), rng.below(20)));
      }
      refused += feed(reader, scratch.path("input"), bytes).empty() ? 0 : 1;
    }
    EXPECT_GT(refused, 20) << reader.name;
  }
}

}  // namespace
}  // namespace alphapo::test
