#pragma once

#include <optional>
#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/bot/registry.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/eval/classifier_evaluation.h"

namespace alphapo::app {

/// Options that say who plays which game.

Option model_option();
/// The name for people of the classifier that `--model` picks.
std::string model_name(const Arguments& arguments);
/// The classifier that `--model` picks, for single hands and for looking ahead.
Scorer scorer_of(const Arguments& arguments);
Lookahead lookahead_of(const Arguments& arguments);
/// The same in two steps, so that a command which needs both reads the file once. The oracle is no classifier.
std::optional<Classifier> classifier_of(const Arguments& arguments);
Scorer scorer_of(const std::optional<Classifier>& classifier);
Lookahead lookahead_of(const Arguments& arguments, const std::optional<Classifier>& classifier);

Option game_option(const std::string& fallback);
Option stack_option();
Option stacks_option();
Option ante_option();
/// `--seats`, `--stack`, `--stacks` and `--ante`, for the commands that play at any table.
std::vector<Option> table_options();
/// A built-in game gets `seats` seats, unless `--seats` or `--stacks` says otherwise.
Rules rules_of(const Arguments& arguments, int seats = seat_count);
/// The same game with this stack for every seat, to the nearest chip. Throws a `UsageError` if it has no stacks to set.
Rules rules_at_depth(const Arguments& arguments, double big_blinds);

/// For a hand history: the rules of an ACPC log, if `--game` gives them.
std::optional<Rules> rules_for_history(const Arguments& arguments);

/// What ends a bot's long wait or thought. Ctrl-C raises it once the command has an `interruptible_execution_of`.
const std::atomic<bool>* stop_flag_of(const Arguments& arguments);
/// From `--game` and `--model`.
BotContext context_of(const Arguments& arguments, int seats = seat_count);
Option timeout_option();
/// The built-in bots, `exec:`, `run:` and the host's.
BotRegistry all_bots(const Arguments& arguments);
/// A repeated description gets a number after its name.
std::vector<Player> players_of(const Arguments& arguments, const std::vector<std::string>& descriptions,
                               const BotContext& context);

std::vector<std::string> names_of(const std::vector<Player>& players);

/// The operands, as players for `seats` seats. With `--seats` or `--stacks`, copies of the last fill the rest.
std::vector<Player> seated_players_of(const Arguments& arguments, int seats, const BotContext& context);

/// `--profile`, and the options that override its values.
std::vector<Option> profile_options();
RiskProfile profile_of(const Arguments& arguments);

/// What every command takes that seats bots: the game, the timeout, the model, the seed, the threads and `--json`.
std::vector<Option> playing_options(const std::string& game);

}  // namespace alphapo::app
