#include "alphapo/app/report/classifier_report.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/data/uci.h"
#include "alphapo/python/bindings/call.h"
#include "alphapo/python/bindings/findings.h"

namespace alphapo::python {
namespace {

constexpr int cards_a_hand = std::tuple_size_v<FiveCards>;

Array<std::uint8_t> array_of_hands(std::span<const FiveCards> hands) {
  auto numbers = new_array<std::uint8_t>({std::ssize(hands), cards_a_hand});
  auto place = writable(numbers).begin();
  for (const FiveCards& hand : hands) place = std::ranges::transform(hand, place, &Card::index).out;
  return numbers;
}

py::tuple read_uci_file(const std::string& path, bool relabel) {
  std::vector<FiveCards> hands;
  std::vector<std::uint8_t> labels;
  Call call;
  const Execution execution = call.execution(1);
  call.run_aside([&] {
    const UciSummary summary = read_uci(path, {.relabel = relabel}, [&](const Example& row) {
      if (execution.stopped()) throw Interrupted();
      hands.push_back(row.cards);
      labels.push_back(static_cast<std::uint8_t>(row.label));
    });
    for (const std::string& note : summary.notes) execution.note(note);
  });
  return py::make_tuple(array_of_hands(hands), Array<std::uint8_t>(std::ssize(labels), labels.data()));
}

/// The confusion matrix and the ROC of some chances, which have a row for each label.
py::tuple evaluate_chances(const Array<std::uint8_t>& labels, const Array<float>& chances, const std::string& subject) {
  if (chances.size() != labels.size() * class_count || labels.size() == 0 ||
      std::ranges::max(readable(labels)) >= class_count)
    fail("each row needs a label from 0 to 9, and ten chances");
  const float* next = chances.data();
  const Scorer in_order = [&](std::span<const FiveCards> hands) {
    std::vector<ByClass<float>> scores(hands.size());
    for (ByClass<float>& row : scores) std::copy_n(std::exchange(next, next + class_count), class_count, row.begin());
    return scores;
  };
  const ClassifierEvaluation evaluation = evaluate_stream(in_order, [&](const auto& on_row) {
    for (const std::uint8_t label : readable(labels)) on_row({{}, HandClass{label}});
  });

  app::Document document;
  app::describe_evaluation(document, evaluation, subject);
  const ConfusionMatrix& confusion = evaluation.confusion;
  app::Json json{{"hands", confusion.total()}, {"errors", confusion.errors()}, {"accuracy", confusion.accuracy()}};
  json.update(app::evaluation_json(evaluation));
  return Findings(document, json).to_python();
}

}  // namespace

void bind_paper(py::module_& module) {
  module.def("read_uci", read_uci_file);
  module.def("all_hands", [] { return array_of_hands(all_five_card_hands()); });
  module.def("evaluate_chances", evaluate_chances);
}

}  // namespace alphapo::python
