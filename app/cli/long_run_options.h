#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/base/detail/fail.h"

/// What `solve` and `learn` share: how long they run, and the checkpoint beside their `--out`.
namespace alphapo::app {

/// `usual_iterations` is for the help.
std::vector<Option> long_run_options(const std::string& usual_iterations, double checkpoint_seconds);

/// Beside the output, unless that is a device or a pipe.
std::string checkpoint_of(const Arguments& arguments);
/// For `Command::further_files`.
std::vector<NamedFile> default_checkpoint(const Arguments& arguments);

/// Fills in those options and the seed, and calls `work(settings, execution)`. After Ctrl-C it says how to go on.
template <typename Settings, typename Work>
auto run_resumably(const Arguments& arguments, Settings& settings, const Work& work) {
  arguments.exclude("iterations", "minutes");
  if (arguments.has("iterations")) settings.iterations = arguments.integer("iterations", 1, max_count);
  if (arguments.has("minutes")) settings.minutes = arguments.number("minutes", 1e-4, 1e7);
  settings.seed = seed_of(arguments);
  settings.checkpoint = checkpoint_of(arguments);
  settings.checkpoint_seconds = arguments.number("checkpoint-seconds", 0, 1e9);
  settings.resume = arguments.has("resume");
  try {
    return work(settings, interruptible_execution_of(arguments));
  } catch (const Interrupted&) {
    if (!std::filesystem::exists(settings.checkpoint)) throw;
    fail("interrupted; add --resume to go on from {}", settings.checkpoint);
  }
}

}  // namespace alphapo::app
