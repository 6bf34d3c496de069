#include "alphapo/eval/matches/match_schedule.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"

namespace alphapo::inline eval {

int sides_of(const MatchSettings& settings) { return settings.duplicate ? settings.rules.seats() : 1; }

Schedule empty_schedule(const MatchSettings& settings) {
  if (settings.hands < 1 || settings.sessions < 1) fail("a match needs at least one hand and one session");
  if (settings.on_hand && settings.rules.seats() != seat_count) fail("on_hand is for two seats; use on_played_hand");
  const Blocks deals_a_session{settings.hands, std::int64_t{sides_of(settings)} * settings.sessions};
  return {.rules = settings.rules,
          .deals = deals_a_session.count() * settings.sessions,
          .seed = settings.seed,
          .reduction = settings.reduction};
}

Schedule match_schedule(const std::vector<Player>& players, const MatchSettings& settings) {
  Schedule schedule = empty_schedule(settings);
  schedule.dismissed = static_cast<int>(players.size());
  for (int side = 0; side < sides_of(settings); ++side) {
    Lineup& lineup = schedule.lineups.emplace_back(Lineup{.first_seat = side});
    for (const Player& player : players) {
      lineup.players.push_back(static_cast<int>(schedule.players.size()));
      schedule.players.push_back(player);
    }
  }
  return schedule;
}

void announce(std::span<const LineupHand> deal, const MatchSettings& settings) {
  for (const LineupHand& played : deal) {
    if (settings.on_hand) settings.on_hand(to_record(played.hand), played.first_seat);
    if (settings.on_played_hand) settings.on_played_hand(played.hand, played.first_seat);
  }
}

}  // namespace alphapo::inline eval
