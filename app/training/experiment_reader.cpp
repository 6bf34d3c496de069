#include <algorithm>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/training/training.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/uci.h"

namespace alphapo::app {
namespace {

constexpr std::int64_t max_source_rows = 100'000'000;
constexpr std::int64_t max_iterations = 1'000'000;

template <typename Choice>
Choice choice_of(const Arguments& arguments, const std::string& option, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, to_lower(arguments.text(option)));
  if (found == names.end())
    throw UsageError(unknown_name(option, arguments.text(option), {names.begin(), names.end()}));
  return static_cast<Choice>(found - names.begin());
}

}  // namespace

Experiment ExperimentReader::read(const Arguments& arguments) {
  Experiment experiment{.rebalances = !arguments.has("no-rebalance"),
                        .recipe = choice_of<Recipe>(arguments, "recipe", recipe_names)};
  if (arguments.has("rows")) experiment.rows = arguments.integer("rows", min_rebalanced_rows, max_rebalanced_rows);

  TrainingOptions& options = experiment.options;
  options.seed = seed_of(arguments);
  options.hidden = static_cast<int>(arguments.integer("hidden", 1, Classifier::max_width));
  if (arguments.has("iterations"))
    options.iterations = static_cast<int>(arguments.integer("iterations", 1, max_iterations));
  if (arguments.has("weight-decay")) options.weight_decay = arguments.number("weight-decay", 0, 1);
  if (experiment.recipe == Recipe::exact) options.optimizer = Optimizer::adam;
  if (arguments.has("optimizer")) options.optimizer = choice_of<Optimizer>(arguments, "optimizer", optimizer_names);
  if (experiment.recipe == Recipe::exact && options.optimizer != Optimizer::adam)
    throw UsageError("the exact recipe uses adam; the other optimizers go with --recipe paper");

  if (arguments.has("data")) experiment.source = rows_of(arguments.text("data"), arguments.has("relabel"));
  return experiment;
}

std::shared_ptr<const Dataset> ExperimentReader::rows_of(const std::string& path, bool relabel) {
  if (!files_.contains(path)) {
    Dataset rows;
    const UciSummary file =
        read_uci(path, {relabel, max_source_rows}, [&](const Example& row) { rows.push_back(row); });
    notes_.insert(notes_.end(), file.notes.begin(), file.notes.end());
    files_[path] = std::make_shared<const Dataset>(std::move(rows));
  }
  return files_[path];
}

}  // namespace alphapo::app
