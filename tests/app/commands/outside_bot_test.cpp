#include <thread>

#include "alphapo/data/detail/acpc_socket.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

TEST(OutsideBot, ExampleBotBeatsRandomAndItsLogReplays) {
  const Scratch scratch;
  const nlohmann::json result = json_of("match exec:" + source_path("examples/acpc_bot.py") +
                                        " random --hands 1000 --log " + scratch.path("h.log"));
  EXPECT_GT(result["mbb_per_hand"], result["ci95"]);
  EXPECT_NEAR(-json_of("replay " + scratch.path("h.log"))["totals"]["random"].get<double>(),
              10 * result["mbb_per_hand"].get<double>(), 1e-6);
}

/// Plays the example bot, which runs `fault` instead of answering in its fourth hand, after starting a child.
void expect_fault(const std::string& fault, std::string_view cause) {
  const Scratch scratch;
  std::string source = replace_all(shell("cat " + source_path("examples/acpc_bot.py")).out, "import sys\n",
                                   "import os, subprocess, sys, time\nprint(os.getpid(), subprocess.Popen(['sleep', "
                                   "'60']).pid, file=open(sys.argv[0] + '.ids', 'a'), flush=True)\n");
  source = replace_all(source, "                dealer.sendall(f",
                       "                while state.split(':')[2] == '3':\n                    " + fault +
                           "\n                dealer.sendall(f");
  const std::string bot = scratch.write("my bot; $(x)", source);
  const Outcome outcome = shell("chmod +x '" + bot + "'; alphapo match 'exec:" + bot +
                                "' raise --timeout 2 --json --log " + scratch.path("h.log"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_CONTAINS(outcome.err, "hand 6: exec:");
  EXPECT_CONTAINS(outcome.err, cause);
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["hands"], 6);
  EXPECT_EQ(json_of("replay " + scratch.path("h.log"))["hands"], 6);
  EXPECT_EQ(shell("sleep 0.2; for id in $(cat '" + bot + ".ids'); do grep -s 'State:.[RS]' /proc/$id/status; done").out,
            "");
}

TEST(OutsideBot, ACrashIsNamed) { expect_fault("os._exit(3)", "exited with status 3"); }
TEST(OutsideBot, AHangIsNamed) { expect_fault("time.sleep(60)", "no answer within 2 s"); }
TEST(OutsideBot, AnEndlessLineIsNamed) { expect_fault("dealer.sendall(b'x' * 9999)", "floods"); }
TEST(OutsideBot, EndlessCommentsAreNamed) { expect_fault("dealer.sendall(b'#\\n' * 9999)", "floods"); }
TEST(OutsideBot, ANonsenseActionIsNamed) {
  expect_fault("dealer.sendall(f'{state}:x\\n'.encode()); time.sleep(60)", "'x' is not an action");
}

TEST(OutsideBot, AProgramThatNeverConnectsIsNamed) {
  expect_refusal("match exec:/bin/false call", 1, "exited with status 1 before it connected");
  expect_refusal("match exec:/missing call", 1, "cannot run /missing");
}

TEST(Connect, AnswersOnItsTurnsOnlyAndCountsItsChips) {
  Listener listener;
  std::string heard;
  std::jthread dealer([&] {
    std::optional<Socket> client = listener.accept(seconds_from_now(60));
    ASSERT_TRUE(client.has_value());
    for (const char* const line :
         {"# hello", "MATCHSTATE:1:0::|AsKs", "MATCHSTATE:1:0:r:|AsKs", "MATCHSTATE:1:0:rf:|AsKs"})
      client->write_line(line, seconds_from_now(60));
    for (int i = 0; i < 2; ++i) heard += client->read_line(seconds_from_now(60)).value_or("") + " ";
  });
  EXPECT_EQ(json_of("connect raise 127.0.0.1 " + std::to_string(listener.port()))["chips"], 10);
  dealer.join();
  EXPECT_EQ(heard, "VERSION:2.0.0 MATCHSTATE:1:0::|AsKs:r ");
}

TEST(ReplayCommand, AMismatchIsListedAndFails) {
  const Scratch scratch;
  const Outcome outcome =
      shell("alphapo replay --hand 4 " + scratch.write("h.log", "STATE:4:rf:2c3d|AsAh:-20|20:north|south\n"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_CONTAINS(outcome.out, "hand 4: the file says -20|20, and the rules give -10|10");
  EXPECT_CONTAINS(outcome.out, "south: raise to 20\n  north: fold");
}

TEST(DecideCommand, InLimitItRaisesMonstersFoldsAirAndTakesFreeChecks) {
  const std::string river = "decide --game limit --board AsAd9c7h2s --history cc/cc/cc/";
  EXPECT_EQ(json_of(river + "r --hole AhAc")["actions"]["raise"], 1);
  EXPECT_EQ(json_of(river + "r --hole 3c4d --risk 0.2")["actions"]["fold"], 1);
  EXPECT_EQ(json_of(river + "c --hole 3c4d --risk 0")["actions"]["call"], 1);
  expect_refusal("decide --game limit --hole AhAc --history rc/", 1, "must have 3");
}

/// The example bot with one piece of its text replaced, as a program in `scratch` that writes down its process number.
std::string edited_bot(const Scratch& scratch, std::string_view from, std::string_view to) {
  const std::string source =
      replace_all(shell("cat " + source_path("examples/acpc_bot.py")).out, "import sys\n",
                  "import os, sys, time\nprint(os.getpid(), file=open(sys.argv[0] + '.ids', 'a'), flush=True)\n");
  std::string bot = scratch.write("bot", replace_all(source, from, to));
  shell("chmod +x " + bot);
  return bot;
}

TEST(OutsideBot, MayAnswerInCapitals) {
  const Scratch scratch;
  const std::string bot = edited_bot(scratch, "{action}", "{action.upper()}");
  EXPECT_EQ(json_of("match exec:" + bot + " random --hands 20")["hands"], 20);
}

TEST(OutsideBot, CtrlCOnOneThreadKeepsTheFinishedDeals) {
  const Scratch scratch;
  const std::string bot = edited_bot(scratch, "            state = line.strip()\n",
                                     "            state = line.strip()\n"
                                     "            if state.split(':')[2] == '3':\n"
                                     "                os.kill(os.getppid(), 2), time.sleep(60)\n");
  const Outcome outcome = shell("alphapo match exec:" + bot + " raise --threads 1 --json");
  EXPECT_CONTAINS(outcome.err, "interrupted");
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["hands"], 6);
}

TEST(OutsideBot, DiesWithUsEvenAfterKillNineWhichLeavesNoFile) {
  const Scratch scratch;
  const std::string bot = edited_bot(scratch, "        for line in",
                                     "        os.kill(os.getppid(), 9), time.sleep(60)\n        for line in");
  shell("alphapo match exec:" + bot + " raise --threads 1 --log " + scratch.path("h.log"));
  const std::string running = "grep -qs 'State:.[RS]' /proc/$(head -1 " + bot + ".ids)/status";
  EXPECT_EQ(shell("for i in {1..100}; do " + running + " || exit 0; sleep 0.1; done; exit 1").status, 0);
  EXPECT_EQ(scratch.file_count(), 2);  // the bot and its number
}

TEST(TournamentCommand, KeepsTheOtherMatchesWhenABotCrashes) {
  const Outcome outcome = shell("alphapo tournament exec:/bin/false fold raise --hands 10 --json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_CONTAINS(outcome.err, "exec:/bin/false against fold");
  const nlohmann::json result = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(result["mbb_per_hand"][2].dump(), "[null,750.0,0.0]");
  EXPECT_EQ(result["ranking"].dump(), R"(["raise","fold","exec:/bin/false"])");
}

}  // namespace
}  // namespace alphapo::test
