#include "alphapo/app/report/review_report.h"

#include <fmt/format.h>

#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// Those with the most hands get a table by position, and a place in the chart. The JSON has everything.
constexpr std::size_t most_in_detail = 6;
constexpr std::size_t most_in_chart = 20;

struct Habit {
  const char* key;
  const char* title;
  Frequency Record::*frequency;
};

constexpr std::array<Habit, 6> habits{{{"vpip", "VPIP", &Record::vpip},
                                       {"pfr", "PFR", &Record::pfr},
                                       {"three_bet", "3-bet", &Record::three_bet},
                                       {"aggression", "aggression", &Record::aggression},
                                       {"showdowns", "showdowns", &Record::showdowns},
                                       {"showdowns_won", "won", &Record::showdowns_won}}};

void add_record(Json& json, const Record& record, bool coached) {
  json["hands"] = record.hands;
  json["chips"] = record.chips;
  json["mbb_per_hand"] = record.mbb.mean;
  json["ci95"] = record.mbb.ci95;
  json["adjusted"] = {{"mbb_per_hand", record.adjusted_mbb.mean}, {"ci95", record.adjusted_mbb.ci95}};
  for (const Habit& habit : habits) json[habit.key] = (record.*habit.frequency).share();
  if (!coached) return;
  json["decisions"] = record.agreement.chances;
  json["agreement"] = record.agreement.share();
}

Json leak_json(const Leak& leak) {
  Json json;
  json["hand"] = leak.hand;
  json["player"] = leak.player;
  json["position"] = leak.position;
  json["hole"] = to_string(leak.hole);
  json["board"] = to_string(leak.board.cards());
  json["history"] = leak.history;
  json["pot"] = leak.pot;
  json["to_call"] = leak.to_call;
  json["played"] = action_name(leak.played);
  json["advised"] = action_name(leak.advised.likeliest());
  json["sampled"] = leak.drawn;
  json["actions"] = mix_json(leak.advised);
  return json;
}

TextTable record_table(const std::string& first_title, bool coached) {
  TextTable table{{first_title, "hands", "chips", "mbb a hand", "without luck"}};
  for (const Habit& habit : habits) table.header.emplace_back(habit.title);
  if (coached) table.header.emplace_back("agrees");
  return table;
}

std::vector<std::string> record_row(const std::string& name, const Record& record, bool coached) {
  std::vector<std::string> row{name, with_commas(record.hands), fmt::format("{:+.12g}", record.chips),
                               with_interval(record.mbb, 0), with_interval(record.adjusted_mbb, 0)};
  for (const Habit& habit : habits) row.push_back(percent((record.*habit.frequency).share(), 1));
  if (coached) row.push_back(percent(record.agreement.share(), 1));
  return row;
}

void describe_players(Document& document, const Review& review, bool coached) {
  TextTable table = record_table("player", coached);
  std::vector<NamedEstimate> rates;
  for (const PlayerReview& player : review.players) {
    table.add(record_row(player.name, player.overall, coached));
    if (rates.size() < most_in_chart) rates.push_back({player.name, player.overall.adjusted_mbb});
  }
  document.table(table);
  document.paragraph(review.luck_removed == LuckRemoved::of_all_cards
                         ? "The intervals are 95%. Every card is known, so 'without luck' removes the luck of them all."
                         : "The intervals are 95%. Some cards are hidden, so 'without luck' removes only the luck of "
                           "the cards that came after an all-in.");
  document.paragraph(
      "VPIP is the share of hands with chips put in by choice before the flop, and PFR with a raise there. 3-bet is "
      "how "
      "often a first raise was raised again. Aggression is the share of bets and raises among later moves, checks "
      "aside. 'Won' is the share of showdowns that were won.");
  if (rates.size() > 1)
    document.chart("win-rates", "Win rates without luck, with 95% intervals", interval_chart({"mbb a hand"}, rates));
}

void draw_player(Document& document, const PlayerReview& player) {
  Series won{"as played", {{0, 0}}};
  Series adjusted{"without luck", {{0, 0}}};
  for (const WinningsPoint& point : player.winnings) {
    won.points.push_back({static_cast<double>(point.hands), point.won.mean, point.won.ci95});
    adjusted.points.push_back({static_cast<double>(point.hands), point.adjusted.mean, point.adjusted.ci95});
  }
  document.chart("winnings", "Winnings of " + player.name + ", with the 95% bands",
                 line_chart({"hands"}, {"big blinds"}, {won, adjusted}));
  std::vector<NamedEstimate> rates;
  for (const auto& [position, record] : player.positions) rates.push_back({position, record.adjusted_mbb});
  document.chart("positions", "Win rate of " + player.name + " by position, without luck",
                 interval_chart({"mbb a hand"}, rates));
}

void describe_positions(Document& document, const Review& review, bool coached) {
  for (const PlayerReview& player : std::span(review.players).first(std::min(review.players.size(), most_in_detail))) {
    document.heading(player.name + " by position");
    TextTable table = record_table("position", coached);
    for (const auto& [position, record] : player.positions) table.add(record_row(position, record, coached));
    document.table(table);
    if (&player == &review.players[0]) draw_player(document, player);
  }
  if (review.players.size() > most_in_detail) document.paragraph("--player NAME shows any other player by position.");
}

std::string_view move_word(Action action, const Leak& leak) {
  if (leak.to_call > 0 || action == Action::fold) return action_name(action);
  if (action == Action::call) return "check";
  return leak.board.size() > 0 ? "bet" : "raise";
}

void describe_coaching(Document& document, const Review& review, const std::string& coach) {
  document.heading("Where " + coach + " disagrees");
  document.paragraph(fmt::format("Its likeliest action is the one that was played in {} of {} decisions.",
                                 percent(review.agreement.share(), 1), with_commas(review.agreement.chances)));
  if (review.leaks.empty()) return;
  TextTable table{{"hand", "player", "position", "cards", "board", "pot", "to call", "played", "the coach"}};
  for (const Leak& leak : review.leaks) {
    const Action advised = leak.advised.likeliest();
    table.add({std::to_string(leak.hand), leak.player, leak.position, to_string(leak.hole),
               to_string(leak.board.cards()), fixed(leak.pot, 1), fixed(leak.to_call, 1),
               std::string(move_word(leak.played, leak)),
               fmt::format("{} ({})", move_word(advised, leak),
                           leak.drawn ? "one draw" : percent(leak.advised[advised], 0))});
  }
  document.table(table);
  document.paragraph(
      "Amounts are in big blinds. A disagreement is a mistake only if the coach is the better player. "
      "'alphapo replay FILE --hand N' tells the story of a hand.");
}

}  // namespace

Document describe_review(const Review& review, const std::string& coach) {
  Document document;
  document.heading(fmt::format("Review of {} hands", with_commas(review.replayed.hands)));
  describe_players(document, review, !coach.empty());
  if (review.replayed.rake > 0)
    document.paragraph(
        fmt::format("The winners paid {:.12g} of rake, which these figures leave out.", review.replayed.rake));
  describe_positions(document, review, !coach.empty());
  if (!coach.empty()) describe_coaching(document, review, coach);
  return document;
}

Json review_json(const Review& review, bool coached) {
  Json json{{"hands", review.replayed.hands},
            {"skipped", review.replayed.skipped},
            {"rake", review.replayed.rake},
            {"mismatches", review.replayed.mismatches},
            {"luck_removed", review.luck_removed == LuckRemoved::of_all_cards ? "all" : "all-ins"}};
  for (const PlayerReview& player : review.players) {
    Json entry{{"name", player.name}};
    add_record(entry, player.overall, coached);
    for (const auto& [position, record] : player.positions)
      add_record(entry["positions"].emplace_back(Json{{"position", position}}), record, coached);
    json["players"].push_back(std::move(entry));
  }
  if (!coached) return json;
  json["decisions"] = review.agreement.chances;
  json["agreement"] = review.agreement.share();
  json["leaks"] = Json::array();
  for (const Leak& leak : review.leaks) json["leaks"].push_back(leak_json(leak));
  return json;
}

}  // namespace alphapo::app
