// tests/fixtures/v1/seeded.json and routes.json were recorded from the first release. Never record them again: a
// seeded experiment that a user has published must repeat, hand for hand, in every later version.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

#include <fmt/format.h>

#include "alphapo/app/server/server.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/poker/deal.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

using nlohmann::json;

json recorded(const std::string& name) {
  return json::parse(read_file(source_path("tests/fixtures/v1/" + name), 1 << 20));
}

/// The first release's intervals were too narrow wherever a player might learn. Those alone may have grown.
bool may_have_learner(const std::string& subject) {
  const auto is_named = [&](const char* name) { return subject.find(name) != std::string::npos; };
  return std::ranges::any_of(std::array{"adapt=true", "bayes", "beliefs", "exec:", "connect"}, is_named);
}

/// Every value of `expected` must be in `found`, which may have gained keys. Sums may round differently.
void expect_values(const json& found, const json& expected, const std::string& subject) {
  const bool has_learner = may_have_learner(subject);
  const json values = expected.flatten();
  const json found_values = found.flatten();
  for (const auto& [pointer, value] : values.items()) {
    ASSERT_TRUE(found_values.contains(pointer)) << subject << " lacks " << pointer;
    if (has_learner && (pointer == "/significant" || pointer == "/hands_needed")) continue;  // they follow the interval
    if (has_learner && pointer.find("ci95") != std::string::npos && value.is_number()) {
      EXPECT_GE(found_values[pointer].get<double>(), value.get<double>() * (1 - 1e-6)) << subject << pointer;
    } else if (value.is_number_float()) {
      const double number = value;
      EXPECT_NEAR(found_values[pointer].get<double>(), number, 1e-6 * (1 + std::abs(number))) << subject << pointer;
    } else {
      EXPECT_EQ(found_values[pointer], value) << subject << pointer;
    }
  }
}

/// The chances of the classes, given that none of those `ruled_out` comes.
json without_classes(std::vector<double> chances, std::initializer_list<int> ruled_out) {
  for (const int hand_class : ruled_out) chances[hand_class] = 0;
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
  return chances;
}

/// The first release's result, except where it was wrong: `bayes` gave a chance to classes that the cards rule out.
json right_result(const json& entry) {
  json result = entry["json"];
  if (entry["run"].get<std::string>().find("--bot bayes --hole 3c2d --board Ks9h8dQc") == std::string::npos)
    return result;
  json& own = result["explanation"]["own_classes"];
  json& opponent = result["explanation"]["opponent_classes"];
  own = without_classes(own, {2, 3, 4, 5, 6, 7, 8, 9});  // the river can give 3c2d a pair at most
  opponent = without_classes(opponent, {5, 8, 9});       // a turn of four suits allows no flush of any kind
  return result;
}

void expect_keys(const json& found, const std::string& keys, const std::string& subject) {
  std::istringstream stream(keys);
  for (std::string key; stream >> key;)
    EXPECT_TRUE(found.contains(json::json_pointer("/" + key))) << subject << " lacks " << key;
}

TEST(Seeded, DealsAreTheReleases) {
  const auto dealt = [](std::string_view game, std::uint64_t seed, std::int64_t number) {
    const Deal deal = Dealer(preset_rules(game), seed).deal(number);
    return to_string(deal.holes[0].cards()) + "|" + to_string(deal.holes[1].cards()) + "/" +
           to_string(deal.board.cards());
  };
  EXPECT_EQ(dealt("limit", 1, 0), "4c7h|2c9c/Td4h6hQdTh");
  EXPECT_EQ(dealt("limit", 1, 1), "9sTs|Kh9c/Ah2dTdTc2c");
  EXPECT_EQ(dealt("continue-fold", 77, 123456789), "9cTh|9h6s/5hAh2c4d5s");
  EXPECT_EQ(dealt("leduc", 2, 5), "As|Kh/Qh");
  EXPECT_EQ(dealt("kuhn", 3, 4), "Ks|As/");
}

TEST(ExhaustiveSeeded, ResultsAndLogsAreTheReleases) {
  for (const json& entry : recorded("seeded.json")) {
    const Scratch scratch;
    const std::string line = entry["run"];
    const Outcome outcome = shell("set -e; cd " + scratch.path("") + "; " + line);
    ASSERT_EQ(outcome.status, 0) << line << outcome.err;
    const std::size_t line_end = outcome.out.find('\n');
    expect_values(json::parse(outcome.out.substr(0, line_end)), right_result(entry), line);
    if (entry.contains("sha256")) {
      EXPECT_EQ(outcome.out.substr(line_end + 1, 64), entry["sha256"].get<std::string>()) << line;
    }
  }
}

TEST(Seeded, RoutesKeepTheirKeysAndTheTableItsCards) {
  const app::Server server(0, Lookahead::builtin(), 1);
  std::string id;
  for (const json& entry : recorded("routes.json")) {
    const std::string route = replace_all(entry["route"], "$ID", id);
    const std::string body = entry.contains("body") ? "-d '" + entry["body"].dump() + "'" : "";
    const std::string request = fmt::format("curl -s --noproxy '*' {} 127.0.0.1:{}/{}", body, server.port(), route);
    json reply;
    do {
      reply = json::parse(shell(request).out);
    } while (reply.value("status", "") == "running");
    id = reply.value("id", id);
    expect_keys(reply, entry["keys"], route);
    if (entry.contains("json")) expect_values(reply, entry["json"], route);
  }
}

TEST(Seeded, ConnectKeepsItsKeysAndItsDraws) {
  // In this Kuhn game the dealer's own player always bets, and holds the better card.
  const Scratch scratch;
  const std::string dealer = scratch.write("dealer.py", R"(
import socket, subprocess
server = socket.create_server(('127.0.0.1', 0))
client = subprocess.Popen(f'alphapo connect uniform 127.0.0.1 {server.getsockname()[1]} --game kuhn --json'.split())
with server.accept()[0] as link, link.makefile() as answers:
    answers.readline()
    for hand in range(60):
        link.sendall(f'MATCHSTATE:1:{hand}::|Ks\nMATCHSTATE:1:{hand}:r:|Ks\n'.encode())
        ending = 'rf:|Ks' if answers.readline().strip().endswith('f') else 'rc:As|Ks'
        link.sendall(f'MATCHSTATE:1:{hand}:{ending}\n'.encode())
client.wait()
)");
  expect_values(json::parse(shell("python3 " + dealer).out),
                json::parse(R"({"hands":60,"chips":-98,"mbb_per_hand":-1633.3333333333333,"ci95":125.53706418829069})"),
                "connect");
}

TEST(ExhaustiveRelease, TrainAndTableKeepTheirKeys) {
  const Scratch scratch;
  expect_keys(json_of("table --out " + scratch.path("hands.csv")), "rows", "table");
  if (shell("command -v alphapo-train").status != 0) GTEST_SKIP() << "this build has no LibTorch";
  expect_keys(json_of("train --rows 200 --iterations 1 --out " + scratch.path("model")),
              "recipe data rows counts_before counts_after iterations interrupted test_accuracy all_hands_errors "
              "all_hands_accuracy smallest_margin notes confusion precision recall f1 auc roc/0/fpr roc/0/tpr",
              "train");
}

}  // namespace
}  // namespace alphapo::test
