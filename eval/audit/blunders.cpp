#include "alphapo/eval/audit/blunders.h"

#include <algorithm>
#include <tuple>

#include <boost/math/special_functions/beta.hpp>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo::inline eval {
namespace {

constexpr std::size_t most_examples = 3;
constexpr int situations_an_instance = 50;  // of the bot, which makes a block for one thread
constexpr int tries_for_a_situation = 4;    // each with new betting

int draw_street(const BlunderKind& kind, const Rules& rules, Rng& rng) {
  if (kind.streets == BlunderKind::Streets::first) return 0;
  if (kind.streets == BlunderKind::Streets::last) return rules.street_count() - 1;
  return static_cast<int>(rng.below(rules.street_count()));
}

std::optional<BlunderTrial> try_situation(const BlunderKind& kind, const Rules& rules, Bot& bot, Rng rng) {
  for (int attempt = 0; attempt < tries_for_a_situation; ++attempt) {
    const std::optional<Betting> betting = draw_line(rules, draw_street(kind, rules, rng), kind.suits, rng);
    if (!betting) continue;
    if (std::optional<BlunderTrial> trial = kind.attempt({bot, *betting, rng})) return trial;
  }
  return std::nullopt;
}

/// Keeps the surest blunders, and of those that are about as sure, the ones with the least betting to read.
void offer_example(std::vector<BlunderExample>& examples, const BlunderExample& example) {
  const auto is_same = [&](const BlunderExample& other) {
    return other.hole == example.hole && other.board.set() == example.board.set() && other.history == example.history;
  };
  if (example.chance < BlunderRate::tolerated || std::ranges::any_of(examples, is_same)) return;
  const auto order = [](const BlunderExample& one) {
    constexpr int grades_of_sureness = 5;
    return std::tuple(-static_cast<int>(one.chance * grades_of_sureness), one.history.size(), -one.chance);
  };
  examples.insert(std::ranges::upper_bound(examples, order(example), {}, order), example);
  if (examples.size() > most_examples) examples.pop_back();
}

/// The binomial test, through the beta function so that the blunders need not be whole. Chances between 0 and 1 vary
/// less than draws from them do, so for a bot that gives its chances this errs on the side of passing it.
double chance_of_so_many(const Moments& blunders) {
  if (blunders.sum <= 0) return 1;
  return boost::math::ibeta(blunders.sum, blunders.count - blunders.sum + 1, BlunderRate::tolerated);
}

}  // namespace

BlunderRate measure_blunder(const BlunderKind& kind, const AuditTable& table, std::int64_t situations,
                            double false_alarm, std::uint64_t seed, const Execution& execution) {
  const Blocks blocks{(situations + kind.cost - 1) / kind.cost, std::max(1, situations_an_instance / kind.cost)};
  std::vector<std::vector<BlunderTrial>> trials(execution.thread_count());
  const auto work = [&](std::int64_t block, int worker) {
    const std::unique_ptr<Bot> bot = table.player.make();
    trials[worker].clear();
    for (std::int64_t index = blocks.begin(block); index < blocks.end(block); ++index) {
      if (execution.stopped()) throw Interrupted();
      if (auto trial = try_situation(kind, table.rules, *bot, Rng(seed, stream::audit, index)))
        trials[worker].push_back(std::move(*trial));
    }
  };

  BlunderRate result{.kind = std::string(kind.name), .summary = std::string(kind.summary)};
  Moments blunders;
  parallel_for(blocks.count(), execution, "", work, [&](std::int64_t /*block*/, int worker) {
    for (const BlunderTrial& trial : trials[worker]) {
      blunders.add(std::min(trial.chance, 1.0));
      offer_example(result.examples, trial.example);
    }
  });

  result.tried = static_cast<std::int64_t>(blunders.count);
  if (result.tried == 0) return result;
  // Student's interval would vanish where no blunder was seen.
  result.rate = {blunders.mean(), estimate_share(std::llround(blunders.sum), result.tried).ci95};
  result.stands_out = chance_of_so_many(blunders) < false_alarm;
  return result;
}

}  // namespace alphapo::inline eval
