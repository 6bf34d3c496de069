#include "alphapo/app/cli/long_run_options.h"

#include <fmt/format.h>

#include "alphapo/base/detail/atomic_file.h"

namespace alphapo::app {

std::vector<Option> long_run_options(const std::string& usual_iterations, double checkpoint_seconds) {
  return {
      {"iterations", "N", "in all (default: " + usual_iterations + ")"},
      {"minutes", "M", "iterate for this long instead"},
      {"resume", "", "go on from the checkpoint"},
      output_option("checkpoint", "", "where to keep the work so far (default: the output's name with .checkpoint)"),
      {"checkpoint-seconds", "S", "how often to write it", fmt::format("{}", checkpoint_seconds)}};
}

std::string checkpoint_of(const Arguments& arguments) {
  if (arguments.has("checkpoint")) return arguments.text("checkpoint");
  const std::string& out = arguments.text("out");
  return is_written_directly(out) ? "" : out + ".checkpoint";
}

std::vector<NamedFile> default_checkpoint(const Arguments& arguments) {
  if (arguments.has("checkpoint") || checkpoint_of(arguments).empty()) return {};
  return {{"the checkpoint", checkpoint_of(arguments), true}};
}

}  // namespace alphapo::app
