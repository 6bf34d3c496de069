#include "alphapo/base/detail/checkpoint.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/format.h>

#include "alphapo/base/detail/stopwatch.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline base {

void set_aside_checkpoint(const std::string& path, const TensorFormat& format, std::string_view command,
                          const Execution& execution) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::is_regular_file(path, error) || fs::is_empty(path, error)) return;
  if (!has_format(path, format))
    fail("{} is not a checkpoint of {}, and would be overwritten; name another file with --checkpoint", path, command);
  std::string kept;
  for (int number = 1; kept.empty() || fs::exists(kept, error); ++number) kept = fmt::format("{}.{}", path, number);
  fs::rename(path, kept, error);
  if (error) fail("cannot keep the earlier checkpoint as {}: {}", kept, error.message());
  execution.note(
      fmt::format("the checkpoint of an earlier run is kept as {}; --resume would have gone on from it", kept));
}

void LongRun::repeat(const std::int64_t& done, const std::function<void(std::int64_t)>& iterate,
                     const std::function<void()>& save, const Execution& execution) const {
  const std::int64_t goal = iterations > 0 ? iterations : minutes > 0 ? INT64_MAX : usual_iterations;
  const Stopwatch running;
  Stopwatch unsaved;
  // The processes of a cluster have their own clocks and signals, so each ends when any of them would.
  std::array<std::int64_t, 2> votes{};
  auto& [out_of_time, stopped] = votes;
  for (double fraction = 0; done < goal;) {
    votes = {fraction >= 1 ? 1 : 0, execution.stopped() ? 1 : 0};
    if (is_shared) execution.cluster.add_up(votes);
    if (out_of_time + stopped > 0) break;
    iterate(goal - done);
    const double of_time = minutes > 0 ? running.seconds() / 60 / minutes : 0;
    fraction = std::max(static_cast<double>(done) / static_cast<double>(goal), of_time);
    execution.report({task, std::min(fraction, 1.0), with_commas(done) + " iterations" + (status ? status() : "")});
    if (unsaved.seconds() < checkpoint_seconds) continue;
    save();
    unsaved = {};
  }
  save();
  if (stopped > 0 || execution.stopped()) throw Interrupted();
}

}  // namespace alphapo::inline base
