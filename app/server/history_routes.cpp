#include "alphapo/app/server/history_routes.h"

#include <algorithm>

#include "alphapo/app/report/hand_story.h"
#include "alphapo/app/report/review_report.h"
#include "alphapo/app/server/hand_json.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/consult.h"
#include "alphapo/bot/referee.h"
#include "alphapo/bot/registry.h"

namespace alphapo::app {
namespace {

constexpr const char* coach_name = "neural";
constexpr std::size_t leaks_listed = 30;

struct FoundHand {
  RecordedHand hand;
  std::int64_t index = 0;
};

FoundHand find_hand(const Upload& upload, const Fields& fields) {
  const bool by_index = fields.has("index");
  const std::int64_t wanted = fields.whole(by_index ? "index" : "place", 1, INT32_MAX);
  const std::string file = by_index ? "" : fields.text("file");
  std::optional<FoundHand> found;
  std::int64_t index = 0;
  try {
    read_recorded_hands(upload.folder(), [&](const RecordedHand& hand) {
      ++index;
      if (by_index ? index != wanted : hand.place != wanted || upload.without_folder(hand.file) != file) return;
      found = {hand, index};
      throw Interrupted();  // the rest need not be read
    });
  } catch (const Interrupted&) {
    if (found) return *found;
  }
  fail("the files have no such hand");
}

/// None if the coach does not play at that table.
std::unique_ptr<Bot> coach_at(const Rules& rules) {
  try {
    std::unique_ptr<Bot> coach = review_coach(rules).make();
    Referee::admit(*coach, coach_name, rules);
    return coach;
  } catch (const Error&) {
    return nullptr;
  }
}

Json coming_move_json(const RecordedHand& hand, const Betting& state, Move move, Bot* coach) {
  const int seat = state.to_act();
  Json json{
      {"player", hand.names[seat]}, {"label", action_label(state, move, hand.chip)}, {"history", state.history()}};
  const CardSet hole = hand.played.cards.holes[seat].set();
  if (coach == nullptr || hole.empty()) return json;
  const View view{seat, hole, hand.played.cards.board.first(state.rules().board_size(state.street())), state};
  json["choices"] = choices_json(state, coach->act(view));
  return json;
}

}  // namespace

Player review_coach(const Rules& rules) { return BotRegistry::builtin().player(coach_name, {rules}); }

ReviewSettings read_review_settings(std::string_view body) {
  const Fields fields(body, {"player", "cost"});
  ReviewSettings settings{.coach = review_coach, .leaks = leaks_listed, .cost = fields.flag("cost", true)};
  if (fields.has("player")) settings.player = fields.text("player");
  return settings;
}

Json review_upload(const Upload& upload, const ReviewSettings& settings, const Execution& execution) {
  const Review review = review_histories({upload.folder()}, settings, execution);
  Json json = review_json(review, {coach_name, ""});
  json["upload"] = upload.id();
  for (Json& leak : json["leaks"]) {
    leak["file"] = upload.without_folder(leak["file"]);
    leak.erase("replay_command");
    leak.erase("spot_command");
  }
  for (const WinningsPoint& point : review.players[0].winnings)
    json["winnings"].push_back({{"hands", point.hands}, {"won", point.won.mean}, {"adjusted", point.adjusted.mean}});
  json["warnings"] = Json::array();
  for (const auto* const warnings : {&review.replayed.warnings, &review.warnings}) {
    for (const std::string& warning : *warnings) json["warnings"].push_back(upload.without_folder(warning));
  }
  return json;
}

Json uploaded_hand_json(const Upload& upload, std::string_view body) {
  const Fields fields(body, {"index", "file", "place", "player"});
  const FoundHand found = find_hand(upload, fields);
  const RecordedHand& hand = found.hand;
  const auto own_name = std::ranges::find(hand.names, fields.text("player", hand.hero));
  SeatedHand seated{.record = hand.played,
                    .seat = own_name == hand.names.end() ? 0 : static_cast<int>(own_name - hand.names.begin()),
                    .names = hand.names,
                    .chip = hand.chip,
                    .has_one_board = hand.later_boards.empty()};
  const Json ending = hand_json(seated, true);

  const std::unique_ptr<Bot> coach = coach_at(hand.played.betting.rules());
  Json frames = Json::array();
  for_each_move(hand.played.betting, [&](const Betting& state, Move move) {
    seated.record.betting = state;
    frames.push_back({{"hand", hand_json(seated, true)}, {"move", coming_move_json(hand, state, move, coach.get())}});
  });
  frames.push_back({{"hand", ending}});
  return {{"index", found.index},
          {"file", upload.without_folder(hand.file)},
          {"place", hand.place},
          {"number", std::to_string(hand.played.number)},
          {"frames", frames}};
}

Spot uploaded_spot(const Upload& upload, std::string_view body) {
  const Fields fields(body, {"index", "file", "place", "street"});
  const auto street = static_cast<int>(fields.whole("street", 1, max_streets - 1));
  const RecordedHand hand = find_hand(upload, fields).hand;
  const std::unique_ptr<Bot> coach = coach_at(hand.played.betting.rules());
  if (!coach) fail("the coach does not play at this table, so it has no ranges for it");
  return spot_of_hand(hand, street, *coach);
}

}  // namespace alphapo::app
