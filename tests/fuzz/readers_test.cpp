#include "readers.h"

#include "alphapo/base/internal/file.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/eval/replay.h"
#include "alphapo/model/strategy.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

std::string fixture(const std::string& name) { return source_path("tests/fixtures/" + name); }

// The files under tests/fixtures/v1 were written by the first release. Never regenerate them.
TEST(StoredFiles, EveryFixtureOpens) {
  const Scratch scratch;
  for (const Reader& reader : all_readers())
    EXPECT_EQ(feed(reader, scratch.path("input"), read_file(fixture(reader.sample), 1 << 20)), "") << reader.name;
}

TEST(StoredFiles, FirstVersionsKeepTheirMeaning) {
  EXPECT_EQ(replay(fixture("v1/hands.log"), preset_rules("limit")).mismatches, 0);
  EXPECT_EQ(replay(fixture("v1/hands.phhs"), preset_rules("limit")).totals,
            replay(fixture("v1/hands.log"), preset_rules("limit")).totals);
  EXPECT_NE(load_profile(fixture("v1/profile.toml")), RiskProfile());
  const FiveCards full_house{Card(0, 0), Card(0, 1), Card(0, 2), Card(5, 0), Card(5, 1)};
  EXPECT_EQ(verdict(Classifier::load(fixture("v1/classifier.safetensors")).logits({&full_house, 1})[0]),
            HandClass::full_house);

  const Rules kuhn = preset_rules("kuhn");
  const Strategy strategy = Strategy::load(fixture("v1/kuhn.safetensors"), kuhn);
  const int middle_card = strategy.buckets(0, {}, std::array{cards("Ks")})[0];
  EXPECT_NEAR(strategy.chances(Betting(kuhn, "r"), middle_card)[index_of(Action::call)], 1.0 / 3,
              0.01);  // Kuhn's solution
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
