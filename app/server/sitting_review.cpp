#include "alphapo/app/server/sitting_review.h"

#include "alphapo/app/report/hand_story.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/server/hand_json.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/review.h"

namespace alphapo::app {
namespace {

constexpr std::size_t leaks_shown = 5;

Json estimate_json(const Estimate& estimate) { return {{"mean", estimate.mean}, {"ci95", estimate.ci95}}; }

Json leak_json(const Leak& leak, const Betting& whole_hand) {
  const Betting state(whole_hand.rules(), leak.history);
  std::string_view rest = whole_hand.history().substr(leak.history.size());
  return {{"hand", leak.hand},
          {"street", street_name(state.street())},
          {"hole", cards_json(leak.hole.sorted())},
          {"board", cards_json(leak.board.cards())},
          {"pot", state.pot()},
          {"played", action_verb(state, leak.played)},
          {"label", action_label(state, take_move(rest))},
          {"advised", action_verb(state, leak.advised.likeliest())},
          {"choices", choices_json(state, leak.advised)}};
}

}  // namespace

Json sitting_review(const std::vector<RecordedHand>& hands, const Execution& execution) {
  const auto coach = [](const Rules& rules) { return BotRegistry::builtin().player(strongest_bot(rules), {rules}); };
  const Review result =
      review(hands, {.player = std::string(Sitting::own_name), .coach = coach, .leaks = leaks_shown}, execution);

  const Rules& rules = hands[0].played.betting.rules();
  const PlayerReview& person = result.players[0];
  const WinningsPoint& total = person.winnings.back();
  Json json{{"hands", person.overall.hands},
            {"chips", person.overall.chips},
            {"chips_without_luck", estimate_json(total.adjusted.scaled(rules.big_blind()))},
            {"mbb_per_hand", estimate_json(person.overall.mbb)},
            {"mbb_without_luck", estimate_json(person.overall.adjusted_mbb)},
            {"coach", strongest_bot(rules)},
            {"decisions", result.agreement.chances},
            {"agreement", result.agreement.share()},
            {"leaks", Json::array()}};
  for (const Leak& leak : result.leaks)
    json["leaks"].push_back(leak_json(leak, hands.at(leak.hand - 1).played.betting));
  return json;
}

}  // namespace alphapo::app
