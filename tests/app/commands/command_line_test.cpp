#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

TEST(CommandLine, EveryHelpEndsWithAnExample) {
  const Outcome outcome = shell(
      "for c in $(alphapo --help | sed -n 's/^  \\([a-z-]*\\)   .*/\\1/p'); do\n"
      "  alphapo $c --help | tail -1 | grep -q \"^  alphapo $c\" && echo $c || exit 1\ndone");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_CONTAINS(outcome.out, "sweep");
  EXPECT_CONTAINS(shell("alphapo --version").out, "alphapo 0.");
}

TEST(CommandLine, BadUsageIsStatusTwoAndBadInputIsStatusOne) {
  expect_refusal("swep", 2, "did you mean 'sweep'");
  expect_refusal("sweep --gamez 5", 2, "did you mean '--games'");
  expect_refusal("sweep --games", 2, "needs a value");
  expect_refusal("sweep --games -5", 2, "whole number");
  expect_refusal("evaluate", 2, "required");
  expect_refusal("decide --hole As Kd", 2, "quote");
  expect_refusal("decide --hole AsKd --board AsQd2c", 1, "As is repeated");
  expect_refusal("decide --hole AsKd --board Qd2c", 1, "0, 3, 4 or 5 cards");
  expect_refusal("sweep --opponent cal", 1, "did you mean 'call'");
  expect_refusal("sweep --report /missing/report.html", 1, "folder does not exist");
  expect_refusal("--help >/dev/full", 1, "cannot write the output");
}

TEST(Output, AFullDiskLeavesTheEarlierFileWhole) {
  for (const std::string words :
       {"match call raise --hands 500 --log old.log", "match call raise --hands 20 --report old.html",
        "solve --game leduc --iterations 1 --out old.safetensors", "bayes-tables --deals 1 --out old.safetensors",
        "match beliefs:save=old.opponent call --hands 2 #old.opponent"}) {
    const Scratch scratch;
    const std::string name = words.substr(words.rfind("old."));
    scratch.write(name, "earlier");
    const Outcome outcome = shell("cd " + scratch.path("") + "; ulimit -f 2; alphapo " + words);
    EXPECT_EQ(outcome.status, 1) << words;
    EXPECT_CONTAINS(outcome.err, "cannot write " + name);
    EXPECT_EQ(scratch.read(name), "earlier");
    EXPECT_EQ(scratch.file_count(), 1) << words;
  }
}

TEST(Output, OneThatFailsDoesNotCostTheOthers) {
  const Scratch scratch;
  const std::string match = "alphapo match call raise --hands 20 ";
  const Outcome closed =
      shell("cd " + scratch.path("") + "; exec > >(true); wait $!; " + match + "--report r.html --log h.log");
  EXPECT_EQ(closed.status, 1);
  EXPECT_CONTAINS(closed.err, "cannot write the output: Broken pipe");
  EXPECT_CONTAINS(scratch.read("r.html"), "20 duplicate hands");
  EXPECT_CONTAINS(scratch.read("h.log"), "SCORE:");

  const Outcome full = shell(match + "--report /dev/full");
  EXPECT_EQ(full.status, 1);
  EXPECT_CONTAINS(full.err, "No space left");
  EXPECT_CONTAINS(full.out, "20 duplicate hands");
}

TEST(Output, APathThatCannotBeWrittenIsReportedBeforeEndlessWork) {
  for (const std::string words :
       {"sweep --games 1e12 --csv ", "match call raise --hands 1e12 --log ",
        "tournament call raise --hands 1e12 --report ", "calibrate shark call --hands 1e12 --report ",
        "tune --deals 1e9 --out ", "bayes-tables --deals 4e9 --out ", "solve --minutes 1e6 --out ",
        "exploit random --checkpoint ", "match --hands 1e12 call bayes:save="})
    expect_refusal(words + "/missing/file.log", 1, "folder does not exist");
}

TEST(Decide, OptionsOverrideTheProfile) {
  const Scratch scratch;
  const nlohmann::json result = json_of("decide --hole Tc9d --board 8s7hKd2c --risk 0.5 --profile " +
                                        scratch.write("p.toml", "risk = 1\nthresholds = [0, 0, 0.9, 0]"));
  EXPECT_EQ(result["street"], "turn");
  EXPECT_EQ(result["completions"], 46);
  EXPECT_EQ(result["frequencies"].dump(), "[20,18,0,0,8,0,0,0,0,0]");
  EXPECT_NEAR(result["score"], 0.5 * (20 * 0.170 + 18 * 0.423 + 8 * 0.868) / 46, 1e-9);
  EXPECT_EQ(result["threshold"], 0.9);
  EXPECT_EQ(result["decision"], "fold");
}

TEST(Evaluate, AnAbsentClassHasANullAreaAndFileNamesStayText) {
  const Scratch scratch;
  const std::string data = scratch.write("<b>.csv", "1,1,2,1,3,5,4,9,1,13,1\n4,2,4,3,4,4,4,5,4,6,8\n");
  const nlohmann::json result = json_of("evaluate --data '" + data + "' --report " + scratch.path("r.html"));
  EXPECT_EQ(result["hands"], 2);
  EXPECT_EQ(result["confusion"][8][8], 1);
  EXPECT_EQ(result["auc"][1], 1);
  EXPECT_TRUE(result["auc"][0].is_null());
  EXPECT_CONTAINS(scratch.read("r.html"), "&lt;b&gt;.csv");
  EXPECT_EQ(scratch.read("r.html").find("<b>"), std::string::npos);
}

TEST(ExhaustiveSweepCommand, WritesJsonAndCsv) {
  const Scratch scratch;
  const nlohmann::json rows = json_of("sweep --games 15 --risk 0,1 --csv " + scratch.path("s.csv"))["rows"];
  EXPECT_EQ(rows[0]["folds"], 15);
  EXPECT_CONTAINS(scratch.read("s.csv"), "\n0,15,0,0,0,15,-1,0\n");
  EXPECT_EQ(json_of("sweep --games 16 --risk 0,100 --round-robin")["chips_per_game"].dump(), "[[0.0,-1.0],[1.0,0.0]]");
}

/// Zips a training file and an empty test file under UCI's names, and runs the script on that archive.
Outcome fetch(const Scratch& scratch, const std::string& training_file) {
  return shell("cd " + scratch.path("") + " && chmod -f +x sha256sum; cp " + training_file +
               " poker-hand-training-true.data && touch poker-hand-testing.data && "
               "zip -qm a.zip poker-hand-* && PATH=$PWD:$PATH ALPHAPO_NO_INSTALL=1 ALPHAPO_UCI_FOLDER=uci " +
               source_path("scripts/fetch-uci") + " file://$PWD/a.zip; ls -A uci");
}

TEST(FetchUci, KeepsNothingWhenTheHashIsWrong) {
  const Scratch scratch;
  const Outcome outcome = fetch(scratch, scratch.write("other", "1,2,3"));
  EXPECT_CONTAINS(outcome.err, "SHA-256");
  EXPECT_EQ(outcome.out, "");
}

TEST(FetchUci, ChecksTheTestFileToo) {
  const std::string real = reference_path("uci/poker-hand-training-true.data");
  SKIP_WITHOUT(real);
  const Outcome outcome = fetch(Scratch(), real);
  EXPECT_CONTAINS(outcome.err, "SHA-256 of poker-hand-testing.data");
  EXPECT_EQ(outcome.out, "");
}

TEST(FetchUci, UnpacksFilesWithTheRightHashes) {
  const Scratch scratch;
  scratch.write("sha256sum",  // a stand-in, since the million test rows are not at hand
                "#!/bin/sh\nif read -r _; then echo 37becdf87d5f8cbf2b91d6471e965a25b86cb4a6d878c0f94a4025969fca464f\n"
                "else echo 3cd75958e19dd321ed5ca3f7f154c0f6aad544aab9f37731ac545b5f66b232c7; fi\n");
  EXPECT_CONTAINS(fetch(scratch, scratch.write("rows", "1\n")).out,
                  "poker-hand-testing.data\npoker-hand-training-true.data\n");
}

}  // namespace
}  // namespace alphapo::test
