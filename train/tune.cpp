#include "alphapo/train/tune.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/bot/internal/alphapo_team.h"
#include "alphapo/eval/hand_runner.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/internal/cross_entropy.h"

namespace alphapo {
namespace {

constexpr double first_deviation = 0.15;

/// The numbers that the search may change. It works on their logarithms, so they stay positive.
std::vector<double*> free_parameters(RiskProfile& profile, const Rules& rules) {
  std::vector<double*> parameters{&profile.risk};
  for (double& weight : profile.weights) parameters.push_back(&weight);
  for (ByStreet* list : rules.allows_raises() ? std::vector{&profile.call_thresholds, &profile.raise_thresholds}
                                              : std::vector{&profile.thresholds}) {
    for (double& threshold : *list) parameters.push_back(&threshold);
  }
  return parameters;
}

RiskProfile profile_at(const CrossEntropySearch::Point& point, const TuneSettings& settings) {
  RiskProfile profile = settings.start;
  const std::vector<double*> parameters = free_parameters(profile, settings.rules);
  for (std::size_t i = 0; i < point.size(); ++i) *parameters[i] *= std::exp(std::clamp(point[i], -8.0, 8.0));
  return profile;
}

/// A profile's chips over each deal's hands, alone and less those of the first profile.
struct Winnings {
  Moments chips;
  Moments lead;
};

/// Plays several profiles on the same deals, against every opponent from both seats.
class Trial {
 public:
  Trial(const TuneSettings& settings, const Lookahead& lookahead, const std::vector<Player>& opponents)
      : settings_(settings),
        lookahead_(lookahead),
        opponents_(opponents),
        dealer_(settings.rules, settings.seed),
        learning_(std::ranges::any_of(opponents, [](const Player& player) { return player.make()->traits().learns; })) {
  }

  int hands_a_deal() const { return seat_count * static_cast<int>(opponents_.size()); }

  /// Each call takes deals that no earlier one has used.
  std::vector<Winnings> play(const std::vector<RiskProfile>& profiles, std::int64_t deals, const Execution& execution) {
    const Blocks blocks{deals, learning_ ? deals : 256};
    std::vector<std::vector<Winnings>> parts(execution.thread_count());
    std::vector<Winnings> totals(profiles.size());
    const auto work = [&](std::int64_t block, int worker) {
      parts[worker] = play_block(profiles, used_ + blocks.begin(block), used_ + blocks.end(block), execution);
    };
    parallel_for(blocks.count(), execution, "tuning", work, [&](std::int64_t, int worker) {
      for (std::size_t i = 0; i < totals.size(); ++i) {
        totals[i].chips += parts[worker][i].chips;
        totals[i].lead += parts[worker][i].lead;
      }
    });
    used_ += deals;
    return totals;
  }

 private:
  std::vector<Winnings> play_block(const std::vector<RiskProfile>& profiles, std::int64_t begin, std::int64_t end,
                                   const Execution& execution) const {
    const std::vector<std::unique_ptr<Bot>> bots = make_alphapo_team(lookahead_, profiles);
    // An opponent that learns must not meet a deal twice, so each profile and side has its own.
    const std::size_t copies = learning_ ? profiles.size() * seat_count : 1;
    std::vector<std::unique_ptr<Bot>> rivals;
    for (std::size_t i = 0; i < copies * opponents_.size(); ++i) rivals.push_back(opponents_[i / copies].make());

    std::vector<Winnings> winnings(profiles.size());
    for (std::int64_t number = begin; number < end; ++number) {
      if (execution.stopped()) throw Interrupted();
      const Deal deal = dealer_.deal(number);
      int first = 0;
      for (std::size_t i = 0; i < profiles.size(); ++i) {
        int chips = 0;
        for (int hand = 0; hand < hands_a_deal(); ++hand) {
          const int side = hand % seat_count, seat = static_cast<int>((number + side) % seat_count);
          HandRunner::Seats seats{};
          seats[seat] = bots[i].get();
          seats[1 - seat] = rivals[hand / seat_count * copies + (i * seat_count + side) % copies].get();
          chips += HandRunner(settings_.rules, deal, seats, settings_.seed, number).play().payoffs[seat];
        }
        if (i == 0) first = chips;
        winnings[i].chips.add(chips);
        winnings[i].lead.add(chips - first);
      }
    }
    return winnings;
  }

  const TuneSettings& settings_;
  const Lookahead& lookahead_;
  const std::vector<Player>& opponents_;
  Dealer dealer_;
  bool learning_;
  std::int64_t used_ = 0;
};

}  // namespace

TuneResult tune(const TuneSettings& settings, const Lookahead& lookahead, const std::vector<Player>& opponents,
                const Execution& execution) {
  if (!settings.rules.is_holdem()) fail("tuning needs a hold'em game, not {}", settings.rules.name);
  if (opponents.empty() || settings.generations < 1 || settings.population < 2 || settings.deals < 1 ||
      settings.test_deals < 2) {
    fail("tuning needs an opponent, a generation, two candidates and some deals");
  }
  Trial trial(settings, lookahead, opponents);
  RiskProfile start = settings.start;
  CrossEntropySearch search(CrossEntropySearch::Point(free_parameters(start, settings.rules).size()), first_deviation);
  Rng rng(settings.seed, stream::tuning);
  for (int generation = 0; generation < settings.generations; ++generation) {
    const std::vector<CrossEntropySearch::Point> points = search.propose(settings.population, rng);
    std::vector<RiskProfile> profiles(points.size());
    std::ranges::transform(points, profiles.begin(), [&](const auto& point) { return profile_at(point, settings); });
    std::vector<double> scores;
    for (const Winnings& result :
         trial.play(profiles, settings.deals, part_of(execution, "tuning", generation, settings.generations)))
      scores.push_back(result.chips.sum);
    search.update(points, scores);
  }

  const RiskProfile tuned = profile_at(search.mean(), settings);
  const std::vector<Winnings> test =
      trial.play({start, tuned}, settings.test_deals, part_of(execution, "testing", 0, 1));
  const double a_hand = 1.0 / trial.hands_a_deal();
  return {tuned, test[0].chips.estimate().scaled(a_hand), test[1].chips.estimate().scaled(a_hand),
          test[1].lead.estimate().scaled(a_hand)};
}

}  // namespace alphapo
