#include "alphapo/train/tune.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/bot/alphapo_bot.h"
#include "alphapo/eval/play_hands.h"
#include "alphapo/eval/standings.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/tuning/cross_entropy.h"

namespace alphapo {
namespace {

constexpr double first_deviation = 0.15;
constexpr double largest_step = 8;  // in a logarithm, from the starting profile

/// The numbers that the search may change. It works on their logarithms, so they stay positive.
std::vector<double*> free_parameters(RiskProfile& profile, const Rules& rules) {
  std::vector<double*> parameters{&profile.risk};
  for (double& weight : profile.weights) parameters.push_back(&weight);
  for (ByStreet* list : rules.is_continue_or_fold()
                            ? std::vector{&profile.thresholds}
                            : std::vector{&profile.call_thresholds, &profile.raise_thresholds}) {
    for (double& threshold : *list) parameters.push_back(&threshold);
  }
  return parameters;
}

RiskProfile profile_at(const CrossEntropySearch::Point& point, const TuneSettings& settings) {
  RiskProfile profile = settings.start;
  const std::vector<double*> parameters = free_parameters(profile, settings.rules);
  for (std::size_t i = 0; i < point.size(); ++i)
    *parameters[i] *= std::exp(std::clamp(point[i], -largest_step, largest_step));
  return profile;
}

/// Plays several profiles on the same deals, against every opponent from both seats.
class Trials {
 public:
  struct Result {
    Standings standings;  ///< of the profiles
    PlayOutcome outcome;
  };

  Trials(const TuneSettings& settings, const Lookahead& lookahead, const std::vector<Player>& opponents)
      : settings_(settings), lookahead_(lookahead), opponents_(opponents) {}

  /// Each call takes deals that no earlier one has used. Only the `last` ends the opponents' match.
  Result play(const std::vector<RiskProfile>& profiles, std::int64_t deals, bool last, const Execution& execution) {
    const int opponents = static_cast<int>(opponents_.size());
    Schedule schedule{settings_.rules, opponents_, {}, deals, settings_.seed, used_, last ? opponents : 0};
    used_ += deals;
    for (const RiskProfile& profile : profiles) {
      const int bot = static_cast<int>(schedule.players.size());
      schedule.players.push_back({"alphapo", [this, profile] { return make_alphapo_bot(lookahead_, profile); }});
      for (int opponent = 0; opponent < opponents; ++opponent) {
        for (int side = 0; side < seat_count; ++side) schedule.lineups.push_back({{bot, opponent}, side});
      }
    }

    const int hands_each = seat_count * opponents;
    Standings standings(profiles.size(), hands_each, Standings::paired);
    std::vector<double> chips(profiles.size());
    const auto on_deal = [&](std::span<const LineupHand> hands) {
      std::ranges::fill(chips, 0);
      for (std::size_t i = 0; i < hands.size(); ++i) chips[i / hands_each] += hands[i].payoff_of(0);
      standings.add_deal(chips);
    };
    const auto on_start = [&](bool learning) { standings.set_learning(learning); };
    PlayOutcome outcome = play_hands(schedule, {.on_deal = on_deal, .on_start = on_start}, in_one_process(execution));
    return {std::move(standings), std::move(outcome)};
  }

 private:
  const TuneSettings& settings_;
  const Lookahead& lookahead_;
  const std::vector<Player>& opponents_;
  std::int64_t used_ = 0;
};

}  // namespace

TuneResult run_tuning(const TuneSettings& settings, const Lookahead& lookahead, const std::vector<Player>& opponents,
                      const Execution& execution) {
  if (!settings.rules.is_holdem()) fail("tuning needs a hold'em game, not {}", settings.rules.name);
  if (opponents.empty() || settings.generations < 1 || settings.population < 2 || settings.deals < 1 ||
      settings.test_deals < 2) {
    fail("tuning needs an opponent, a generation, two candidates and some deals");
  }
  Trials trials(settings, lookahead, opponents);
  RiskProfile start = settings.start;
  CrossEntropySearch search(CrossEntropySearch::Point(free_parameters(start, settings.rules).size()), first_deviation);
  Rng rng(settings.seed, stream::tuning);
  for (int generation = 0; generation < settings.generations; ++generation) {
    const std::vector<CrossEntropySearch::Point> points = search.propose(settings.population, rng);
    std::vector<RiskProfile> profiles(points.size());
    std::ranges::transform(points, profiles.begin(), [&](const auto& point) { return profile_at(point, settings); });
    const auto [standings, outcome] =
        trials.play(profiles, settings.deals, false, part_of(execution, "tuning", generation, settings.generations));
    if (generation == 0) throw_if_ended_early(outcome);  // there is nothing to keep yet
    if (outcome.failure) {
      const Estimate unknown{NAN, NAN};
      return {profile_at(search.mean(), settings), unknown, unknown, unknown, outcome.interrupted, outcome.failure};
    }
    std::vector<double> scores(profiles.size());
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = standings.total(i);
    search.update(points, scores);
  }

  const RiskProfile tuned = profile_at(search.mean(), settings);
  const auto [test, outcome] =
      trials.play({tuned, start}, settings.test_deals, true, part_of(execution, "testing", 0, 1));
  return {tuned,           test.chips_a_hand(1), test.chips_a_hand(0), test.behind(0)[1], outcome.interrupted,
          outcome.failure, test.deals()};
}

TuneResult tune(const TuneSettings& settings, const Lookahead& lookahead, const std::vector<Player>& opponents,
                const Execution& execution) {
  TuneResult result = run_tuning(settings, lookahead, opponents, execution);
  throw_if_ended_early(result);
  return result;
}

}  // namespace alphapo
