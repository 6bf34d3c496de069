#include "readers.h"

#include <fstream>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/server/request.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/base/error.h"
#include "alphapo/bot/preflop_ranges.h"
#include "alphapo/bot/registry.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/quiz_file.h"
#include "alphapo/data/uci.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/replay.h"
#include "alphapo/model/detail/bayes_network.h"
#include "alphapo/model/policy_network.h"
#include "alphapo/poker/games.h"
#include "alphapo/solver/spot_boards.h"
#include "alphapo/train/push_fold.h"
#include "alphapo/train/solve.h"

namespace alphapo::test {
namespace {

/// The built-in bots would open and write the files that a description names, so this has a bot of its own.
void read_bot_description(std::string_view text) {
  BotRegistry registry;
  registry.add({"own",
                "",
                {{"level", "1"}, {"careful", "yes"}, {"style"}},
                [](const BotArguments& arguments, const BotContext&) {
                  arguments.number("level", 0, 1);
                  arguments.flag("careful");
                  arguments.choice("style", {"a", "b"});
                  return BotFactory();
                }});
  registry.player(text, {preset_rules("kuhn")});
}

/// A word on each line.
void read_command_line(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  const std::vector<std::string> words(lines.begin(), lines.end());
  const app::Arguments arguments(
      {{"hands", "N"}, {"risk", "R"}, {"json"}, {.name = "opponent", .value = "BOT", .repeats = true}}, words);
  arguments.integer("hands", 1, 1'000'000);
  arguments.numbers("risk", 0, 1);
}

void read_lock(std::string_view text) {
  const Spot spot{.ranges = {parse_range("AA"), parse_range("KK")},
                  .board = CardList(parse_cards("2c3d7h8s")),
                  .pot = 100,
                  .stack = 100,
                  .locks = {std::string(text)}};
  check_spot_line(spot, "");
}

void read_request(std::string_view body) {
  const app::Fields fields(body, {"name", "risk", "open", "ranges"});
  fields.text("name");
  fields.number("risk", 0, 2);
  fields.flag("open", false);
  fields.texts("ranges");
}

/// A hand that is refused does not end its file, but here it counts as the refusal of the input.
void replay_strictly(const std::string& path, const Rules& rules) {
  const ReplayResult result = replay(path, rules);
  if (result.refusals > 0) throw Error(result.refused[0].reason);
}

void read_site_strictly(const std::string& path) {
  const HistorySummary summary = read_recorded_hands(path, format_recorded_phh);
  if (summary.skipped > 0) throw Error(summary.warnings[0]);
}

/// The same for a row of a quiz.
void read_quiz_strictly(const std::string& path) {
  QuizReader reader(path);
  std::string first_reason;
  while (const std::optional<QuizReader::Entry> entry = reader.next()) {
    const auto* const refused = std::get_if<RefusedQuizRow>(&*entry);
    if (refused != nullptr && first_reason.empty()) first_reason = refused->reason;
  }
  if (!first_reason.empty()) throw Error(first_reason);
}

}  // namespace

const std::vector<Reader>& all_readers() {
  using Path = const std::string&;
  using Bytes = std::string_view;
  static const Rules limit = preset_rules("limit"), kuhn = preset_rules("kuhn"), leduc = preset_rules("leduc");
  static const BotRegistry bots = BotRegistry::builtin();
  static const std::vector<Reader> readers{
      {"cards", "cards.txt", [](Path, Bytes bytes) { parse_cards(bytes); }},
      {"range", "range.txt", [](Path, Bytes bytes) { parse_range(bytes); }},
      {"betting", "betting.txt", [](Path, Bytes bytes) { Betting(limit, bytes).pot(); }},
      {"bot", "bot.txt", [](Path, Bytes bytes) { read_bot_description(bytes); }},
      {"command_line", "words.txt", [](Path, Bytes bytes) { read_command_line(bytes); }},
      {"request", "request.json", [](Path, Bytes bytes) { read_request(bytes); }},
      {"message", "message.txt", [](Path, Bytes bytes) { parse_match_state(bytes, limit); }},
      {"uci", "rows.csv", [](Path path, Bytes) { read_uci(path, {}, [](const Example&) {}); }},
      {"game", "leduc.game", [](Path path, Bytes) { Dealer(read_acpc_game(path), 1).deal(0); }},
      {"log", "v1/hands.log", [](Path path, Bytes) { replay_strictly(path, limit); }},
      {"phh", "v1/hands.phhs", [](Path path, Bytes) { replay_strictly(path, limit); }},
      {"stars", "sites/stars.txt", [](Path path, Bytes) { read_site_strictly(path); }},
      {"ignition", "sites/ignition.txt", [](Path path, Bytes) { read_site_strictly(path); }},
      {"open_hand", "sites/hands.ohh", [](Path path, Bytes) { read_site_strictly(path); }},
      {"boards", "boards.txt", [](Path path, Bytes) { read_boards(path); }},
      {"quiz", "quiz.csv", [](Path path, Bytes) { read_quiz_strictly(path); }},
      {"profile", "v1/profile.toml", [](Path path, Bytes) { load_profile(path); }},
      {"classifier", "v1/classifier.safetensors", [](Path path, Bytes) { Classifier::load(path); }},
      {"bayes_tables", "v1/bayes-tables.safetensors", [](Path path, Bytes) { BayesNetwork::load(path); }},
      {"beliefs_opponent", "v1/beliefs.opponent",
       [](Path path, Bytes) { bots.player("beliefs:load=" + path, {limit}); }},
      {"bayes_opponent", "v1/bayes.opponent", [](Path path, Bytes) { bots.player("bayes:load=" + path, {limit}); }},
      {"strategy", "v1/kuhn.safetensors", [](Path path, Bytes) { Strategy::load(path, kuhn); }},
      {"holdem_strategy", "v1/continue-fold.safetensors",
       [](Path path, Bytes) { Strategy::load(path, preset_rules("continue-fold")); }},
      {"sized_strategy", "v1/push-fold.safetensors",
       [](Path path, Bytes) { first_in_decisions(SizedStrategy::load(path)); }},
      {"preflop_line", "line.txt",
       [](Path, Bytes bytes) {
         static const SizedStrategy strategy = solve_push_fold({game_rules("no-limit", 2, 10)}).strategy;
         follow_preflop_line(strategy, bytes);
       }},
      {"policy", "v1/policy.safetensors",
       [](Path path, Bytes) { PolicyNetwork::load(path, game_rules("no-limit", 6)); }},
      {"spot", "v1/spot.safetensors", [](Path path, Bytes) { SpotSolution::load(path).at("", {.threads = 1}); }},
      {"sizes", "sizes.txt", [](Path, Bytes bytes) { parse_bet_sizes(bytes); }},
      {"lock", "lock.txt", [](Path, Bytes bytes) { read_lock(bytes); }},
      {"solve_checkpoint", "v1/solve.checkpoint",
       [](Path path, Bytes) { solve({.rules = kuhn, .iterations = 1, .checkpoint = path, .resume = true}); }},
      {"exploit_checkpoint", "v1/exploit.checkpoint",
       [](Path path, Bytes) {
         exploit(bots.player("uniform", {leduc}), {.rules = leduc, .checkpoint = path}, {.threads = 1});
       }},
  };
  return readers;
}

std::string feed(const Reader& reader, const std::string& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
  try {
    reader.read(path, bytes);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace alphapo::test
