// What commands do to users' files: nothing is overwritten by mistake, and one failing output costs no other.

#include "alphapo/app/report/document.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/memory.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

Outcome in(const Scratch& scratch, const std::string& line) { return shell("cd " + scratch.path("") + "; " + line); }

TEST(Files, AnOutputIsNeitherAnInputNorAnotherOutput) {
  const Scratch scratch;
  scratch.write("p.csv", "risk = 1");
  scratch.write("roc.csv", "1,1,2,1,3,5,4,9,1,13,1");
  in(scratch, "ln -s p.csv link.log; cp " + source_path("tests/fixtures/leduc.game") + " s.checkpoint");
  for (const std::string words :
       {"sweep --profile p.csv --csv ./p.csv", "tune --profile p.csv --out p.csv",
        "match alphapo:profile=p.csv call --log link.log", "match bayes:save=new call --report ./new",
        "match bayes:save=new beliefs:save=new", "evaluate --data roc.csv --figures .",
        "sweep --opponent bayes:load=p.csv --report p.csv", "solve --game ./s.checkpoint --out s"}) {
    const Outcome outcome = in(scratch, "alphapo " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_CONTAINS(outcome.err, "name the same file");
  }
  EXPECT_EQ(scratch.read("p.csv"), "risk = 1");
  EXPECT_EQ(
      in(scratch, "alphapo match bayes:save=x call --hands 2 && alphapo match bayes:load=x,save=./x call --hands 2")
          .status,
      0);
}

TEST(Files, SolveKeepsAnEarlierCheckpointAndRefusesAForeignFile) {
  const Scratch scratch;
  const std::string solve = "alphapo solve --game kuhn --out s --iterations ";
  in(scratch, solve + "7");
  const std::string earlier = scratch.read("s.checkpoint");
  EXPECT_CONTAINS(in(scratch, solve + "2").err, "kept as s.checkpoint.1");
  EXPECT_CONTAINS(in(scratch, solve + "2").err, "kept as s.checkpoint.2");
  EXPECT_EQ(scratch.read("s.checkpoint.1"), earlier);

  scratch.write("notes.txt", "my notes");
  EXPECT_CONTAINS(in(scratch, solve + "2 --checkpoint notes.txt").err, "not a checkpoint");
  EXPECT_EQ(scratch.read("notes.txt"), "my notes");
}

TEST(Files, AFailingLogOrCheckpointCostsNothingElse) {
  const Scratch scratch;
  const Outcome match =
      in(scratch, "ln -s /dev/full full.log; alphapo match call raise --hands 2000 --log full.log --report r.html");
  EXPECT_EQ(match.status, 1);
  EXPECT_CONTAINS(match.out, "2,000 duplicate hands");
  EXPECT_CONTAINS(scratch.read("r.html"), "2,000 duplicate hands");

  const Outcome solve = in(scratch, "alphapo solve --game kuhn --out s --checkpoint /dev/full");
  EXPECT_EQ(solve.status, 1);
  EXPECT_EQ(json_of("exploit --game kuhn equilibrium:strategy=" + scratch.path("s"))["exact"], true);
  EXPECT_CONTAINS(in(scratch, "alphapo solve --game kuhn --out /dev/full --checkpoint c2").out, "5,000 iterations");
  EXPECT_CONTAINS(scratch.read("c2"), "alphapo-solve-checkpoint");
}

TEST(Files, AppendsAtOnceAllArrive) {
  const Scratch scratch;
  const Outcome outcome = in(
      scratch,
      "alphapo match call call --hands 2 --report r.html >/dev/null; for i in {1..8}; do "
      "alphapo match call raise --hands 20000 --report r.html --append >/dev/null & done; wait; grep -c '<h2>' r.html");
  EXPECT_EQ(outcome.out, "9\n");
}

TEST(Files, StandardOutputIsAddedToAndAPipeNeverHangs) {
  const Scratch scratch;
  scratch.write("all.txt", "earlier\n");
  in(scratch, "alphapo predict AsKsQsJsTs --csv /dev/stdout >>all.txt");
  EXPECT_TRUE(scratch.read("all.txt").starts_with("earlier\ncards,true_class"));
  EXPECT_CONTAINS(scratch.read("all.txt"), "wrong on 0 of 1 hands");

  EXPECT_CONTAINS(in(scratch, "mkfifo pipe; alphapo match call raise --hands 1e12 --report pipe").err,
                  "nobody is reading");
  EXPECT_CONTAINS(in(scratch, "cat pipe & alphapo match call raise --hands 2 --report pipe >/dev/null; wait").out,
                  "</html>");
}

TEST(Files, ADashIsStandardInput) {
  const auto piped = [](const std::string& words, const std::string& fixture) {
    return json_of(words + " <" + source_path("tests/fixtures/" + fixture));
  };
  EXPECT_EQ(piped("replay -", "v1/hands.log"), json_of("replay " + source_path("tests/fixtures/v1/hands.log")));
  EXPECT_EQ(piped("predict AsKsQsJsTs --model -", "v1/classifier.safetensors")["errors"], 0);
  EXPECT_EQ(piped("match call raise --hands 2 --game -", "leduc.game")["hands"], 2);
  expect_refusal("evaluate --data - --model -", 2, "both read standard input");
}

TEST(Files, AWrongExtensionAndTooManySessionsGetANote) {
  const Scratch scratch;
  const Outcome outcome = in(scratch, "alphapo match call raise --hands 2 --sessions 5 --report r.pdf");
  EXPECT_CONTAINS(outcome.err, "although the name r.pdf ends in .pdf");
  EXPECT_CONTAINS(outcome.err, "10 hands are played, not 2");
}

TEST(Files, ReplayFollowsTheGameThatTheLogNames) {
  const Scratch scratch;
  for (const std::string& game :
       {std::string("kuhn"), std::string("continue-fold"), source_path("tests/fixtures/leduc.game")}) {
    json_of("match uniform random --hands 50 --game " + game + " --log " + scratch.path("h.log"));
    EXPECT_EQ(json_of("replay " + scratch.path("h.log"))["hands"], 50) << game;
  }
  // The first release only named a game's file.
  in(scratch, "(head -2 h.log; grep -v '^#' h.log) >old.log");
  expect_refusal("replay " + scratch.path("old.log"), 1, "name that file with --game");
  in(scratch, "cp " + source_path("tests/fixtures/leduc.game") + " .");
  EXPECT_EQ(json_of("replay " + scratch.path("old.log"))["hands"], 50);
}

TEST(Terminal, NamesFromFilesKeepTheirEscapeCodesToThemselves) {
  const Scratch scratch;
  scratch.write("h.log", "STATE:4:rf:2c3d|AsAh:-20|20:\x1b[2Jnorth|south\n");
  const Outcome outcome = in(scratch, "alphapo replay h.log --hand 4; alphapo replay $'\\e[2J.log'");
  EXPECT_EQ((outcome.out + outcome.err).find('\x1b'), std::string::npos);
  EXPECT_CONTAINS(outcome.out, "\\x1b[2Jnorth");
}

TEST(Terminal, NumbersReadAsPeopleWriteThem) {
  EXPECT_EQ(app::with_interval({-0.0001, 0.002}, 3), "0.000 ± 0.002");
  EXPECT_EQ(app::signed_fixed(-0.002, 3), "-0.002");
  EXPECT_EQ(app::percent_with_interval(estimate_share(0, 15)), "0.00% (0.00 to 20.39)");
}

TEST(Terminal, OneLongCellDoesNotPadTheOtherRows) {
  app::TextTable table{{"name", "value"}, {{std::string(10'000, 'x'), "1"}}};
  table.rows.resize(1000, {"short", "2"});
  EXPECT_LT(table.text().size(), 200'000U);
}

TEST(Solve, RefusesAtOnceWhatTheMemoryCannotHold) {
  const Scratch scratch;
  scratch.write("big.game",
                "GAMEDEF\nnumPlayers = 2\nnumRounds = 4\nblind = 1 1\nraiseSize = 2 2 4 4\nmaxRaises = 9 9 9 9\n"
                "numSuits = 4\nnumRanks = 13\nnumHoleCards = 2\nnumBoardCards = 0 3 1 1\nEND GAMEDEF\n");
  // 19^3 lines reach the river, with 20 decisions each, and each of 20,000 buckets takes 40 bytes.
  if (available_memory() > 116e9) GTEST_SKIP() << "this machine has the memory";
  const Outcome outcome = in(scratch, "alphapo solve --game big.game --buckets 20000 --out s");
  EXPECT_CONTAINS(outcome.err, "needs 116.3 GB of memory");
}

}  // namespace
}  // namespace alphapo::test
