#include <fstream>

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

const std::string toy = "spot AA,QQ KK --board 2c3d7h8s9d --pot 100 --stack 100 --river-bets 100% ";

/// Solves those of the reference spots whose names `wanted` accepts, and returns how many there were.
int check_reference_spots(const std::string& path, const std::function<bool(std::string_view)>& wanted) {
  std::ifstream file(path);
  int checked = 0;
  for (std::string line; std::getline(file, line);) {
    const std::vector<std::string_view> cells = split(line, "\t");
    if (cells[0] == "name" || !wanted(cells[0])) continue;
    SCOPED_TRACE(cells[0]);
    const nlohmann::json result =
        json_of(fmt::format("spot '{}' '{}' {} --accuracy 0.1%", cells[1], cells[2], cells[3]));
    const double pot = result["pot"];
    EXPECT_LE(result["exploitability"].get<double>(), 0.001 * pot);
    EXPECT_NEAR(result["ev"][0].get<double>(), *parse_number(cells[4]), 0.002 * pot);
    EXPECT_NEAR(result["ev"][1].get<double>(), *parse_number(cells[5]), 0.002 * pot);
    EXPECT_NEAR(result["equity"][0].get<double>(), *parse_number(cells[6]), 1e-4);
    ++checked;
  }
  return checked;
}

TEST(SpotCommand, RiversAgreeWithTheReference) {
  const std::string path = reference_path("spots.tsv");
  SKIP_WITHOUT(path);
  EXPECT_EQ(check_reference_spots(path, [](std::string_view name) { return name.starts_with("river"); }), 2);
}

TEST(SpotCommand, SizesByPlayerAgreeWithTheReference) {
  const std::string path = reference_path("spots-by-player.tsv");
  SKIP_WITHOUT(path);
  EXPECT_EQ(check_reference_spots(path, [](std::string_view) { return true; }), 2);
}

TEST(ExhaustiveSpots, TurnsAndFlopsAgreeWithTheReference) {
  const std::string path = reference_path("spots.tsv");
  SKIP_WITHOUT(path);
  // The largest spot takes minutes, and is there twice. Its raked twin stands for both.
  const auto wanted = [](std::string_view name) { return !name.starts_with("river") && name != "three-bet-pot"; };
  EXPECT_EQ(check_reference_spots(path, wanted), 5);
}

TEST(SpotCommand, ASavedSolutionIsBrowsedAndExported) {
  const Scratch scratch;
  const std::string file = scratch.path("toy.safetensors");
  const nlohmann::json solved = json_of(toy + "--line bet:100 --out " + file);
  const nlohmann::json loaded = json_of("spot --load " + file + " --line bet:100 --csv " + scratch.path("toy.csv"));
  EXPECT_EQ(loaded, solved);
  EXPECT_EQ(loaded["actions"][1]["action"], "call");
  EXPECT_EQ(loaded["actions"][1]["to"], 100);
  EXPECT_EQ(loaded["hands"].size(), 6);
  EXPECT_TRUE(
      scratch.read("toy.csv").starts_with("hand,weight,equity,ev,fold,call,ev fold,ev call,class,draws\nKsKh,1,0.3"));
  expect_refusal("spot --load " + file + " --pot 5", 2, "--load and --pot cannot be used together");
}

TEST(SpotCommand, ASolutionOfTheFirstFormatStillOpens) {
  // Queens full have the best hand on this river, so calling wins the whole pot. A changed order of cells would lose
  // that.
  const nlohmann::json node =
      json_of("spot --load " + source_path("tests/fixtures/v1/spot.safetensors") + " --line 'check check Qd bet'");
  for (const nlohmann::json& hand : node["hands"]) {
    const bool has_queens = hand["hand"].get<std::string>()[0] == 'Q';
    EXPECT_NEAR(hand["strategy"][0].get<double>(), has_queens ? 0 : 1, 0.05) << hand["hand"];
  }
  EXPECT_EQ(node["hands"].size(), 7);
}

TEST(SpotCommand, CtrlCKeepsWhatHasBeenSolved) {
  const Scratch scratch;
  const std::string file = scratch.path("turn.safetensors");
  const Outcome outcome = shell(
      "alphapo spot 22+,A2s+ 22+,K2s+ --board Td9d6h2c --pot 10 --stack 900 --accuracy 0.001% --iterations 1000000 "
      "--out " +
      file + " & sleep 2; kill -TERM $!; wait $!");
  EXPECT_CONTAINS(outcome.err, "interrupted after");
  EXPECT_CONTAINS(outcome.out, "a best response would gain");
  EXPECT_GE(json_of("spot --load " + file)["iterations"], 1);
}

TEST(ExhaustiveSpots, TooLargeASpotIsRefusedWithItsSize) {
  const Outcome outcome = shell("ulimit -v 2000000; alphapo spot random random --board Td9c6h --pot 10 --stack 900");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_CONTAINS(outcome.err, "GB of memory");
  EXPECT_CONTAINS(outcome.err, "use fewer sizes");
}

TEST(SpotCommand, ASmallBareNumberStaysChipsAndGetsANote) {
  const std::string spot = "spot AA,QQ KK --board 2c3d7h8s9d --pot 550 --stack 1000 --river-bets '30 66'";
  EXPECT_CONTAINS(shell("alphapo " + spot).err, "note: the river bet '30' is a number of chips");
  const nlohmann::json result = json_of(spot);
  EXPECT_EQ(result["actions"][2]["to"], 66);
  EXPECT_EQ(result["notes"].size(), 2);
}

TEST(ExhaustiveSpots, TheMemoryFigureBoundsSolvingSavingAndLoading) {
  const Scratch scratch;
  const std::string file = scratch.path("spot.safetensors");
  const auto peak_of = [](const std::string& command) {
    const std::string measure =
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True); "
        "print(1024 * resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";
    const Outcome outcome = shell(fmt::format("python3 -c '{}' alphapo {}", measure, command));
    return parse_number(trim(outcome.out)).value();
  };
  for (const std::string spot :
       {"AsAh KsKh --board 2c3d7h8s9d --stack 100000 --river-bets 10%,20%,40%,80% --raises 20%,30%,40%,50%,60%,70% "
        "--cap 6",
        "AsAh KsKh --board 2c3d7h8s --stack 10000 --turn-bets 25%,50%,100% --raises 50%,100% --cap 4",
        "random random --board 2c3d7h8s --stack 900 --accuracy 0.01%", "AA,QQ KK --board 2c3d7h --stack 1000"}) {
    for (const int threads : {1, 32}) {
      const std::string solve = fmt::format("spot {} --pot 100 --iterations 3 --threads {}", spot, threads);
      SCOPED_TRACE(solve);
      const double figure = json_of(solve + " --memory")["bytes"];
      const double peak = peak_of(solve + " --out " + file);
      EXPECT_LE(peak, figure);
      EXPECT_GT(peak, figure / 2);
      EXPECT_LE(peak_of(fmt::format("spot --load {} --threads {}", file, threads)), figure);
    }
  }
}

TEST(SpotCommand, AShareNeedsItsSign) { expect_refusal(toy + "--accuracy 0.5", 2, "with its sign"); }

TEST(SimplerQuestions, EachHandHasTheEquityThatItHasAlone) {
  const std::string rest = " 'QQ+,AKs,76s:0.5' --board Jh8h4h --dead 2h";
  const nlohmann::json hands = json_of("equity AKs,99 --by-hand" + rest)["hands"];
  ASSERT_EQ(hands.size(), 10);
  for (const nlohmann::json& hand : hands) {
    const double alone = json_of("equity " + hand["hand"].get<std::string>() + rest)["players"][0]["equity"];
    EXPECT_NEAR(hand["equity"].get<double>(), alone, 1e-9);
  }
}

TEST(SimplerQuestions, DeadCardsAreNeitherOutsNorDealt) {
  const nlohmann::json odds = json_of("odds --hole AhKh --board Qh7h2c9s --dead 3h4h5hAs");
  EXPECT_EQ(odds["outs"], 11);
  EXPECT_NEAR(odds["strength"].get<double>(), 0.5303, 5e-5);
  EXPECT_NEAR(odds["classes"][5].get<double>(), 6.0 / 42, 1e-12);  // the hearts that are left
}

TEST(SimplerQuestions, CardsThatTheOpponentMustHoldCannotCome) {
  const nlohmann::json odds = json_of("odds --hole KsKd --board 9c5d2h --against KhKc");
  EXPECT_NEAR(odds["strength"].get<double>(), 0.5, 1e-12);
  EXPECT_EQ(odds["classes"][3], 0);  // three of a kind on the board would make a full house
}

}  // namespace
}  // namespace alphapo::test
