#include "alphapo/train/bayes_tables.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/model/detail/bayes_network.h"

namespace alphapo {

void write_bayes_tables(const std::string& path, std::int64_t deals, std::uint64_t seed, const Execution& execution) {
  if (deals < 1 || deals > max_bayes_deals) fail("the number of deals must be from 1 to {}", max_bayes_deals);
  const Dealer dealer(preset_rules("limit"), seed);
  const Blocks blocks{deals, 1 << 16};
  std::vector<PerWorker<BayesNetwork>> parts(execution.thread_count());
  parallel_for(blocks.count(), execution, "dealing", [&](std::int64_t block, int worker) {
    // Matches number their deals from 0 up, so these are never the ones on which the bot is measured.
    for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i) parts[worker].value.add(dealer.deal(-1 - i));
  });
  BayesNetwork network;
  for (const auto& [part] : parts) network += part;
  network.save(path);
}

}  // namespace alphapo
