#include <filesystem>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/classifier_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/data/uci.h"

namespace alphapo::app {
namespace {

void run(const Arguments& arguments) {
  arguments.exclude("data", "all-hands");
  if (!arguments.has("data") && !arguments.has("all-hands")) throw UsageError("--data FILE or --all-hands is required");
  const Output output(arguments);
  const Execution execution = execution_of(arguments);
  const std::optional<Classifier> classifier = classifier_of(arguments);
  const Scorer scorer = classifier ? network_scorer(*classifier) : oracle_scorer();

  ClassifierEvaluation evaluation;
  UciSummary file;
  std::string subject = "all hands";
  if (arguments.has("data")) {
    evaluation = evaluate_stream(scorer, [&](const auto& on_row) {
      file = read_uci(arguments.text("data"), {.relabel = arguments.has("relabel")}, on_row);
    });
    subject = std::filesystem::path(arguments.text("data")).filename().string();
  } else {
    evaluation = evaluate_all_hands(scorer, execution);
  }

  for (const std::string& note : file.notes) warn(note);
  Document document;
  describe_evaluation(document, evaluation, fmt::format("{} on {}", model_name(arguments), subject));
  const ConfusionMatrix& confusion = evaluation.confusion;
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
          .options = std::vector<Option>{{"data", "FILE", "a UCI Poker Hand file"},
                                         {"all-hands", "", "all 2,598,960 hands instead"},
                                         {"relabel", "", "correct the labels that the exact evaluator contradicts"},
                                         model_option(),
                                         threads_option(),
                                         json_option()} +
                     report_options(),
          .example = "--all-hands --model paper.safetensors",
          .run = run};
}

}  // namespace alphapo::app
