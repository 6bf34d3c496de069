#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

nlohmann::json json_of_pasted(const nlohmann::json& finding) {
  return nlohmann::json::parse(shell(finding["command"].get<std::string>() + " --json").out);
}

TEST(AuditCommand, EachFindingComesWithACommandThatRepeatsIt) {
  const nlohmann::json result = json_of("audit fold --game no-limit --seats 3 --at 7.5 --situations 20 --hands 30");
  EXPECT_EQ(result["sound"], false);
  EXPECT_EQ(result["blunders"][0]["stack"], 7.5);
  EXPECT_EQ(json_of_pasted(result["blunders"][0]["examples"][0])["actions"]["fold"], 1);

  // The shover takes both blinds on the button, the big one as the small blind, and the small one as the big blind.
  const nlohmann::json& shove = result["probes"][0];
  EXPECT_NEAR(shove["mbb_per_hand"], (1500 + 1000 + 500) / 3.0, 1e-6);
  EXPECT_NEAR(json_of_pasted(shove)["mbb_per_hand"], shove["mbb_per_hand"], 1e-6);

  EXPECT_EQ(result["local_response"], nullptr);
  EXPECT_CONTAINS(result["notes"][0].get<std::string>(), "local best response was skipped");
}

TEST(AuditCommand, AnOutsideProgramGetsAllButTheLocalResponse) {
  const nlohmann::json result =
      json_of("audit exec:" + source_path("examples/acpc_bot.py") + " --situations 3 --hands 4");
  EXPECT_FALSE(result["blunders"].empty());
  EXPECT_FALSE(result["probes"].empty());
  EXPECT_EQ(result["local_response"], nullptr);
}

TEST(AuditCommand, ItRefusesWhatWouldShowNothing) {
  expect_refusal("audit call --situations 0 --hands 0", 1, "every bot would pass");
  expect_refusal("audit call --game no-limit --at 10 --stack 20", 2, "--at");
  expect_refusal("audit bayes --seats 3", 1, "at most 2 seats");
}

}  // namespace
}  // namespace alphapo::test
