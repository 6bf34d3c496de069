#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

TEST(LongRuns, SolveResumesAfterKillNine) {
  const Scratch scratch;
  const std::string solve = "solve --game leduc --checkpoint-seconds 0 --out " + scratch.path("s");
  shell("alphapo " + solve + " --minutes 5 & until [ -e " + scratch.path("s.checkpoint") +
        " ]; do sleep 0.05; done; sleep 0.5; kill -9 $!; wait");
  EXPECT_GT(json_of(solve + " --resume --iterations 1")["iterations"], 1);
}

TEST(ExhaustiveMpi, TwoRanksGiveTheNumbersOfOneProcess) {
  if (shell("command -v mpirun && ls $(dirname $ALPHAPO_PROGRAM)/../lib*/alphapo/libalphapo-mpi.so").status != 0)
    GTEST_SKIP() << "no MPI here";
  const std::string mpirun =
      "OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 mpirun -n 2 --oversubscribe --mca btl self,tcp "
      "--mca btl_tcp_if_include lo --mca oob_tcp_if_include lo ";
  for (const std::string words :
       {"sweep --games 5000 --opponent uniform", "sweep --games 5000 --risk 0.6,0.8 --round-robin",
        "tournament uniform random bayes --hands 500", "exploit call --flops 19", "exploit uniform --game leduc"}) {
    const Outcome together = shell(mpirun + "alphapo " + words + " --json");
    ASSERT_EQ(together.status, 0) << together.err;
    EXPECT_EQ(nlohmann::json::parse(together.out), json_of(words));
  }
}

TEST(ExhaustiveManual, ItsExamplesRun) {
  const Scratch scratch;
  const Outcome outcome =
      shell("cd " + scratch.path("") + "; ln -s " + source_path("examples") +
            " .; sed -n '/^```sh$/,/^```$/{/^```/!p}' " + source_path("docs") + "/*.md >all; bash -ex all");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_CONTAINS(outcome.err, "+ alphapo equity");
}

TEST(LongRuns, SweepAndTuneSaveWhatAnOpponentLearned) {
  const Scratch scratch;
  json_of("sweep --games 200 --opponent beliefs:save=" + scratch.path("swept.json"));
  json_of("tune --generations 1 --deals 20 --test-deals 20 --out " + scratch.path("tuned.toml") +
          " --opponent beliefs:save=" + scratch.path("tuned.json"));
  for (const char* const name : {"swept.json", "tuned.json"})
    EXPECT_EQ(json_of("match call beliefs:load=" + scratch.path(name) + " --hands 2")["hands"], 2);
}

}  // namespace
}  // namespace alphapo::test
