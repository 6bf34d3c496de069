#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "alphapo/app/cli/command.h"
#include "alphapo/bot/registry.h"
#include "alphapo/poker/range.h"

namespace alphapo::app {

class Document;

/// Whoever runs a command: a user at a terminal, or a program such as Python that wants the result as a value.
struct Host {
  /// Where progress, notes and failed outputs go, what stops the work, and the threads if `--threads` is not given.
  Execution execution;
  /// Whether the command has the process to itself, so that it may catch signals and join an MPI job.
  bool owns_process = false;
  std::filesystem::path program_folder;  ///< where `alphapo-train` and `alphapo-learn` are
  std::vector<BotEntry> bots;            ///< beside the usual ones

  /// If given, it gets the result, and nothing is printed.
  std::function<void(const Document&, const nlohmann::ordered_json&)> on_result;
  /// If given, it sees each hand of `match`, with the players' names by seat.
  std::function<void(const PlayedHand&, std::span<const std::string>)> on_hand;
  /// Words that stand for these weights, wherever the text of a range may go.
  std::map<std::string, Range> ranges;
  /// Likewise for `--model`, where it gives the paper's bot its verdicts.
  std::map<std::string, Lookahead> models;
};

/// Tells the user something that is no part of the result.
inline void warn(const Arguments& arguments, std::string_view message) { arguments.host().execution.note(message); }

/// Calls `write`, so that its failure does not cost the command's other outputs. Returns whether it succeeded.
template <typename Write>
bool attempt_output(const Arguments& arguments, const Write& write) {
  try {
    write();
    return true;
  } catch (const Error& error) {
    arguments.host().execution.on_output_failure(error.what());
    return false;
  }
}

}  // namespace alphapo::app
