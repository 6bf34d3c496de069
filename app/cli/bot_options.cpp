#include "alphapo/app/cli/bot_options.h"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/outside_bot.h"
#include "alphapo/data/acpc.h"
#include "alphapo/poker/games.h"
#include "alphapo/poker/table_setup.h"

namespace alphapo::app {
namespace {

constexpr double largest_parameter = 1e12;
constexpr int default_timeout = 10;
constexpr double least_stack = 0.01;  // in big blinds: one chip of no-limit

void override_list(const Arguments& arguments, const std::string& option, std::span<double> values) {
  if (!arguments.has(option)) return;
  const std::vector<double> given = arguments.numbers(option, 0, largest_parameter);
  if (given.size() != values.size())
    throw UsageError(fmt::format("--{} takes {} numbers, not {}", option, values.size(), given.size()));
  std::ranges::copy(given, values.begin());
}

/// Only the Python package can run these. This entry says so.
BotEntry absent_python_entry() {
  return {.name = "py",
          .summary = "py:FILE:CLASS is a Python bot, under 'python3 -m alphapo'",
          .parameters = {{"bot", "", "FILE:CLASS, and then any ,attribute=value"}},
          .prepare = [](const BotArguments&, const BotContext&) -> BotFactory {
            throw Error("a py: bot needs the Python package: give the same command to 'python3 -m alphapo'");
          },
          .takes_raw_text = true};
}

bool names_a_file(const std::string& game) {
  return game.find_first_of("./") != std::string::npos || game == standard_stream;
}

int seats_given(const Arguments& arguments) { return static_cast<int>(arguments.integer("seats", 2, max_table_seats)); }

/// A whole number may have its thousands marked, as in 1,000.
double stack_given(const Arguments& arguments) {
  const std::string& text = arguments.text("stack");
  if (parse_number(text)) return arguments.number("stack", least_stack, max_chips);
  try {
    return static_cast<double>(arguments.integer("stack", 1, max_chips));
  } catch (const UsageError&) {
    throw UsageError(
        fmt::format("--stack takes one number of big blinds, such as 7.5, not {}; --stacks takes one for each seat",
                    in_quotes(text)));
  }
}

std::vector<double> stacks_given(const Arguments& arguments) {
  std::vector<double> stacks = arguments.numbers("stacks", least_stack, max_chips);
  const int seats = static_cast<int>(stacks.size());
  if (seats < 2 || seats > max_table_seats)
    throw UsageError(fmt::format("--stacks takes a number for each of 2 to {} seats, not {}", max_table_seats, seats));
  if (arguments.has("seats") && seats_given(arguments) != seats)
    throw UsageError(fmt::format("--seats is {}, but --stacks has {} numbers", seats_given(arguments), seats));
  return stacks;
}

TableSetup table_setup_of(const Arguments& arguments, int usual_seats) {
  arguments.exclude("stack", "stacks");
  TableSetup table{to_lower(arguments.text("game")), arguments.has("seats") ? seats_given(arguments) : usual_seats};
  if (arguments.has("stack")) table.stacks = {stack_given(arguments)};
  if (arguments.has("stacks")) {
    table.stacks = stacks_given(arguments);
    table.seats = static_cast<int>(table.stacks.size());
  }
  if (arguments.has("ante")) table.ante = arguments.number("ante", 0, max_chips);
  return table;
}

Rules rules_from_file(const Arguments& arguments, std::vector<std::string>& notes) {
  for (const char* const option : {"stack", "stacks", "ante"}) {
    if (arguments.has(option))
      throw UsageError(
          fmt::format("a .game file states its own stacks and antes, so --{} does not go with one", option));
  }
  Rules rules = read_acpc_game(arguments.text("game"), notes);
  if (arguments.has("seats") && seats_given(arguments) != rules.seats()) {
    throw UsageError(
        fmt::format("--seats is {}, but {} has {} seats", seats_given(arguments), rules.name, rules.seats()));
  }
  return rules;
}

}  // namespace

Option model_option() {
  return {"model", "FILE", "a trained classifier, or 'oracle' for the exact evaluator", "builtin", false, Role::input};
}

std::string model_name(const Arguments& arguments) {
  const std::string& model = arguments.text("model");
  if (model == "builtin") return "the built-in network";
  return model == "oracle" ? "the exact evaluator" : std::filesystem::path(model).filename().string();
}

std::optional<Classifier> classifier_of(const Arguments& arguments) {
  const std::string& model = arguments.text("model");
  if (model == "oracle") return std::nullopt;
  if (model == "builtin") return Classifier::builtin();
  Classifier classifier = Classifier::load(model);
  for (const std::string& note : classifier.notes()) warn(arguments, note);
  return classifier;
}

Scorer scorer_of(const std::optional<Classifier>& classifier) {
  return classifier ? network_scorer(*classifier) : oracle_scorer();
}

Scorer scorer_of(const Arguments& arguments) { return scorer_of(classifier_of(arguments)); }

Option game_option(const std::string& fallback) {
  return {"game", "G", join(game_names(), ", ") + ", or an ACPC .game file", fallback, false, Role::input};
}

Option stack_option() {
  return {"stack", "X",
          fmt::format("big blinds that each starts a hand with (default: {}; in limit, endless)", default_stack)};
}

Option stacks_option() { return {"stacks", "X,X,...", "instead, the big blinds of each seat, from seat 0"}; }

Option ante_option() { return {"ante", "X", "big blinds that every seat pays before the deal"}; }

std::vector<Option> table_options() {
  return {{"seats", "N", "players at the table, from 2 to 9, in limit, no-limit and pot-limit"},
          stack_option(),
          stacks_option(),
          ante_option()};
}

Rules rules_of(const Arguments& arguments, int seats) {
  std::vector<std::string> notes;
  Rules rules = names_a_file(arguments.text("game")) ? rules_from_file(arguments, notes)
                                                     : table_rules(table_setup_of(arguments, seats), notes);
  for (const std::string& note : notes) warn(arguments, note);
  return rules;
}

Rules rules_at_depth(const Arguments& arguments, double big_blinds) {
  if (names_a_file(arguments.text("game"))) throw UsageError("a .game file states its own stacks, so none can be set");
  TableSetup table = table_setup_of(arguments, seat_count);
  table.stacks = {big_blinds};
  try {
    std::vector<std::string> notes;
    return table_rules(table, notes);
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
}

std::optional<Rules> rules_for_history(const Arguments& arguments) {
  if (arguments.has("game")) return rules_of(arguments);
  for (const Option& option : table_options()) {
    if (arguments.has(option.name)) throw UsageError("--seats, --stack, --stacks and --ante need --game");
  }
  return std::nullopt;
}

Lookahead lookahead_of(const Arguments& arguments) {
  const std::map<std::string, Lookahead>& models = arguments.host().models;
  if (const auto found = models.find(arguments.text("model")); found != models.end()) return found->second;
  return lookahead_of(arguments, classifier_of(arguments));
}

Lookahead lookahead_of(const Arguments& arguments, const std::optional<Classifier>& classifier) {
  // A process that runs many commands then fills the tables only once.
  if (!arguments.host().owns_process && arguments.text("model") == "builtin") return Lookahead::builtin();
  const Execution execution = execution_of(arguments);
  return classifier ? Lookahead(*classifier, execution) : Lookahead::oracle(execution);
}

const std::atomic<bool>* stop_flag_of(const Arguments& arguments) {
  const Host& host = arguments.host();
  return host.owns_process ? interrupt_flag() : host.execution.stop;
}

BotContext context_of(const Arguments& arguments, int seats) {
  return {.rules = rules_of(arguments, seats),
          .lookahead = lookahead_of(arguments),
          .threads = execution_of(arguments).threads,
          .stop = stop_flag_of(arguments)};
}

Option timeout_option() {
  return {"timeout", "SECONDS", "how long an outside program may take to connect or answer",
          std::to_string(default_timeout)};
}

BotRegistry all_bots(const Arguments& arguments) {
  BotRegistry registry = BotRegistry::builtin();
  const Host& host = arguments.host();
  const double timeout = arguments.has("timeout") ? arguments.number("timeout", 0.01, 1e6) : default_timeout;
  const std::atomic<bool>* const stop = stop_flag_of(arguments);
  registry.add(outside_bot_entry(timeout, stop));
  registry.add(outside_command_entry(timeout, stop));
  for (const BotEntry& entry : host.bots) registry.add(entry);
  if (std::ranges::count(host.bots, "py", &BotEntry::name) == 0) registry.add(absent_python_entry());
  return registry;
}

std::vector<Player> players_of(const Arguments& arguments, const std::vector<std::string>& descriptions,
                               const BotContext& context) {
  const BotRegistry registry = all_bots(arguments);
  std::vector<Player> players;
  std::map<std::string, int> copies;
  for (const std::string& description : descriptions) {
    Player& player = players.emplace_back(registry.player(description, context));
    if (const int copy = ++copies[player.name]; copy > 1) player.name += fmt::format("-{}", copy);
  }
  return players;
}

std::vector<std::string> names_of(const std::vector<Player>& players) {
  std::vector<std::string> names;
  for (const Player& player : players) names.push_back(player.name);
  return names;
}

std::vector<Player> seated_players_of(const Arguments& arguments, int seats, const BotContext& context) {
  std::vector<std::string> descriptions = arguments.operands();
  const bool size_is_given = arguments.has("seats") || arguments.has("stacks");
  if (size_is_given && std::ssize(descriptions) < seats) descriptions.resize(seats, arguments.operands().back());
  if (std::ssize(descriptions) != seats) {
    throw UsageError(fmt::format("{} with {} seats needs {} bot(s), not {}", context.rules.name, context.rules.seats(),
                                 seats, descriptions.size()));
  }
  return players_of(arguments, descriptions, context);
}

std::vector<Option> profile_options() {
  return {input_option("profile", "AlphaPo's parameters: graded, tuned or a TOML file; the options below override it"),
          {"weights", "W,W,...", "W for the ten classes, from high card up"},
          {"scale", "C", "the constant that divides the score"},
          {"thresholds", "T,T,T,T", "the least score that continues, from preflop to river"}};
}

RiskProfile profile_of(const Arguments& arguments) {
  RiskProfile profile = arguments.has("profile") ? load_profile(arguments.text("profile")) : RiskProfile();
  if (arguments.has("scale")) profile.scale = arguments.number("scale", 1 / largest_parameter, largest_parameter);
  override_list(arguments, "weights", profile.weights);
  override_list(arguments, "thresholds", profile.thresholds);
  return profile;
}

std::vector<Option> playing_options(const std::string& game) {
  return {game_option(game), timeout_option(), model_option(), seed_option(), threads_option(), json_option()};
}

}  // namespace alphapo::app
