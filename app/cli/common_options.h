#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/base/execution.h"
#include "alphapo/bot/registry.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/poker/equity.h"

/// Options that several commands take, each beside the function that reads it.
namespace alphapo::app {

inline constexpr std::int64_t max_count = 1'000'000'000'000;

Option json_option();

Option seed_option();
std::uint64_t seed_of(const Arguments& arguments);

Option threads_option();
/// With a progress bar.
Execution execution_of(const Arguments& arguments);

Option board_option();
/// The cards that an option names; none if it was not given.
CardSet cards_of(const Arguments& arguments, const std::string& option);

/// `--exact` and `--samples`.
std::vector<Option> equity_method_options();
EquityMethod equity_method_of(const Arguments& arguments);

Option model_option();
/// The name for people of the classifier that `--model` picks.
std::string model_name(const Arguments& arguments);
/// The network that `--model` picks; none for the oracle.
std::optional<Classifier> classifier_of(const Arguments& arguments);

Lookahead lookahead_of(const Arguments& arguments);

Option game_option(const std::string& fallback);
Rules rules_of(const Arguments& arguments);

/// From `--game` and `--model`.
BotContext context_of(const Arguments& arguments);
Option timeout_option();
/// The built-in bots, and `exec:`.
BotRegistry all_bots(const Arguments& arguments);
/// A repeated description gets a number after its name.
std::vector<Player> players_of(const Arguments& arguments, const std::vector<std::string>& descriptions,
                               const BotContext& context);

/// `--profile`, and the options that override its values.
std::vector<Option> profile_options();
RiskProfile profile_of(const Arguments& arguments);

/// The path that an option names, once it is known to be writable; empty if the option was not given.
std::string output_path(const Arguments& arguments, const std::string& option);
std::string required_output_path(const Arguments& arguments, const std::string& option);

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second);

}  // namespace alphapo::app
