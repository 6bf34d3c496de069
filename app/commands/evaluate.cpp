#include <filesystem>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/classifier_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/prediction_csv.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/uci.h"

namespace alphapo::app {
namespace {

void run_evaluate_command(const Arguments& arguments) {
  arguments.exclude("data", "all-hands");
  if (!arguments.has("data") && !arguments.has("all-hands")) throw UsageError("--data FILE or --all-hands is required");
  const Output output(arguments);
  const Execution execution = execution_of(arguments);
  const Scorer scorer = scorer_of(arguments);
  std::optional<PredictionCsv> mistakes;
  if (arguments.has("mistakes")) mistakes.emplace(arguments.text("mistakes"));
  const auto on_mistake = [&](const Prediction& mistake) {
    if (mistakes && !attempt_output(arguments, [&] { mistakes->write(mistake); })) mistakes.reset();
  };

  ClassifierEvaluation evaluation;
  UciSummary file;
  std::string subject = "all hands";
  if (arguments.has("data")) {
    const RowSource rows = [&](const auto& on_row) {
      file = read_uci(arguments.text("data"), {.relabel = arguments.has("relabel")}, on_row);
    };
    evaluation = evaluate_stream(scorer, rows, on_mistake);
    subject = std::filesystem::path(arguments.text("data")).filename().string();
  } else {
    evaluation = evaluate_all_hands(scorer, execution, on_mistake);
  }

  for (const std::string& note : file.notes) warn(arguments, note);
  Document document;
  describe_evaluation(document, evaluation, fmt::format("{} on {}", model_name(arguments), subject));
  const ConfusionMatrix& confusion = evaluation.confusion;
  if (mistakes && attempt_output(arguments, [&] { mistakes->finish(); }))
    document.paragraph(
        fmt::format("The {} mistakes are listed in {}.", with_commas(confusion.errors()), arguments.text("mistakes")));
  Json json{{"hands", confusion.total()},
            {"errors", confusion.errors()},
            {"accuracy", confusion.accuracy()},
            {"relabelled", file.relabelled}};
  json.update(evaluation_json(evaluation));
  output.finish(document, json);
}

}  // namespace

Command evaluate_command() {
  return {.name = "evaluate",
          .summary = "measure a classifier against the exact evaluator",
          .options =
              std::vector<Option>{
                  input_option("data", "a UCI Poker Hand file"),
                  {"all-hands", "", "all 2,598,960 hands instead"},
                  {"relabel", "", "correct the labels that the exact evaluator contradicts"},
                  output_option("mistakes", ".csv",
                                "list each wrong hand, with its true class, the verdict and the probabilities"),
                  model_option(),
                  threads_option(),
                  json_option()} +
              report_options({"confusion", "roc", "roc-corner"}),
          .example = "--all-hands --model paper.safetensors",
          .run = run_evaluate_command};
}

}  // namespace alphapo::app
