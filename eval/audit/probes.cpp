#include "alphapo/eval/audit/probes.h"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/students_t.hpp>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/eval/matches/match_schedule.h"
#include "alphapo/eval/standings.h"

namespace alphapo::inline eval {
namespace {

constexpr std::size_t most_second_looks = 4;
constexpr int length_of_second_look = 5;  // in first matches
constexpr double worth_a_second_look = 0.3;

/// The chance that a probe which wins nothing would seem to win this much.
///
/// A bluffer wins many small pots and loses a few whole stacks, and a short match may have none of the latter, which
/// makes its interval far too narrow. So the match is judged as if one more hand had lost the most that can be lost.
double chance_of_so_much(const Standings& standings, const Rules& rules) {
  const auto deals = static_cast<double>(standings.deals());
  if (deals < 2) return 1;
  const Estimate chips = standings.chips_a_hand(0);
  const double worst_hand = rules.largest_loss() / (deals * rules.seats());
  const double error = std::hypot(chips.ci95 / student_t95(deals - 1), worst_hand);
  if (!std::isfinite(error)) return 1;
  return cdf(complement(boost::math::students_t(deals - 1), (chips.mean - worst_hand) / error));
}

/// Plays the match for `match.hands` and `match.seed`, fills in its result, and gives its `chance_of_so_much`.
double play_probe(ProbeMatch& match, const AuditTable& table, const Execution& execution) {
  const int seats = table.rules.seats();
  std::vector<Player> players(seats, table.player);
  players[0] = {"probe:style=" + match.style.name, [style = match.style.name] { return make_probe_bot(style); }};
  Schedule schedule = match_schedule(players, {.rules = table.rules, .hands = match.hands, .seed = match.seed});
  schedule.dismissed = 0;  // what a bot learns of a probe is not worth keeping

  Standings standings(1, seats);
  const auto add_deal = [&](std::span<const LineupHand> hands) {
    std::array<double, 1> chips{};
    for (const LineupHand& played : hands) chips[0] += played.payoff_of(0);
    standings.add_deal(chips);
  };
  const HandObserver observer{.on_deal = add_deal, .on_start = [&](bool learns) { standings.set_learning(learns); }};
  throw_if_ended_early(play_hands(schedule, observer, in_one_process(execution)));

  match.hands = standings.deals() * seats;
  match.mbb = standings.chips_a_hand(0).scaled(table.rules.mbb_per_chip());
  return chance_of_so_much(standings, table.rules);
}

/// `execution` for a match that takes `length` of all the `steps`, after the first `done`.
Execution for_steps(const Execution& execution, std::size_t done, std::size_t length, std::size_t steps) {
  Execution part = execution;
  part.on_progress = [=](const Progress& progress) {
    const double reached = static_cast<double>(done) + static_cast<double>(length) * progress.fraction;
    execution.report({"probes", reached / static_cast<double>(steps)});
  };
  return part;
}

struct Doubt {
  double chance;
  std::size_t match;

  friend auto operator<=>(const Doubt&, const Doubt&) = default;
};

}  // namespace

void play_probes(const std::vector<AuditTable>& tables, std::int64_t hands, double false_alarm, std::uint64_t seed,
                 const Execution& execution, std::vector<ProbeMatch>& matches) {
  std::vector<ProbeMatch> planned;
  for (std::size_t table = 0; table < tables.size(); ++table) {
    for (const ProbeStyle& style : probe_styles(tables[table].rules)) planned.push_back({style, table, hands, seed});
  }
  // Each of the two rounds gets half of the false alarms, in equal parts for its matches (Bonferroni).
  const double false_alarm_a_round = false_alarm / 2;
  const std::size_t steps = planned.size() + most_second_looks * length_of_second_look;

  std::vector<Doubt> doubts;
  for (ProbeMatch& match : planned) {
    const double chance = play_probe(match, tables[match.table], for_steps(execution, matches.size(), 1, steps));
    match.stands_out = chance < false_alarm_a_round / static_cast<double>(planned.size());
    if (!match.stands_out && chance < worth_a_second_look) doubts.push_back({chance, matches.size()});
    matches.push_back(match);
  }

  std::ranges::sort(doubts);
  doubts.resize(std::min(doubts.size(), most_second_looks));
  for (std::size_t look = 0; look < doubts.size(); ++look) {
    ProbeMatch match = matches[doubts[look].match];
    match.hands *= length_of_second_look;
    match.seed = seed + 1;
    const Execution part =
        for_steps(execution, planned.size() + look * length_of_second_look, length_of_second_look, steps);
    match.stands_out =
        play_probe(match, tables[match.table], part) < false_alarm_a_round / static_cast<double>(doubts.size());
    matches[doubts[look].match] = match;
  }
}

}  // namespace alphapo::inline eval
