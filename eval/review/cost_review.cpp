#include "alphapo/eval/review/cost_review.h"

#include <cmath>
#include <deque>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/review/coaches.h"
#include "alphapo/eval/review/hand_costs.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo::inline eval {
namespace {

/// The decisions of one hand, or why there are none.
struct Judgement {
  bool is_done = false;
  std::vector<Leak> decisions;
  std::string failure;
};

bool is_mistake(const Cost& cost) { return cost.big_blinds.mean > cost.big_blinds.ci95; }

/// Such as "call, not fold".
std::string kind_of_move(const Leak& decision, const Cost& cost) {
  const std::string_view played = decision.word_for(decision.played);
  if (cost.big_blinds.mean == 0) return "sound moves";
  if (cost.best == decision.played) return fmt::format("{} of another size", played);
  return fmt::format("{}, not {}", played, decision.word_for(cost.best));
}

/// The errors are independent, so their squares add up.
void add_to(CostTotal& total, const Cost& cost) {
  ++total.decisions;
  total.mistakes += is_mistake(cost) ? 1 : 0;
  total.big_blinds = {total.big_blinds.mean + cost.big_blinds.mean,
                      std::hypot(total.big_blinds.ci95, cost.big_blinds.ci95)};
}

void add_to(std::vector<CostTotal>& totals, std::string_view name, const Cost& cost) {
  auto found = std::ranges::find(totals, name, &CostTotal::name);
  if (found == totals.end()) found = totals.insert(found, {std::string(name)});
  add_to(*found, cost);
}

void add_decision(CostReview& costs, std::vector<Leak>& leaks, Leak decision) {
  const Cost cost = decision.cost.value();
  add_to(costs.all, cost);
  add_to(costs.by_street, street_name(decision.street()), cost);
  add_to(costs.by_position, decision.position, cost);
  add_to(costs.by_move, kind_of_move(decision, cost), cost);
  if (is_mistake(cost)) leaks.push_back(std::move(decision));
}

void drop_unknown_cards(std::vector<HandToJudge>& hands) {
  for (auto& [hand, seats] : hands) {
    for (int seat = 0; seat < max_seats; ++seat) {
      if (hand.played.cards.holes[seat].size() == 0) seats &= ~seat_bit(seat);
    }
  }
  std::erase_if(hands, [](const HandToJudge& entry) { return (entry.seats & (seat_bit(max_seats) - 1)) == 0; });
}

Judgement judge(const HandToJudge& entry, Coaches& coaches, Rng rng, const Execution& execution) {
  const Rules& rules = entry.hand.played.betting.rules();
  try {
    if (!rules.is_holdem()) fail("costs are for hold'em only");
    Bot* const coach = coaches.for_game(rules);
    if (coach == nullptr) throw Error(coaches.first_refusal());
    if (!coach->traits().has_fixed_policy()) fail("costs rest on the coach's ranges, so it must have a fixed policy");
    return {true, costs_of_hand(entry.hand, entry.seats, *coach, rng, execution)};
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    return {.is_done = true, .failure = fmt::format("hand {}: {}", entry.hand.played.number, error.what())};
  }
}

}  // namespace

void add_costs(Review& review, std::vector<HandToJudge> hands, const ReviewSettings& settings,
               const Execution& execution) {
  drop_unknown_cards(hands);
  std::ranges::stable_sort(hands, std::greater(), [](const HandToJudge& entry) {
    const Betting& betting = entry.hand.played.betting;
    return 1.0 * betting.pot() / betting.rules().big_blind();
  });

  std::vector<Judgement> judgements(hands.size());
  std::deque<Coaches> coaches;
  for (int worker = 0; worker < execution.thread_count(); ++worker) coaches.emplace_back(settings);
  const Execution alone{.threads = 1, .stop = execution.stop};
  try {
    parallel_for(std::ssize(hands), execution, "costs", [&](std::int64_t index, int worker) {
      judgements[index] =
          judge(hands[index], coaches[worker], Rng(settings.seed, stream::imagined_cards, index), alone);
    });
  } catch (const Interrupted&) {
    if (!execution.stopped()) throw;
  }

  CostReview& costs = review.costs.emplace();
  review.leaks.clear();
  std::string first_failure;
  for (Judgement& judgement : judgements) {
    ++(!judgement.is_done ? costs.left : judgement.failure.empty() ? costs.hands : costs.failed);
    if (first_failure.empty()) first_failure = judgement.failure;
    for (Leak& decision : judgement.decisions) add_decision(costs, review.leaks, std::move(decision));
  }
  if (costs.failed > 0)
    review.warnings.push_back(
        fmt::format("{} hand(s) could not be judged, such as {}", with_commas(costs.failed), first_failure));
  for (std::vector<CostTotal>* const totals : {&costs.by_street, &costs.by_position, &costs.by_move})
    std::ranges::stable_sort(*totals, std::greater(), [](const CostTotal& total) { return total.big_blinds.mean; });
  std::ranges::stable_sort(review.leaks, std::greater(), [](const Leak& leak) { return leak.cost->big_blinds.mean; });
  review.leaks.resize(std::min(review.leaks.size(), settings.leaks));
}

}  // namespace alphapo::inline eval
