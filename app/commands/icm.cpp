#include "alphapo/poker/icm.h"

#include <numeric>

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// Commas may part the stacks of one operand. Among several operands, "1,500" could be one stack or two.
std::vector<double> icm_stacks_of(const std::vector<std::string>& operands) {
  std::vector<double> stacks;
  for (const std::string& operand : operands) {
    for (const std::string_view word : split_words(operand, operands.size() == 1 ? ", ;" : " ")) {
      const std::optional<double> stack = parse_number(word);
      if (!stack) throw UsageError(in_quotes(word) + " is not a stack: write a plain number, such as 1500 or 7.5");
      stacks.push_back(*stack);
    }
  }
  if (stacks.size() < 2) throw UsageError("icm takes at least two stacks");
  return stacks;
}

Document describe_icm(const std::vector<double>& stacks, const std::vector<double>& equities) {
  const double chips = std::accumulate(stacks.begin(), stacks.end(), 0.0);
  const double prizes = std::accumulate(equities.begin(), equities.end(), 0.0);
  TextTable table{{"stack", "of the chips", "expected prize", "of the prizes"}};
  for (std::size_t player = 0; player < stacks.size(); ++player) {
    table.add({fmt::format("{}", stacks[player]), percent(stacks[player] / chips), fixed(equities[player], 4),
               percent(equities[player] / prizes)});
  }
  Document document;
  document.table(table);
  return document;
}

void run_icm(const Arguments& arguments) {
  const std::vector<double> stacks = icm_stacks_of(arguments.operands());
  const std::vector<double> equities = icm_equities(stacks, arguments.numbers("prizes", 0, 1e15));
  Json json;
  json["equities"] = equities;
  Output(arguments).finish(describe_icm(stacks, equities), json);
}

}  // namespace

Command icm_command() {
  return {
      .name = "icm",
      .summary = "the prize that each stack of a tournament can expect, by the independent chip model",
      .operands = "STACK STACK...",
      .min_operands = 1,
      .max_operands = any_number,
      .details = fmt::format("It takes up to {} stacks, in any unit, and is exact.", max_icm_players),
      .options = {{"prizes", "P,P,...", "those that are still to be won, from the first place down"}, json_option()},
      .example = "5000 3000 2000 --prizes 50,30,20",
      .run = run_icm};
}

}  // namespace alphapo::app
