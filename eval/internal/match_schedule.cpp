#include "alphapo/eval/internal/match_schedule.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"

namespace alphapo {

Schedule match_schedule(const std::vector<Player>& players, const MatchSettings& settings) {
  if (settings.hands < 1 || settings.sessions < 1) fail("a match needs at least one hand and one session");
  const int seats = settings.rules.seats();
  if (settings.on_hand && seats != seat_count) fail("on_hand is for two seats; use on_played_hand");
  const int sides = settings.duplicate ? seats : 1;
  const std::int64_t deals_a_session = Blocks{settings.hands, std::int64_t{sides} * settings.sessions}.count();
  Schedule schedule{.rules = settings.rules,
                    .deals = deals_a_session * settings.sessions,
                    .seed = settings.seed,
                    .dismissed = static_cast<int>(players.size())};
  for (int side = 0; side < sides; ++side) {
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

}  // namespace alphapo
