#include "alphapo/eval/review/coaches.h"

#include "alphapo/bot/referee.h"
#include "alphapo/eval/review/kind_of_game.h"
#include "alphapo/poker/position.h"

namespace alphapo::inline eval {

Bot* Coaches::for_game(const Rules& rules) {
  const std::string kind = kind_of_game(rules);
  if (const auto found = coaches_.find(kind); found != coaches_.end()) return found->second.get();
  if (coaches_.size() == most_kinds_of_game) coaches_.clear();
  std::unique_ptr<Bot>& coach = coaches_[kind];
  try {
    const Player player = settings_.coach(rules);
    std::unique_ptr<Bot> made = player.make();
    Referee::admit(*made, player.name, rules);
    coach = std::move(made);
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    if (first_refusal_.empty()) first_refusal_ = error.what();
  }
  return coach.get();
}

void Coaches::dismiss() {
  for (const auto& [kind, coach] : coaches_) {
    if (coach) Referee::dismiss(*coach);
  }
}

Leak leak_at(const RecordedHand& hand, const Betting& state, Action played, const ActionMix& advised) {
  const int seat = state.to_act();
  const double big_blind = state.rules().big_blind();
  return {.hand = hand.played.number,
          .player = hand.names[seat],
          .position = std::string(position_name(position_of(seat, state.seats()))),
          .hole = hand.played.cards.holes[seat].set(),
          .board = hand.played.cards.board.first(state.rules().board_size(state.street())),
          .history = std::string(state.history()),
          .pot = state.pot() / big_blind,
          .to_call = state.to_call() / big_blind,
          .played = played,
          .advised = advised,
          .file = hand.file,
          .place = hand.place};
}

}  // namespace alphapo::inline eval
