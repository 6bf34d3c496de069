#include "alphapo/eval/calibration.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/eval/matches/match_schedule.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo {
namespace {

/// A mean over decisions. Those of one deal are not independent, so its interval treats each deal as one cluster.
class ClusteredMean {
 public:
  void add(double value) {
    deal_sum_ += value;
    deal_count_ += 1;
  }

  void end_deal() {
    if (deal_count_ == 0) return;
    products_ += deal_sum_ * deal_count_;
    sums_.add(std::exchange(deal_sum_, 0));
    counts_.add(std::exchange(deal_count_, 0));
  }

  double count() const { return counts_.sum; }

  Estimate estimate() const {
    const double mean = sums_.sum / counts_.sum;
    const double deals = sums_.count;
    // The sum over the deals of (their sum - mean * their count)^2.
    const double spread = sums_.sum_of_squares - 2 * mean * products_ + mean * mean * counts_.sum_of_squares;
    return {mean, student_t95(deals - 1) * std::sqrt(std::max(0.0, spread) * deals / (deals - 1)) / counts_.sum};
  }

 private:
  Moments sums_;
  Moments counts_;
  double products_ = 0;
  double deal_sum_ = 0;
  double deal_count_ = 0;
};

/// What the bot believed at one decision, beside the truth.
struct Belief {
  double prior_log_loss = 0;
  double gain = 0;
  double win_chance = 0;
  double share_of_pot = 0;
};

Belief question(Referee& referee, const PlayedHand& hand, const std::string& name) {
  const int seat = referee.betting().to_act();
  const Explanation why = referee.ask_why();
  if (!why.win_chance)
    fail("{} states no chance of winning, so there is nothing to calibrate; try beliefs, bayes or shark", name);
  Belief belief{.prior_log_loss = std::log(choose(card_count - referee.view(seat).known().size(), 2)),
                .win_chance = *why.win_chance};
  const int true_hand = hole_index(hand.cards.holes[1 - seat].set());
  if (why.belief) belief.gain = belief.prior_log_loss + std::log(why.belief->weights[true_hand] / why.belief->total());
  const int sign = showdown_sign(to_deal(hand.cards));
  belief.share_of_pot = 0.5 + 0.5 * (seat == 0 ? sign : -sign);
  return belief;
}

class CalibrationTally {
 public:
  /// From any thread.
  void note(std::int64_t hand, const Belief& belief) {
    const std::lock_guard lock(mutex_);
    waiting_[hand].push_back(belief);
  }

  /// In the order of the deals, which makes the sums the same on any number of threads.
  void add_deal(std::span<const LineupHand> hands) {
    const std::lock_guard lock(mutex_);
    for (const LineupHand& played : hands) {
      for (const Belief& belief : waiting_[played.hand.number]) add(belief);
      waiting_.erase(played.hand.number);
      ++result_.hands;
    }
    gain_.end_deal();
    for (ClusteredMean& bin : observed_) bin.end_deal();
  }

  Calibration result(const PlayOutcome& outcome) && {
    result_.decisions = static_cast<std::int64_t>(prior_.count);
    result_.gain = gain_.estimate();
    result_.prior_log_loss = prior_.mean();
    result_.log_loss = prior_.mean() - result_.gain.mean;
    for (std::size_t bin = 0; bin < bins; ++bin) {
      const double count = observed_[bin].count();
      result_.bins[bin] = {static_cast<std::int64_t>(count), predicted_[bin] / count, observed_[bin].estimate()};
    }
    result_.interrupted = outcome.interrupted;
    result_.failure = outcome.failure;
    return std::move(result_);
  }

 private:
  static constexpr std::size_t bins = std::tuple_size_v<decltype(Calibration::bins)>;

  void add(const Belief& belief) {
    prior_.add(belief.prior_log_loss);
    gain_.add(belief.gain);
    const std::size_t bin = std::min(static_cast<std::size_t>(belief.win_chance * bins), bins - 1);
    predicted_[bin] += belief.win_chance;
    observed_[bin].add(belief.share_of_pot);
  }

  std::mutex mutex_;
  std::map<std::int64_t, std::vector<Belief>> waiting_;  // by hand
  Moments prior_;
  ClusteredMean gain_;
  std::array<double, bins> predicted_{};
  std::array<ClusteredMean, bins> observed_;
  Calibration result_;
};

}  // namespace

Calibration run_calibration(const Player& bot, const Player& opponent, const MatchSettings& settings,
                            const Execution& execution) {
  if (!settings.rules.is_holdem()) fail("calibration needs a hold'em game, not {}", settings.rules.name);
  CalibrationTally tally;
  const auto on_turn = [&](const LineupHand& played, Referee& referee) {
    if (referee.betting().to_act() == played.first_seat)
      tally.note(played.hand.number, question(referee, played.hand, bot.name));
  };
  const auto on_deal = [&](std::span<const LineupHand> hands) {
    tally.add_deal(hands);
    announce(hands, settings);
  };
  const PlayOutcome outcome =
      play_hands(match_schedule({bot, opponent}, settings), {on_deal, on_turn}, in_one_process(execution));
  return std::move(tally).result(outcome);
}

Calibration calibrate(const Player& bot, const Player& opponent, const MatchSettings& settings,
                      const Execution& execution) {
  Calibration result = run_calibration(bot, opponent, settings, execution);
  throw_if_ended_early(result);
  return result;
}

}  // namespace alphapo
