#include "alphapo/app/report/csv.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/tests/support/networks.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

const std::string pair_and_straight_flush = "1,1,2,1,3,5,4,9,1,13,1\n4,2,4,3,4,4,4,5,4,6,8\n";

/// A network of one unit that calls every hand a pair, with a probability of e / (e + 9).
std::string always_pair(const Scratch& scratch) {
  std::vector<float> parameters(106);
  parameters[96 + index_of(HandClass::pair)] = 1;
  Classifier(parameters).save(scratch.path("pair.safetensors"));
  return scratch.path("pair.safetensors");
}

TEST(Predict, NamesHandsFromTheCommandLine) {
  const nlohmann::json hands = json_of("predict AsKsQsJsTs '2c 2d 7h 9s Kd'")["hands"];
  EXPECT_EQ(hands[0]["class"], "royal_flush");
  EXPECT_GT(hands[0]["probabilities"][9], 0.5);
  EXPECT_EQ(hands[1]["cards"], "2c2d7h9sKd");
  EXPECT_EQ(hands[1]["true_class"], "pair");
  expect_refusal("predict AsKs", 1, "five cards");
  expect_refusal("predict", 2, "either some hands or --data");
}

TEST(Predict, TakesAFileWithoutLabelsWhichEvaluateSendsItsWay) {
  const Scratch scratch;
  const std::string rows = scratch.write("rows.csv", "4,2,4,3,4,4,4,5,4,6\n");
  const nlohmann::json result =
      json_of("predict --model " + always_pair(scratch) + " --data " + rows + " --csv " + scratch.path("p.csv"));
  EXPECT_EQ(result["hands"][0]["class"], "pair");
  EXPECT_NEAR(result["hands"][0]["probabilities"][1], 0.231969, 1e-6);
  EXPECT_CONTAINS(scratch.read("p.csv"), "\n2c3c4c5c6c,straight_flush,pair,0.08533");
  expect_refusal("evaluate --data " + rows, 1, "alphapo predict");
}

TEST(Evaluate, MistakesListsTheWrongHandsOnly) {
  const Scratch scratch;
  json_of("evaluate --model " + always_pair(scratch) + " --data " + scratch.write("rows", pair_and_straight_flush) +
          " --mistakes " + scratch.path("m.csv"));
  const std::string csv = scratch.read("m.csv");
  const std::vector<std::string_view> lines = split_words(csv, "\n");
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_TRUE(lines[0].starts_with("cards,true_class,class,p_high_card,p_pair,"));
  EXPECT_TRUE(lines[1].starts_with("2c3c4c5c6c,straight_flush,pair,"));
}

TEST(Decide, ShowsTheExactFrequenciesBesideTheNetworks) {
  const Scratch scratch;
  const std::string words = "decide --hole AhKh --board Qh7h2c --model " + always_pair(scratch);
  const nlohmann::json result = json_of(words);
  EXPECT_EQ(result["frequencies"].dump(), "[0,1081,0,0,0,0,0,0,0,0]");
  EXPECT_EQ(result["exact_frequencies"].dump(), "[243,360,78,13,9,377,0,0,0,1]");  // enumerated with OMPEval
  EXPECT_CONTAINS(replace_all(shell("alphapo " + words).out, "\n", " "),
                  "pair the most: 100.00%, where the truth is 33.30%");
}

TEST(Model, ThatNamesNoActivationGetsANoteBesideTheResult) {
  const Scratch scratch;
  EXPECT_EQ(shell("alphapo predict AsKsQsJsTs --model " + always_pair(scratch)).err, "");
  const std::string bytes = replace_all(scratch.read("pair.safetensors"), "activation", "_ctivation");
  const std::string model = scratch.write("foreign.safetensors", replace_all(bytes, "checksum", "_hecksum"));
  for (const std::string words : {"predict AsKsQsJsTs", "match call raise --hands 2"}) {
    const Outcome outcome = shell("alphapo " + words + " --model " + model);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_CONTAINS(outcome.err, "assumed to be sigmoids");
  }
}

TEST(Figures, RocLegendsGiveTheAreas) {
  const Scratch scratch;
  const std::string words = "evaluate --data " + scratch.write("rows", pair_and_straight_flush) + " --figures ";
  json_of(words + scratch.path("perfect"));
  json_of(words + scratch.path("guessing") + " --model " + always_pair(scratch));
  for (const std::string figure : {"/roc.svg", "/roc-corner.svg"}) {
    EXPECT_CONTAINS(scratch.read("perfect" + figure), ">pair (area 1.000000)<");
    EXPECT_CONTAINS(scratch.read("guessing" + figure), ">pair (area 0.500000)<");
  }
}

TEST(Figures, AreWholeSvgFilesWithTheirNumbers) {
  const Scratch scratch;
  json_of("evaluate --data " + scratch.write("rows", pair_and_straight_flush) + " --figures " +
          scratch.path("new/figures"));
  EXPECT_CONTAINS(scratch.read("new/figures/confusion.csv"), "\nstraight flush,straight flush,1,0\n");
  EXPECT_CONTAINS(scratch.read("new/figures/roc.csv"), "\npair,1,1,0\n");

  shell("cd " + scratch.path("") +
        "; alphapo tournament call raise --hands 2 --figures new/figures; alphapo match "
        "'alphapo:profile=tuned,risk=1' call --hands 2 --figures new/figures");
  const Outcome parsed = shell("cd " + scratch.path("new/figures") +
                               "; python3 -c 'import sys, xml.etree.ElementTree as x; "
                               "[print(x.parse(f).getroot().tag) for f in sys.argv[1:]]' *.svg | uniq -c");
  EXPECT_EQ(trim(parsed.out), "5 {http://www.w3.org/2000/svg}svg");
}

TEST(Csv, TextStaysOneCellAndIsNoFormula) {
  EXPECT_EQ(app::csv_text("a,\"b\""), "\"a,\"\"b\"\"\"");
  EXPECT_EQ(app::csv_text("=1+1"), "'=1+1");
  EXPECT_EQ(app::csv_text("-0.5"), "-0.5");
}

TEST(ExhaustiveSweepCommand, ReportExplainsTheFormulaWithTheValuesInUse) {
  const Scratch scratch;
  const auto page = [&](const std::string& options) {
    json_of("sweep --games 2 --risk 1 " + options + " --report " + scratch.path("page.html"));
    return scratch.read("page.html");
  };
  const std::string own = page("--scale 7 --thresholds 4,3,2,1.5");
  EXPECT_CONTAINS(own, "here it is 7<");
  EXPECT_CONTAINS(own, "these are 4, 3, 2, 1.5.");
  EXPECT_CONTAINS(page("--game limit"), "another for raising");
  EXPECT_EQ(page("--bot alphapo:profile=graded").find("Df ="), std::string::npos);
}

TEST(ExhaustiveSweepCommand, SaysWhenOnlyOneSeatWasPlayedAndSweepsOtherBots) {
  EXPECT_CONTAINS(shell("alphapo sweep --games 10").out, "second seat only");
  EXPECT_EQ(shell("alphapo sweep --games 10 --both-seats").out.find("second seat only"), std::string::npos);
  EXPECT_EQ(json_of("sweep --games 500 --bot alphapo:profile=graded")["rows"],
            json_of("sweep --games 500 --profile graded")["rows"]);
  expect_refusal("sweep --bot shark", 1, "unknown parameter 'risk'");
}

}  // namespace
}  // namespace alphapo::test
