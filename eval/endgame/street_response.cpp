#include "alphapo/eval/endgame/street_response.h"

#include <algorithm>
#include <limits>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline eval {
namespace {

/// Each raise takes a level of the call stack. Only a limit game without a cap can come near it.
constexpr int most_raises_followed = 200;

}  // namespace

StreetResponse::Values StreetResponse::respond(const SizedLine& line) {
  task_.on_move();
  const Betting& betting = line.betting;
  if (betting.finished() || betting.street() > street_) return task_.values_at_end(line);
  if (betting.raises() > most_raises_followed)
    fail("a best response follows at most {} raises on a street; use a cap or a smaller stack", most_raises_followed);
  return betting.to_act() == task_.seat ? choose(line) : follow_bot(line);
}

/// Each hand takes the move that is best for it.
StreetResponse::Values StreetResponse::choose(const SizedLine& line) {
  Values best(task_.hands.size(), std::numeric_limits<double>::lowest());
  for (const Move move : choices(line)) {
    const int raises = line.raises + (move.action == Action::raise ? 1 : 0);
    const Values values = respond({line.betting.after(move), line.range, raises});
    for (std::size_t hand = 0; hand < best.size(); ++hand) best[hand] = std::max(best[hand], values[hand]);
  }
  return best;
}

/// The chances of the bot's moves go into its reach, so their values simply add up.
StreetResponse::Values StreetResponse::follow_bot(const SizedLine& line) {
  Values sums(task_.hands.size());
  for (const MoveChances& option : line.range.moves(line.betting)) {
    const SizedLine next{line.betting.after(option.move), line.range.after(option), line.raises};
    if (next.range.total_reach() == 0) continue;
    const Values values = respond(next);
    for (std::size_t hand = 0; hand < sums.size(); ++hand) sums[hand] += values[hand];
  }
  return sums;
}

std::vector<Move> StreetResponse::choices(const SizedLine& line) {
  const Betting& betting = line.betting;
  std::vector<Move> moves{Action::call};
  if (betting.is_legal(Action::fold)) moves.emplace_back(Action::fold);
  if (!betting.is_legal(Action::raise)) return moves;
  const RaiseQuestion question{.betting = betting,
                               .earlier_raises = line.raises,
                               .likelihood = line.range.total_reach() / task_.reach_at_start,
                               .own_moves = [&] { return own_moves(betting); }};
  for (const int total : task_.menu(question)) moves.emplace_back(Action::raise, total);
  return moves;
}

std::vector<MoveChances> StreetResponse::own_moves(const Betting& betting) {
  if (!sizing_policy_) sizing_policy_.emplace(bot_, street_, task_.board, task_.sizing_hands);
  return sizing_policy_->moves(betting);
}

}  // namespace alphapo::inline eval
