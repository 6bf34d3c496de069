#include "alphapo/train/torch/policy/learn.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/cluster.h"
#include "alphapo/app/cli/long_run_options.h"
#include "alphapo/app/learning/learn_report.h"
#include "alphapo/app/learning/learning.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/games.h"

namespace alphapo::app {
namespace {

/// None if `--stack` is a single number, or is not given.
std::optional<StackSpan> stack_span_of(const Arguments& arguments) {
  if (!arguments.has("stack") || parse_number(arguments.text("stack"))) return std::nullopt;
  const std::string text = plain_punctuation(arguments.text("stack"));
  const std::vector<std::string_view> ends = split(text, "-");
  if (ends.size() != 2) return std::nullopt;
  const std::optional<double> shortest = parse_number(trim(ends[0]));
  const std::optional<double> deepest = parse_number(trim(ends[1]));
  if (!shortest || !deepest || *shortest < 1 || *shortest > *deepest) {
    throw UsageError(fmt::format("a span for --stack goes from at least 1 big blind up, as in 3-250, and {} does not",
                                 in_quotes(text)));
  }
  return StackSpan{*shortest, *deepest};
}

std::vector<std::string> opponents_of(const Arguments& arguments) {
  if (!arguments.has("against") && !arguments.operands().empty())
    throw UsageError(fmt::format("unexpected argument {}; bots follow --against", in_quotes(arguments.operands()[0])));
  if (arguments.has("caution") && !arguments.has("against")) throw UsageError("--caution needs --against");
  std::vector<std::string> descriptions = arguments.texts("against");
  descriptions.insert(descriptions.end(), arguments.operands().begin(), arguments.operands().end());
  return descriptions;
}

LearnSettings learn_settings_of(const Arguments& arguments) {
  Curriculum curriculum{.stacks = stack_span_of(arguments),
                        .mixed = arguments.has("mixed"),
                        .caution = arguments.number("caution", 0, 1)};
  // With a span, the game's own table is the one nearest to the usual depth.
  Arguments at_own_table = arguments;
  if (const std::optional<StackSpan>& span = curriculum.stacks)
    at_own_table.give("stack", fmt::format("{}", std::clamp<double>(default_stack, span->shortest, span->deepest)));
  const Rules rules = rules_of(at_own_table);

  if (arguments.has("teacher")) curriculum.teacher = SizedStrategy::load(arguments.text("teacher"));
  if (const std::vector<std::string> opponents = opponents_of(arguments); !opponents.empty())
    curriculum.against = players_of(arguments, opponents, context_of(at_own_table));

  LearnSettings settings{.rules = rules,
                         .hidden = static_cast<int>(arguments.integer("hidden", 1, PolicyNetwork::max_width)),
                         .batch = static_cast<int>(arguments.integer("batch", 1, LearnSettings::largest_batch)),
                         .curriculum = std::move(curriculum)};
  if (arguments.has("from")) {
    const std::string& from = arguments.text("from");
    settings.from = from == "builtin" ? PolicyNetwork::builtin(rules) : PolicyNetwork::load(from, rules);
    if (!arguments.has("hidden")) settings.hidden = settings.from->width();
  }
  return settings;
}

}  // namespace

void run_learn(const Arguments& arguments) {
  const Output output(arguments);
  const std::string& out = arguments.text("out");
  LearnSettings settings = learn_settings_of(arguments);
  const ClusterMembership membership(arguments.host());

  const Learned learned = run_resumably(arguments, settings, [&](const LearnSettings& filled, Execution execution) {
    execution.cluster = membership.cluster();
    if (!execution.cluster.leads()) execution.on_progress = nullptr;
    return learn(filled, execution);
  });

  if (!membership.cluster().leads()) return;
  const bool saved = attempt_output(arguments, [&] { learned.network.save(out); });
  if (arguments.has("critic"))
    attempt_output(arguments, [&] { save_learned_critic(learned, settings.rules, arguments.text("critic")); });
  Document document = describe_learning(learned, settings);
  if (saved) document.paragraph("Play the result as neural:network=" + out);
  output.finish(document, learning_json(learned, settings.rules));
}

}  // namespace alphapo::app
