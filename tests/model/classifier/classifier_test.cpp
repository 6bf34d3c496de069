#include <cmath>
#include <functional>

#include <hwy/targets.h>

#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/model/lookahead.h"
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

using PlainUnit = std::function<double(double)>;

double plain_sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

/// The dense forward pass, from the documented layout.
ByClass<double> plain_probabilities(const std::vector<float>& w, const FiveCards& hand,
                                    const PlainUnit& activation = plain_sigmoid) {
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
    for (int c = 0; c < 10; ++c) outputs[c] += w[86 * units + c * units + unit] * activation(sum);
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
  EXPECT_ERROR(load(replace_all(good, R"("format_version":"1")", R"("format_version":"3")")), "newer");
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

std::vector<float> random_parameters(int width, double spread) {
  Rng rng(11);
  std::vector<float> parameters(96 * width + 10);
  for (float& value : parameters) value = static_cast<float>(spread * rng.normal());
  return parameters;
}

/// By their textbook definitions.
std::vector<std::pair<Metadata, PlainUnit>> plain_activations() {
  const auto named = [](const char* name) { return Metadata{{"activation", name}}; };
  return {{named("sigmoid"), plain_sigmoid},
          {named("tanh"), [](double x) { return std::tanh(x); }},
          {named("relu"), [](double x) { return x > 0 ? x : 0; }},
          {named("leaky_relu"), [](double x) { return x > 0 ? x : 0.01 * x; }},
          {{{"activation", "leaky_relu"}, {"negative_slope", "0.2"}}, [](double x) { return x > 0 ? x : 0.2 * x; }},
          {named("elu"), [](double x) { return x > 0 ? x : std::expm1(x); }},
          {named("gelu"), [](double x) { return x * std::erfc(-x / std::sqrt(2)) / 2; }},
          {named("silu"), [](double x) { return x * plain_sigmoid(x); }},
          {named("softplus"), [](double x) { return std::log1p(std::exp(x)); }},
          {named("identity"), [](double x) { return x; }}};
}

void expect_plain_outputs(const Classifier& network, const PlainUnit& unit) {
  const std::vector<FiveCards> hands = random_hands(37);
  const std::vector<ByClass<float>> found = network.probabilities(hands);
  for (std::size_t i = 0; i < hands.size(); ++i) {
    const ByClass<double> expected = plain_probabilities(network.parameters(), hands[i], unit);
    for (int c = 0; c < class_count; ++c)
      ASSERT_NEAR(found[i][c], expected[c], 3e-4 * expected[c]) << network.activation() << " " << network.width();
  }
}

TEST(Activation, EachAgreesWithThePlainForwardPassAndSurvivesItsFile) {
  const Scratch scratch;
  for (const auto& [metadata, unit] : plain_activations()) {
    for (const int width : {7, 50}) {
      Classifier(random_parameters(width, 0.4), metadata).save(scratch.path("model"));
      const Classifier loaded = Classifier::load(scratch.path("model"));
      EXPECT_EQ(loaded.activation(), metadata.at("activation"));
      expect_plain_outputs(loaded, unit);
      expect_plain_outputs(Classifier(loaded.parameters(), loaded.metadata()), unit);
    }
  }
}

TEST(Activation, EachIsRightFarFromZero) {
  constexpr int width = 9;
  constexpr int middle = width / 2;
  std::vector<float> parameters = random_parameters(width, 0.02);
  for (int unit = 0; unit < width; ++unit) parameters[85 * width + unit] = 30.0F * static_cast<float>(unit - middle);
  for (const auto& [metadata, unit] : plain_activations()) expect_plain_outputs(Classifier(parameters, metadata), unit);
}

TEST(Activation, TheLargestWeightsStillGiveProbabilities) {
  for (const auto& [metadata, unit] : plain_activations()) {
    for (const float weight : {-1e12F, 1e12F}) {
      const Classifier network(std::vector<float>(96 * 1024 + 10, weight), metadata);
      const std::vector<ByClass<float>> outputs = network.probabilities(random_hands(1));
      for (const float probability : outputs[0])
        EXPECT_TRUE(probability > 0 && probability <= 1) << network.activation();
    }
  }
}

TEST(Activation, OtherLibrariesSpellingsAreTaken) {
  const std::vector<std::pair<std::string, std::string>> spellings{{"ReLU", "relu"},
                                                                   {" RELU ", "relu"},
                                                                   {"torch.nn.ReLU()", "relu"},
                                                                   {"LeakyReLU", "leaky_relu"},
                                                                   {"leaky-relu", "leaky_relu"},
                                                                   {"Logistic", "sigmoid"},
                                                                   {"tansig", "tanh"},
                                                                   {"swish", "silu"}};
  for (const auto& [given, own] : spellings)
    EXPECT_EQ(Classifier(random_parameters(1, 1), {{"activation", given}}).activation(), own);
}

TEST(Activation, AnUnknownOneIsRefusedWithTheKnownOnes) {
  const auto make = [](const Metadata& metadata) { return Classifier(random_parameters(1, 1), metadata); };
  for (const char* const name : {"selu", "relu6", "LogSigmoid", "", ".", "LeakyReLU(negative_slope=0.2)"})
    EXPECT_ERROR(make({{"activation", name}}), "can be sigmoid, tanh, relu");
  for (const char* const slope : {"steep", "-0.1", "2"})
    EXPECT_ERROR(make({{"activation", "leaky_relu"}, {"negative_slope", slope}}), "from 0 to 1");
}

TEST(ExhaustiveActivation, LookingAheadCountsTheVerdictsOfAReluNetwork) {
  const Classifier network(random_parameters(50, 0.4), {{"activation", "relu"}});
  const Lookahead lookahead(network);
  for (const char* const seven : {"2c3d7h9sJcKdAs", "4c4d4h8s8cTdQh", "2h5h6h9hTsJsAd"}) {
    const std::vector<Card> cards = parse_cards(seven);
    const CardSet known(cards);
    int best = 0;
    for (const Card first : known) {
      for (const Card second : known) {
        if (!(first < second)) continue;
        FiveCards hand;
        std::ranges::copy_if(cards, hand.begin(), [&](Card card) { return card != first && card != second; });
        const auto outputs = plain_probabilities(network.parameters(), hand, [](double x) { return std::max(x, 0.0); });
        best = std::max(best, static_cast<int>(std::ranges::max_element(outputs) - outputs.begin()));
      }
    }
    EXPECT_EQ(lookahead.frequencies(known).counts[best], 1) << seven;
  }
}

TEST(ClassifierFile, ProgramsThatKnowOnlySigmoidsCanReadNoOtherKind) {
  const Scratch scratch;
  const TensorFormat first_version{.name = "alphapo-classifier",
                                   .tensors = "hidden.weight hidden.bias output.weight output.bias"};
  Classifier(random_parameters(3, 1)).save(scratch.path("sigmoid"));
  EXPECT_EQ(TensorReader(scratch.read("sigmoid"), "", first_version).text("activation"), "sigmoid");
  Classifier(random_parameters(3, 1), {{"activation", "relu"}}).save(scratch.path("relu"));
  EXPECT_ERROR(TensorReader(scratch.read("relu"), "", first_version), "newer");
}

TEST(ClassifierFile, GetsANoteIfAnotherProgramWroteItAndNamedNoActivation) {
  const Scratch scratch;
  weak_network().save(scratch.path("model"));
  const std::string ours = scratch.read("model");
  // Renaming an entry hides it, and leaves the header as long as it was.
  const auto notes_without = [&](const std::vector<std::string>& keys) {
    std::string bytes = ours;
    for (const std::string& key : keys) bytes = replace_all(bytes, key, "_" + key.substr(1));
    return Classifier::load(scratch.write("edited", bytes)).notes();
  };
  EXPECT_TRUE(notes_without({}).empty());
  EXPECT_TRUE(notes_without({"checksum"}).empty());
  EXPECT_TRUE(notes_without({"activation"}).empty());  // as earlier releases wrote it
  const std::vector<std::string> notes = notes_without({"checksum", "activation"});
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_CONTAINS(notes[0], "edited names no activation, so its hidden units are assumed to be sigmoids");
}

TEST(ClassifierFile, OneThatTheSafetensorsLibrarySavedAgainIsTheSame) {
  const std::string path = reference_path("odd-files/resaved.safetensors");
  SKIP_WITHOUT(path);
  EXPECT_EQ(Classifier::load(path).parameters(), Classifier::builtin().parameters());
}

}  // namespace
}  // namespace alphapo::test
