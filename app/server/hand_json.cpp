#include "alphapo/app/server/hand_json.h"

#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/hand_story.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/poker/hand_description.h"

namespace alphapo::app {
namespace {

Json seat_json(const PlayedHand& record, int seat) {
  const CardSet all = record.cards.holes[seat].set() | record.cards.board.set();
  Json json{{"cards", cards_json(record.cards.holes[seat].cards())},
            {"committed", record.betting.committed(seat)},
            {"dealer", seat == 1}};
  if (record.cards.holes[seat].size() > 0 && all.size() >= 5) json["description"] = describe(evaluate(all));
  if (record.betting.showdown()) json["best"] = cards_json(best_five(all));
  return json;
}

}  // namespace

Json hand_json(const SeatedHand& hand, bool open) {
  PlayedHand record = hand.visible();
  const Betting& betting = record.betting;
  const bool revealed = open || betting.finished();
  if (revealed) record.cards.holes = hand.record.cards.holes;

  Json json{{"number", record.number},
            {"street", street_name(betting.street())},
            {"finished", betting.finished()},
            {"pot", betting.pot()},
            {"board", cards_json(record.cards.board.cards())},
            {"you", seat_json(record, hand.seat)},
            {"bot", seat_json(record, 1 - hand.seat)},
            {"log", Json::array()},
            {"legal", Json::array()}};
  for_each_action(betting, [&](const Betting& state, Action action) {
    json["log"].push_back({{"street", street_name(state.street())},
                           {"who", state.to_act() == hand.seat ? "you" : "bot"},
                           {"label", action_label(state, action)}});
  });
  for (const Action action : all_actions) {
    if (betting.is_legal(action))
      json["legal"].push_back({{"action", action_name(action)}, {"label", action_label(betting, action)}});
  }
  if (betting.finished()) json["payoff"] = static_cast<int>(record.payoffs[hand.seat]);
  if (!revealed) return json;
  json["mind"] = Json::array();
  for (const Thought& thought : hand.thoughts) {
    Json& entry = json["mind"].emplace_back(advice_json(thought.advice));
    entry.update(
        {{"street", street_name(thought.state.street())}, {"label", action_label(thought.state, thought.action)}});
  }
  return json;
}

}  // namespace alphapo::app
