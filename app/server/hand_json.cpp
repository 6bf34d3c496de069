#include "alphapo/app/server/hand_json.h"

#include <fmt/format.h>

#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/hand_story.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/poker/hand_description.h"
#include "alphapo/poker/position.h"
#include "alphapo/poker/pots.h"

namespace alphapo::app {
namespace {

/// It stays a whole number where a chip counts as one.
Json shown_amount(const SeatedHand& hand, double chips) {
  return hand.chip == 1 ? Json(static_cast<int>(chips)) : Json(chips * hand.chip);
}

/// `shown` is the hand's record with the cards that the person may see.
Json seat_json(const SeatedHand& hand, const PlayedHand& shown, int seat) {
  const Betting& betting = shown.betting;
  const Rules& rules = betting.rules();
  const CardList& hole = shown.cards.holes[seat];
  const CardSet all = hole.set() | shown.cards.board.set();
  const double regained = betting.finished() ? betting.committed(seat) + shown.payoffs[seat] : 0;
  Json json;
  json["name"] = hand.names[seat];
  json["position"] = position_name(position_of(seat, betting.seats()));
  json["cards"] = cards_json(hole.cards());
  json["committed"] = shown_amount(hand, betting.committed(seat));
  json["bet"] = shown_amount(hand, betting.finished() ? 0 : betting.bet(seat));
  json["stack"] = rules.stacks.empty() ? Json() : shown_amount(hand, betting.stack(seat) + regained);
  json["dealer"] = seat + 1 == betting.seats();
  json["blind"] = rules.blinds[seat];
  json["bought_in"] = (hand.bought_in & seat_bit(seat)) != 0;
  json["folded"] = !betting.is_in(seat);
  json["all_in"] = betting.is_all_in(seat);
  if (hole.size() > 0 && all.size() >= 5) json["description"] = describe(evaluate(all));
  if (betting.showdown() && betting.is_in(seat) && hole.size() > 0) json["best"] = cards_json(best_five(all));
  if (betting.finished()) {
    json["payoff"] = shown_amount(hand, shown.payoffs[seat]);
    json["taken"] = shown_amount(hand, regained - Pots(betting).uncalled(seat));
  }
  return json;
}

/// The places of those who take a pot of a finished hand.
std::vector<int> winners_of(const Pot& pot, const SeatedHand& hand) {
  const Betting& betting = hand.record.betting;
  const BySeat<HandValue> values = showdown_values(betting, hand.record.cards);
  std::vector<int> winners;
  HandValue best;
  for (int seat = 0; seat < betting.seats(); ++seat) {
    if ((pot.contenders & seat_bit(seat)) == 0 || values[seat] < best) continue;
    if (values[seat] > best) winners.clear();
    best = values[seat];
    winners.push_back(hand.place_of(seat));
  }
  return winners;
}

/// `Pots` also cuts where a player has yet to answer a bet. At a table only an all-in starts a side pot.
Json pots_json(const SeatedHand& hand) {
  const Betting& betting = hand.record.betting;
  const Pots pots(betting);
  Json json = Json::array();
  Json shut_out = Json::array();
  SeatSet before = betting.seats_in();
  for (const Pot& pot : pots.pots()) {
    const std::size_t out_before = shut_out.size();
    for (int seat = 0; seat < betting.seats(); ++seat) {
      const bool drops_out = (before & ~pot.contenders & seat_bit(seat)) != 0;
      if (drops_out && betting.is_all_in(seat)) shut_out.push_back(hand.place_of(seat));
    }
    before = pot.contenders;
    if (json.empty() || shut_out.size() > out_before) json.push_back({{"chips", 0}, {"without", shut_out}});
    json.back()["chips"] = json.back()["chips"].get<int>() + pot.chips;
    if (betting.finished() && hand.has_one_board) json.back()["winners"] = winners_of(pot, hand);
  }
  for (Json& pot : json) pot["chips"] = shown_amount(hand, pot["chips"].get<int>());
  return json;
}

Json log_entry(const SeatedHand& hand, int street, int seat, const std::string& label) {
  Json json;
  json["street"] = street_name(street);
  json["who"] = seat == hand.seat ? "you" : "bot";
  json["seat"] = hand.place_of(seat);
  json["label"] = label;
  return json;
}

Json posts_json(const SeatedHand& hand) {
  const Rules& rules = hand.record.betting.rules();
  const Betting start(rules);
  Json posts = Json::array();
  for (int turn = 0; turn < rules.seats(); ++turn) {
    const int seat = rules.seats() == seat_count ? 1 - turn : turn;  // heads-up, the button has the small blind
    if (start.committed(seat) == 0) continue;
    const int blind = rules.blinds[seat];
    const std::string_view kind = blind == 0 ? "ante" : blind == rules.big_blind() ? "big blind" : "small blind";
    const std::string_view besides = blind > 0 && start.committed(seat) > blind ? " and ante" : "";
    posts.push_back(
        log_entry(hand, 0, seat, fmt::format("{}{} {:.12g}", kind, besides, start.committed(seat) * hand.chip)));
  }
  return posts;
}

Json log_json(const SeatedHand& hand) {
  Json log = Json::array();
  for_each_move(hand.record.betting, [&](const Betting& state, Move move) {
    log.push_back(log_entry(hand, state.street(), state.to_act(), action_label(state, move, hand.chip)));
  });
  return log;
}

Json legal_actions_json(const Betting& betting) {
  Json actions = Json::array();
  for (const Action action : all_actions) {
    if (!betting.is_legal(action)) continue;
    Json& entry = actions.emplace_back();
    entry["action"] = action_name(action);
    entry["label"] = action_label(betting, action);
  }
  return actions;
}

/// The amounts that the person may bet or raise to, as totals for the street.
Json sizing_json(const Betting& betting) {
  const LegalMoves legal = betting.legal();
  const int base = betting.street_base();
  const int seat = betting.to_act();
  const int all_in = betting.staked(seat) + betting.stack(seat);
  Json presets = Json::array();
  const auto offer = [&](std::string_view label, int total) {
    presets.push_back({{"label", total == all_in ? "All-in" : label}, {"to", total - base}});
  };
  // A share of the pot that had to be moved to a legal amount would carry a wrong name.
  offer("Min", legal.min_raise_to);
  for (const auto& [label, share] : {std::pair{"⅓ pot", 1.0 / 3}, {"½ pot", 0.5}, {"¾ pot", 0.75}, {"Pot", 1.0}}) {
    const int total = betting.raise_to_share_of_pot(share);
    if (total > legal.min_raise_to && total < legal.max_raise_to) offer(label, total);
  }
  if (legal.max_raise_to > legal.min_raise_to) offer("Pot", legal.max_raise_to);
  return {{"verb", action_verb(betting, Action::raise)},
          {"min", legal.min_raise_to - base},
          {"max", legal.max_raise_to - base},
          {"all_in", all_in - base},
          {"presets", presets}};
}

Json mind_json(const SeatedHand& hand) {
  Json mind = Json::array();
  for (const Thought& thought : hand.thoughts) {
    const Betting& state = thought.state;
    Json& entry = mind.emplace_back(advice_json(thought.advice));
    entry.update({{"street", street_name(state.street())},
                  {"seat", hand.place_of(state.to_act())},
                  {"label", action_label(state, thought.move)},
                  {"choices", choices_json(state, thought.advice.mix)}});
    for (const MoveValue& value : thought.advice.explanation.move_values)
      entry["values"].push_back({{"label", action_label(state, value.move)}, {"ev", value.chips}});
  }
  return mind;
}

}  // namespace

Json choices_json(const Betting& state, const ActionMix& mix) {
  Json choices = Json::array();
  for (const Action action : all_actions) {
    if (state.is_legal(action)) choices.push_back({{"verb", action_verb(state, action)}, {"chance", mix[action]}});
  }
  return choices;
}

Json hand_json(const SeatedHand& hand, bool open) {
  PlayedHand shown = hand.visible();
  const Betting& betting = shown.betting;
  const bool revealed = open || betting.finished();
  if (revealed) shown.cards.holes = hand.record.cards.holes;

  Json seats = Json::array();
  for (int place = 0; place < betting.seats(); ++place) seats.push_back(seat_json(hand, shown, hand.seat_at(place)));
  Json json;
  json["number"] = shown.number;
  json["street"] = street_name(betting.street());
  json["finished"] = betting.finished();
  json["pot"] = shown_amount(hand, betting.pot());
  json["pots"] = pots_json(hand);
  json["board"] = cards_json(shown.cards.board.cards());
  json["you"] = seats[0];
  json["bot"] = seats[1];
  json["seats"] = seats;
  json["posts"] = posts_json(hand);
  json["log"] = log_json(hand);
  json["legal"] = legal_actions_json(betting);
  if (betting.is_legal(Action::raise) && betting.rules().structure != Structure::limit)
    json["sizing"] = sizing_json(betting);
  if (betting.finished()) json["payoff"] = static_cast<int>(shown.payoffs[hand.seat]);
  if (revealed) json["mind"] = mind_json(hand);
  if (hand.thoughts_dropped) json["mind_kept_for"] = Sitting::hands_with_thoughts;
  return json;
}

}  // namespace alphapo::app
