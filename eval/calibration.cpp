#include "alphapo/eval/calibration.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/eval/hand_runner.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo {
namespace {

/// A mean over decisions. Those of one hand are not independent, so its interval treats each hand as one cluster.
class ClusteredMean {
 public:
  void add(double value) {
    hand_sum_ += value;
    hand_count_ += 1;
  }

  void end_hand() {
    if (hand_count_ == 0) return;
    products_ += hand_sum_ * hand_count_;
    sums_.add(std::exchange(hand_sum_, 0));
    counts_.add(std::exchange(hand_count_, 0));
  }

  double count() const { return counts_.sum; }

  Estimate estimate() const {
    const double mean = sums_.sum / counts_.sum, hands = sums_.count;
    const double spread =
        std::max(0.0, sums_.sum_of_squares - 2 * mean * products_ + mean * mean * counts_.sum_of_squares);
    return {mean, student_t95(hands - 1) * std::sqrt(spread * hands / (hands - 1)) / counts_.sum};
  }

 private:
  Moments sums_, counts_;
  double products_ = 0, hand_sum_ = 0, hand_count_ = 0;
};

}  // namespace

Calibration calibrate(const Player& bot, const Player& opponent, const MatchSettings& settings,
                      const Execution& execution) {
  if (!settings.rules.is_holdem()) fail("calibration needs a hold'em game, not {}", settings.rules.name);
  const Dealer dealer(settings.rules, settings.seed);
  const std::array<std::unique_ptr<Bot>, 2> bots{bot.make(), opponent.make()};
  Calibration result;
  Moments prior;
  ClusteredMean gain;
  std::array<ClusteredMean, result.bins.size()> observed;

  for (std::int64_t number = 0; number < settings.hands; ++number) {
    if (execution.stopped()) throw Interrupted();
    const int seat = static_cast<int>(number % 2);
    const Deal deal = dealer.deal(number);
    const CardSet hidden = deal.holes[1 - seat].set();
    const double share_of_pot = 0.5 + (0.5 - seat) * showdown_sign(deal);
    for (HandRunner runner(settings.rules, deal, {bots[seat].get(), bots[1 - seat].get()}, settings.seed, number);
         !runner.betting().finished(); runner.step()) {
      if (runner.betting().to_act() != seat) continue;
      const Explanation why = bots[0]->explain(runner.view(seat));
      if (!why.win_chance)
        fail("{} states no chance of winning, so there is nothing to calibrate; try beliefs, bayes or shark", bot.name);
      const double guess = std::log(choose(card_count - runner.view(seat).known().size(), 2));
      prior.add(guess);
      gain.add(why.belief ? guess + std::log(why.belief->weights[hole_index(hidden)] / why.belief->total()) : 0);
      const std::size_t bin =
          std::min(static_cast<std::size_t>(*why.win_chance * observed.size()), observed.size() - 1);
      result.bins[bin].predicted += *why.win_chance;
      observed[bin].add(share_of_pot);
    }
    gain.end_hand();
    for (ClusteredMean& bin : observed) bin.end_hand();
    execution.report({"playing", static_cast<double>(number + 1) / static_cast<double>(settings.hands)});
  }
  for (const std::unique_ptr<Bot>& player : bots) player->end_match();

  result.decisions = static_cast<std::int64_t>(prior.count);
  result.gain = gain.estimate();
  result.prior_log_loss = prior.mean();
  result.log_loss = prior.mean() - result.gain.mean;
  for (std::size_t bin = 0; bin < observed.size(); ++bin) {
    result.bins[bin] = {static_cast<std::int64_t>(observed[bin].count()),
                        result.bins[bin].predicted / observed[bin].count(), observed[bin].estimate()};
  }
  return result;
}

}  // namespace alphapo
