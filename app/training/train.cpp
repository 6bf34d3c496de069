#include <filesystem>

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/output_path.h"
#include "alphapo/app/cli/program.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/classifier_report.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/data/uci.h"
#include "alphapo/eval/internal/margin.h"
#include "alphapo/train/torch/recipes.h"

namespace alphapo::app {
namespace {

constexpr std::int64_t max_source_rows = 100'000'000;

struct TrainingData {
  std::string source;
  std::vector<std::string> notes;
  ByClass<std::int64_t> before{};
  ByClass<std::int64_t> after{};
  std::int64_t rows = 0;
  Split split;
};

TrainingData prepare_data(const Arguments& arguments) {
  const std::int64_t target = arguments.integer("rows", min_rebalanced_rows, max_rebalanced_rows);
  const std::uint64_t seed = seed_of(arguments);
  TrainingData data;
  Dataset rows;
  if (arguments.has("data")) {
    const std::string& path = arguments.text("data");
    data.source = std::filesystem::path(path).filename().string();
    data.notes = read_uci(path, {arguments.has("relabel"), max_source_rows}, [&](const Example& row) {
                   rows.push_back(row);
                 }).notes;
  } else {
    data.source = "generated";
    data.notes = {"No --data was given, so these are 25,010 generated rows, dealt as UCI's were."};
    rows = generate_uci_like(seed);
  }
  const Dataset balanced = rebalance(rows, target, seed);
  data.before = count_classes(rows);
  data.after = count_classes(balanced);
  data.rows = std::ssize(balanced);
  data.split = split_by_hand(balanced, seed);
  if (!std::ranges::equal(data.before, data.after, std::less_equal())) {
    data.notes.emplace_back("The common classes were cut to fit --rows; raise it to use every row.");
  }
  data.notes.emplace_back(
      "Each class is split 70/15/15 by unordered hand. Straight and royal flushes (40 hands in all) are too few for "
      "that: they are split by row, so their held-out hands also occur in training.");
  return data;
}

void describe_data(Document& document, const TrainingData& data) {
  document.heading("Data: " + data.source);
  for (const std::string& note : data.notes) document.paragraph(note);
  Table table{{"class", "before", "rebalanced", "training", "validation", "held out"}};
  for (const std::string_view name : class_names) table.add({std::string(name)});
  table.add({"total"});
  for (const ByClass<std::int64_t>& counts : {data.before, data.after, count_classes(data.split.training),
                                              count_classes(data.split.validation), count_classes(data.split.test)}) {
    for (int c = 0; c < class_count; ++c) table.rows[c].push_back(with_commas(counts[c]));
    table.rows.back().push_back(with_commas(std::reduce(counts.begin(), counts.end())));
  }
  document.table(table);
}

void add_training_charts(Document& document, const std::vector<TrainingPoint>& curve, const std::string& step) {
  std::vector<Series> losses{{"training"}, {"validation"}}, accuracies = losses;
  for (const TrainingPoint& point : curve) {
    const auto x = static_cast<double>(point.iteration);
    losses[0].points.push_back({x, point.training.loss});
    losses[1].points.push_back({x, point.validation.loss});
    accuracies[0].points.push_back({x, 100 * point.training.accuracy});
    accuracies[1].points.push_back({x, 100 * point.validation.accuracy});
  }
  document.chart("Loss", line_chart({step}, {.label = "mean cross-entropy", .logarithmic = true}, losses));
  document.chart("Accuracy", line_chart({step}, {"% of hands"}, accuracies));
}

void run(const Arguments& arguments) {
  const std::string& recipe = arguments.text("recipe");
  if (recipe != "paper" && recipe != "exact") throw UsageError(unknown_name("recipe", recipe, {"paper", "exact"}));
  const bool exact = recipe == "exact";
  const TrainingOptions options{
      seed_of(arguments),
      arguments.has("iterations") ? static_cast<int>(arguments.integer("iterations", 1, 1'000'000)) : 0};
  const std::string out = required_output_path(arguments, "out");
  const Output output(arguments);
  Execution execution = execution_of(arguments);

  const TrainingData data = prepare_data(arguments);
  execution.stop = catch_interrupts();
  const TrainingResult result = (exact ? train_exact_recipe : train_paper_recipe)(data.split, options, execution);
  execution.stop = nullptr;
  Metadata metadata{{"recipe", recipe},
                    {"seed", std::to_string(options.seed)},
                    {"data", data.source},
                    {"rows", std::to_string(data.rows)}};
  if (result.interrupted) metadata["interrupted"] = "true";
  Classifier(result.classifier.parameters(), metadata).save(out);

  const ClassifierEvaluation held_out = evaluate_rows(network_scorer(result.held_out), data.split.test);
  const ConfusionMatrix all_hands = evaluate_all_hands(network_scorer(result.classifier), execution).confusion;
  const double least_margin = smallest_margin(result.classifier, execution);

  Document document;
  describe_data(document, data);
  document.heading("Training: the " + recipe + " recipe");
  const std::string step = exact ? "epoch" : "iteration";
  const int steps = result.curve.empty() ? 0 : result.curve.back().iteration;
  document.paragraph(fmt::format("{} after {} {}s. The best network is in {}.",
                                 result.interrupted ? "Interrupted" : "Finished", steps, step, out));
  document.paragraph(fmt::format("Over all {} hands it makes {} errors (accuracy {}).", with_commas(all_hands.total()),
                                 with_commas(all_hands.errors()), percent(all_hands.accuracy(), 4)));
  if (exact && !result.interrupted) {
    document.paragraph(
        fmt::format("That is a verification, not a test: the last stage trained on every hand. The right "
                    "output leads by at least {:.2f} in logits. The held-out figures below are from before that stage.",
                    least_margin));
  }
  add_training_charts(document, result.curve, step);
  describe_evaluation(document, held_out, "the held-out split");

  Json json{{"recipe", recipe},
            {"data", data.source},
            {"rows", data.rows},
            {"counts_before", data.before},
            {"counts_after", data.after},
            {"iterations", steps},
            {"interrupted", result.interrupted},
            {"test_accuracy", held_out.confusion.accuracy()},
            {"all_hands_errors", all_hands.errors()},
            {"all_hands_accuracy", all_hands.accuracy()},
            {"smallest_margin", least_margin},
            {"notes", data.notes}};
  json.update(evaluation_json(held_out));
  output.finish(document, json);
}

}  // namespace
}  // namespace alphapo::app

int main(int argc, char** argv) {
  alphapo::app::Command command = alphapo::app::train_command();
  command.run = alphapo::app::run;
  std::vector<std::string> words(argv + 1, argv + argc);
  if (words.empty() || (words[0] != "--version" && words[0] != command.name)) words.insert(words.begin(), command.name);
  return alphapo::app::run_program({command}, words);
}
