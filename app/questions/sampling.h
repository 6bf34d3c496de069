#pragma once

#include <vector>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/questions/form.h"
#include "alphapo/poker/equity.h"

/// Whether an equity is counted or sampled, for the questions that need one.
namespace alphapo::app {

inline std::vector<Option> sampling_options() {
  return {{"exact", "", "enumerate, even if that is slow"}, {"samples", "N", "sample this many deals instead"}};
}

/// Sets the method, the samples and the seed of an `EquityQuery` or an `OddsQuery`.
template <typename Query>
void read_sampling(const Form& form, Query& query) {
  form.exclude("exact", "samples");
  if (form.flag("exact")) query.method = EquityMethod::exact;
  if (form.has("seed")) query.seed = form.seed();
  if (form.has("samples")) {
    query.method = EquityMethod::sampled;
    query.samples = form.whole("samples", 1, max_count);
  }
}

}  // namespace alphapo::app
