#include "alphapo/app/cli/common_options.h"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include <fmt/core.h>

#include "alphapo/app/acpc/outside_bot.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/base/internal/file.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/data/acpc.h"

namespace alphapo::app {
namespace {

constexpr double largest_parameter = 1e12;
constexpr int default_timeout = 10;

void override_list(const Arguments& arguments, const std::string& option, std::span<double> values) {
  if (!arguments.has(option)) return;
  const std::vector<double> given = arguments.numbers(option, 0, largest_parameter);
  if (given.size() != values.size())
    throw UsageError(fmt::format("--{} takes {} numbers, not {}", option, values.size(), given.size()));
  std::ranges::copy(given, values.begin());
}

}  // namespace

Option json_option() { return {"json", "", "print one JSON object instead of text"}; }

Option seed_option() { return {"seed", "N", "the same seed gives the same result", "1"}; }

std::uint64_t seed_of(const Arguments& arguments) {
  const std::string& text = arguments.text("seed");
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc() || end != text.data() + text.size()) {
    throw UsageError(fmt::format("--seed takes a whole number from 0 to 2^64 - 1, not {}", in_quotes(text)));
  }
  return seed;
}

Option threads_option() { return {"threads", "N", "how many threads to use (default: all cores)"}; }

Execution execution_of(const Arguments& arguments) {
  return {.threads = arguments.has("threads") ? static_cast<int>(arguments.integer("threads", 1, 1024)) : 0,
          .on_progress = show_progress};
}

Option board_option() { return {"board", "CARDS", "the board so far"}; }

CardSet cards_of(const Arguments& arguments, const std::string& option) {
  return arguments.has(option) ? parse_card_set(arguments.text(option)) : CardSet();
}

std::vector<Option> equity_method_options() {
  return {{"exact", "", "enumerate, even if that is slow"}, {"samples", "N", "sample this many deals instead"}};
}

EquityMethod equity_method_of(const Arguments& arguments) {
  arguments.exclude("exact", "samples");
  return arguments.has("exact")     ? EquityMethod::exact
         : arguments.has("samples") ? EquityMethod::sampled
                                    : EquityMethod::automatic;
}

Option model_option() {
  return {"model", "FILE", "a trained classifier, or 'oracle' for the exact evaluator", "builtin"};
}

std::string model_name(const Arguments& arguments) {
  const std::string& model = arguments.text("model");
  if (model == "builtin") return "the built-in network";
  return model == "oracle" ? "the exact evaluator" : std::filesystem::path(model).filename().string();
}

std::optional<Classifier> classifier_of(const Arguments& arguments) {
  const std::string& model = arguments.text("model");
  if (model == "oracle") return std::nullopt;
  return model == "builtin" ? Classifier::builtin() : Classifier::load(model);
}

Option game_option(const std::string& fallback) {
  return {"game", "G", join(preset_names(), ", ") + ", or an ACPC .game file", fallback};
}

Rules rules_of(const Arguments& arguments) {
  const std::string& game = arguments.text("game");
  return game.find_first_of("./") == std::string::npos ? preset_rules(to_lower(game)) : read_acpc_game(game);
}

Lookahead lookahead_of(const Arguments& arguments) {
  const std::optional<Classifier> classifier = classifier_of(arguments);
  const Execution execution = execution_of(arguments);
  return classifier ? Lookahead(*classifier, execution) : Lookahead::oracle(execution);
}

BotContext context_of(const Arguments& arguments) { return {rules_of(arguments), lookahead_of(arguments)}; }

Option timeout_option() {
  return {"timeout", "SECONDS", "how long an exec: bot may take to connect or answer", std::to_string(default_timeout)};
}

BotRegistry all_bots(const Arguments& arguments) {
  BotRegistry registry = BotRegistry::builtin();
  registry.add(outside_bot_entry(arguments.has("timeout") ? arguments.number("timeout", 0.01, 1e6) : default_timeout));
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

std::vector<Option> profile_options() {
  return {{"profile", "FILE", "a TOML file of AlphaPo's parameters, which the options below override"},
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

std::string output_path(const Arguments& arguments, const std::string& option) {
  return arguments.has(option) ? required_output_path(arguments, option) : "";
}

std::string required_output_path(const Arguments& arguments, const std::string& option) {
  const std::string& path = arguments.text(option);
  for (const std::string other : {"data", "model", "out", "report", "csv", "log", "checkpoint"}) {
    std::error_code ignored;
    if (other == option || !arguments.has(other)) continue;
    if (arguments.text(other) == path || std::filesystem::equivalent(arguments.text(other), path, ignored)) {
      throw UsageError(fmt::format("--{} and --{} name the same file", option, other));
    }
  }
  check_writable(path);
  return path;
}

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace alphapo::app
