#include <cmath>

#include <hwy/targets.h>

#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/poker/deck.h"
#include "alphapo/tests/support/networks.h"
#include "alphapo/tests/support/plain_evaluator.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

std::vector<FiveCards> random_hands(int count) {
  Rng rng(3);
  std::vector<FiveCards> hands(count);
  for (FiveCards& hand : hands) {
    Deck deck;
    for (Card& card : hand) card = deck.draw(rng);
  }
  return hands;
}

/// The dense forward pass, from the documented layout.
ByClass<double> plain_probabilities(const std::vector<float>& w, const FiveCards& hand) {
  std::array<double, 85> inputs{};
  for (int i = 0; i < 5; ++i) {
    inputs[17 * i + std::string_view("hsdc").find(to_string(hand[i])[1])] = 1;
    inputs[17 * i + 4 + std::string_view("A23456789TJQK").find(to_string(hand[i])[0])] = 1;
  }
  const int units = static_cast<int>(w.size() - 10) / 96;
  ByClass<double> outputs{};
  for (int unit = 0; unit < units; ++unit) {
    double sum = w[85 * units + unit];
    for (int i = 0; i < 85; ++i) sum += w[unit * 85 + i] * inputs[i];
    for (int c = 0; c < 10; ++c) outputs[c] += w[86 * units + c * units + unit] / (1 + std::exp(-sum));
  }
  double total = 0;
  for (int c = 0; c < 10; ++c) total += outputs[c] = std::exp(outputs[c] + w[96 * units + c]);
  for (double& output : outputs) output /= total;
  return outputs;
}

TEST(Classifier, EveryVectorTargetAgreesWithTheDenseForwardPass) {
  const Classifier network = weak_network();
  const std::vector<FiveCards> hands = random_hands(203);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const std::vector<ByClass<float>> found = network.probabilities(hands);
    for (std::size_t i = 0; i < hands.size(); ++i) {
      const ByClass<double> expected = plain_probabilities(network.parameters(), hands[i]);
      for (int c = 0; c < class_count; ++c)
        ASSERT_NEAR(found[i][c], expected[c], 1e-30 + 3e-4 * expected[c]) << hwy::TargetName(target);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Classifier, BuiltInOneIsRightInRandomCardOrders) {
  const std::vector<FiveCards> hands = random_hands(50'000);
  const std::vector<ByClass<float>> outputs = Classifier::builtin().logits(hands);
  for (std::size_t i = 0; i < hands.size(); ++i)
    ASSERT_EQ(std::min(index_of(verdict(outputs[i])), 8), plain_value(hands[i]) >> 20);
}

TEST(Classifier, BuiltInOneHasTheSameWeightsInEveryPosition) {
  const std::vector<float>& weights = Classifier::builtin().parameters();
  for (int i = 0; i < 50 * 85; ++i) ASSERT_EQ(weights[i], weights[i / 85 * 85 + i % 17]);
}

TEST(ClassifierFile, KeepsWeightsAndMetadata) {
  const Scratch scratch;
  const Classifier saved(weak_network().parameters(), {{"recipe", "paper"}});
  saved.save(scratch.path("model"));
  const Classifier loaded = Classifier::load(scratch.path("model"));
  EXPECT_EQ(loaded.parameters(), saved.parameters());
  EXPECT_EQ(loaded.metadata(), saved.metadata());
}

TEST(ClassifierFile, FourTensorsWithoutMetadataLoad) {
  std::string header = R"({"output.bias":{"dtype":"F32","shape":[10],"data_offsets":[0,40]},)"
                       R"("hidden.bias":{"dtype":"F32","shape":[50],"data_offsets":[40,240]},)"
                       R"("output.weight":{"dtype":"F32","shape":[10,50],"data_offsets":[240,2240]},)"
                       R"("hidden.weight":{"dtype":"F32","shape":[50,85],"data_offsets":[2240,19240]}})";
  header.resize(512, ' ');
  std::string data(19240, '\0');
  data[4 * 3 + 3] = 0x40;  // output.bias[3] = 2
  const Classifier loaded =
      Classifier::load(Scratch().write("model", std::string("\0\2\0\0\0\0\0\0", 8) + header + data));
  EXPECT_EQ(verdict(loaded.logits(random_hands(1))[0]), HandClass::three_of_a_kind);
}

TEST(ClassifierFile, ABadFileGetsItsCause) {
  const Scratch scratch;
  weak_network().save(scratch.path("model"));
  const std::string good = scratch.read("model");
  std::string flipped = good;
  flipped[5000] ^= 1;
  const auto load = [&](const std::string& bytes) { Classifier::load(scratch.write("bad", bytes)); };
  for (const std::size_t length : {0UL, 5UL, 100UL, good.size() - 1})
    EXPECT_ERROR(load(good.substr(0, length)), "truncated");
  EXPECT_ERROR(load("S1,C1,S2,C2,S3,C3\n"), "not a safetensors file");
  EXPECT_ERROR(load(flipped), "checksum");
  EXPECT_ERROR(load(replace_all(good, R"("format_version":"1")", R"("format_version":"2")")), "newer");
  EXPECT_ERROR(load(replace_all(good, "[50,85]", "[85,50]")), "must be F32 [50, 85]");
  TensorWriter({"alphapo-other"}, {}).save(scratch.path("other"));
  EXPECT_ERROR(load(scratch.read("other")), "not an alphapo-classifier file");
}

TEST(Classifier, AnyWidthAgreesWithTheDenseForwardPassAndSurvivesItsFile) {
  const Scratch scratch;
  Rng rng(7);
  const std::vector<FiveCards> hands = random_hands(37);
  for (const int width : {1, 7, 49, 51, 1024}) {
    std::vector<float> parameters(96 * width + 10);
    for (float& value : parameters) value = static_cast<float>(0.4 * rng.normal());
    Classifier(parameters).save(scratch.path("model"));
    const Classifier loaded = Classifier::load(scratch.path("model"));
    EXPECT_EQ(loaded.width(), width);
    const std::vector<ByClass<float>> found = loaded.probabilities(hands);
    for (std::size_t i = 0; i < hands.size(); ++i) {
      const ByClass<double> expected = plain_probabilities(parameters, hands[i]);
      for (int c = 0; c < class_count; ++c) ASSERT_NEAR(found[i][c], expected[c], 3e-4 * expected[c]) << width;
    }
  }
  for (const int count : {0, 10, 4811, 96 * 1025 + 10})
    EXPECT_ERROR(Classifier(std::vector<float>(count)), "hidden units");
}

TEST(ClassifierFile, OneThatTheSafetensorsLibrarySavedAgainIsTheSame) {
  const std::string path = reference_path("odd-files/resaved.safetensors");
  SKIP_WITHOUT(path);
  EXPECT_EQ(Classifier::load(path).parameters(), Classifier::builtin().parameters());
}

}  // namespace
}  // namespace alphapo::test
