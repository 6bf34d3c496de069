#include "alphapo/python/bindings/findings.h"

#include "alphapo/base/detail/fail.h"

namespace alphapo::python {

void add_ranges(app::Host& host, const NamedRanges& ranges) {
  for (const auto& [word, weights] : ranges) {
    if (weights.size() != hole_count) fail("a range has {} weights, not {}", hole_count, weights.size());
    std::ranges::copy(readable(weights), host.ranges[word].weights.begin());
  }
}

void add_models(app::Host& host, const NamedVerdicts& models) {
  for (const auto& [word, numbers] : models) {
    std::vector<HandClass> verdicts(numbers.size());
    std::ranges::transform(readable(numbers), verdicts.begin(), [](std::uint8_t number) { return HandClass{number}; });
    host.models.emplace(word, Lookahead::of_verdicts(std::move(verdicts)));
  }
}

}  // namespace alphapo::python
