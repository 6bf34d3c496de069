#include "alphapo/app/cli/measuring_options.h"

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {

Option reduce_option() {
  return {"reduce", "luck|aivat", "also give the result without the luck of the cards, or of the bots' choices too"};
}

ReductionSettings reduction_of(const Arguments& arguments) {
  if (!arguments.has("reduce")) return {};
  const std::string method = to_lower(arguments.text("reduce"));
  if (method == "luck") return {Reduction::luck};
  if (method == "aivat") return {Reduction::aivat};
  throw UsageError(fmt::format("--reduce takes luck or aivat, not {}", in_quotes(method)));
}

Option until_option() {
  return {"until", "significant|MBB", "stop once the result is significant, or its interval is within this many mbb"};
}

std::optional<StopRule> stop_rule_of(const Arguments& arguments) {
  if (!arguments.has("until")) return std::nullopt;
  const std::string goal = to_lower(arguments.text("until"));
  if (goal == "significant") return StopRule();
  const std::optional<double> mbb = parse_number(goal);
  if (!mbb || *mbb <= 0)
    throw UsageError(fmt::format("--until takes 'significant' or a positive number of mbb, not {}", in_quotes(goal)));
  return StopRule{mbb};
}

void fail_if_cut_short(const std::optional<std::string>& failure, std::int64_t hands) {
  if (failure) fail("{}. The match ended there, and its {} finished hands are kept.", *failure, with_commas(hands));
}

}  // namespace alphapo::app
