#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/prediction_csv.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/uci.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo::app {
namespace {

constexpr std::int64_t max_printed_hands = 2'000'000;  // they are held in memory, which --csv does not need

Example parse_hand(const std::string& text) {
  const std::vector<Card> cards = parse_cards(text);
  Example row;
  if (cards.size() != row.cards.size()) {
    fail(
        "the network reads five cards, and {} has {}; quote a hand that has spaces. For a hand of hold'em, see "
        "'alphapo decide'",
        in_quotes(text), cards.size());
  }
  std::ranges::copy(cards, row.cards.begin());
  row.label = classify(CardSet(row.cards));
  return row;
}

void read_hands(const Arguments& arguments, const std::function<void(const Example&)>& on_row) {
  for (const std::string& text : arguments.operands()) on_row(parse_hand(text));
  if (!arguments.has("data")) return;
  const UciOptions options{.relabel = arguments.has("relabel"), .labels_optional = true};
  for (const std::string& note : read_uci(arguments.text("data"), options, on_row).notes) warn(arguments, note);
}

Json hand_json(const Prediction& prediction) {
  return {{"cards", to_string(prediction.cards)},
          {"class", class_keys[index_of(prediction.predicted())]},
          {"probabilities", prediction.probabilities},
          {"true_class", class_keys[index_of(prediction.truth)]}};
}

std::vector<std::string> hand_row(const Prediction& prediction) {
  const int predicted = index_of(prediction.predicted());
  const int truth = index_of(prediction.truth);
  return {to_string(prediction.cards), std::string(class_names[predicted]),
          percent(prediction.probabilities[predicted]), std::string(class_names[truth]),
          predicted == truth ? "" : "wrong"};
}

void run_predict_command(const Arguments& arguments) {
  if (arguments.has("data") == !arguments.operands().empty()) throw UsageError("give either some hands or --data FILE");
  const Output output(arguments);
  const Scorer scorer = scorer_of(arguments);
  std::optional<PredictionCsv> csv;
  if (arguments.has("csv")) csv.emplace(arguments.text("csv"));

  const bool as_json = arguments.has("json");
  const bool prints_hands = as_json || !csv;
  ConfusionMatrix confusion;
  std::int64_t count = 0;
  Json hands = Json::array();
  TextTable table{{"hand", "verdict", "probability", "true class", ""}};
  const auto on_prediction = [&](const Prediction& prediction) {
    confusion.add(prediction.truth, prediction.predicted());
    if (csv && !attempt_output(arguments, [&] { csv->write(prediction); })) csv.reset();
    if (!prints_hands) return;
    if (++count > max_printed_hands)
      fail("more hands than the {} that can be printed; use --csv FILE, without --json",
           with_commas(max_printed_hands));
    if (as_json) {
      hands.push_back(hand_json(prediction));
    } else {
      table.add(hand_row(prediction));
    }
  };
  predict(
      scorer, [&](const auto& on_row) { read_hands(arguments, on_row); }, on_prediction);

  if (csv && !attempt_output(arguments, [&] { csv->finish(); })) csv.reset();
  Document document;
  if (prints_hands) document.table(table);
  document.paragraph(fmt::format("By the exact evaluator, {} is wrong on {} of {} hands.{}", model_name(arguments),
                                 with_commas(confusion.errors()), with_commas(confusion.total()),
                                 csv ? " The verdicts are in " + arguments.text("csv") + "." : ""));
  output.finish(document, {{"hands", std::move(hands)}, {"errors", confusion.errors()}});
}

}  // namespace

Command predict_command() {
  return {.name = "predict",
          .summary = "name five-card hands with a classifier",
          .operands = "[HAND...]",
          .max_operands = any_number,
          .details = "The network sees the cards in the order given. The true class comes from the exact evaluator.",
          .options = {input_option("data", "a UCI Poker Hand file, with or without labels, instead of hands"),
                      {"relabel", "", "pass over the labels that the exact evaluator contradicts"},
                      output_option("csv", ".csv", "write the verdicts and all ten probabilities there"),
                      model_option(),
                      json_option()},
          .example = "AsKsQsJsTs 2c2d7h9sKd",
          .run = run_predict_command};
}

}  // namespace alphapo::app
