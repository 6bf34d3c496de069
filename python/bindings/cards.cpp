#include <algorithm>
#include <climits>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/model/classifier.h"
#include "alphapo/poker/card_rows.h"
#include "alphapo/poker/range.h"
#include "alphapo/python/bindings/call.h"

namespace alphapo::python {
namespace {

using Cards = Array<std::uint8_t>;

constexpr std::int64_t rows_a_block = 4096;

Cards parse_hands(const std::vector<std::string>& texts) {
  const py::ssize_t width = texts.empty() ? 0 : std::ssize(parse_cards(texts[0]));
  Cards hands = new_array<std::uint8_t>({std::ssize(texts), width});
  for (py::ssize_t row = 0; row < std::ssize(texts); ++row) {
    const std::vector<Card> cards = parse_cards(texts[row]);
    if (std::ssize(cards) != width) fail("hand {} has {} cards, but the first has {}", row, cards.size(), width);
    std::ranges::transform(cards, writable(hands).begin() + row * width, &Card::index);
  }
  return hands;
}

CardRows rows_of(const Cards& hands) {
  return {readable(hands), static_cast<int>(std::min<py::ssize_t>(hands.shape(1), INT_MAX))};
}

template <typename Number, void (CardRows::*Rank)(std::span<Number>, const Execution&) const>
Array<Number> number_for_each(const Cards& hands) {
  const CardRows rows = rows_of(hands);
  auto numbers = new_array<Number>({rows.size()});
  const std::span<Number> places = writable(numbers);
  Call call;
  const Execution execution = call.execution(1);
  call.run_here([&] { (rows.*Rank)(places, execution); });
  return numbers;
}

py::list notes_of(const Classifier& classifier) {
  py::list notes;
  for (const std::string& note : classifier.notes()) notes.append(text_of(note));
  return notes;
}

Array<float> probabilities_of(const Classifier& classifier, const Cards& hands) {
  const CardRows rows = rows_of(hands);
  auto probabilities = new_array<float>({rows.size(), class_count});
  const std::span<float> places = writable(probabilities);
  const Blocks blocks{rows.size(), rows_a_block};
  const auto classify_block = [&](std::int64_t block, int) {
    std::vector<FiveCards> fives;
    for (std::int64_t row = blocks.begin(block); row < blocks.end(block); ++row) fives.push_back(rows.five(row));
    auto place = places.begin() + blocks.begin(block) * class_count;
    for (const ByClass<float>& outputs : classifier.probabilities(fives)) place = std::ranges::copy(outputs, place).out;
  };
  Call call;
  const Execution execution = call.execution(1);
  call.run_here([&] { parallel_for(blocks.count(), execution, "classifying", classify_block); });
  return probabilities;
}

Array<double> range_weights(const std::string& text) {
  Range range;
  Call call;
  const Execution execution = call.execution(1);
  call.run_here([&] {
    std::vector<std::string> notes;
    range = parse_range(text, notes);
    for (const std::string& note : notes) execution.note(note);
  });
  return Array<double>(hole_count, range.weights.data());
}

}  // namespace

void bind_cards(py::module_& module) {
  module.attr("card_names") = to_string(CardSet::full_deck().sorted());
  module.attr("class_names") = class_keys;
  std::vector<std::array<int, 2>> holes;
  for (const Hole hole : all_holes) holes.push_back({hole.high.index(), hole.low.index()});
  module.attr("holes") = holes;

  module.def("parse_hands", parse_hands);
  module.def("evaluate", number_for_each<std::int32_t, &CardRows::evaluate>);
  module.def("classify", number_for_each<std::uint8_t, &CardRows::classify>);
  module.def("range_weights", range_weights);
  py::class_<Classifier>(module, "Classifier")
      .def_static("builtin", [] { return Classifier(Classifier::builtin()); })
      .def_static("load", &Classifier::load)
      .def_property_readonly("width", &Classifier::width)
      .def_property_readonly("activation", &Classifier::activation)
      .def_property_readonly("notes", notes_of)
      .def("save", &Classifier::save)
      .def("probabilities", probabilities_of);
}

}  // namespace alphapo::python
