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
  json["file"] = leak.file;
  json["place"] = leak.place;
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

/// The figures that only some reviews have.
struct Extras {
  bool adjusted = false;
  bool coached = false;

  const char* of_rates() const { return adjusted ? "without luck" : "as played"; }
};

TextTable record_table(const std::string& first_title, Extras extras) {
  TextTable table{{first_title, "hands", "chips", "mbb a hand"}};
  if (extras.adjusted) table.header.emplace_back("without luck");
  for (const Habit& habit : habits) table.header.emplace_back(habit.title);
  if (extras.coached) table.header.emplace_back("agrees");
  return table;
}

std::vector<std::string> record_row(const std::string& name, const Record& record, Extras extras) {
  std::vector<std::string> row{name, with_commas(record.hands), fmt::format("{:+.12g}", record.chips),
                               with_interval(record.mbb, 0)};
  if (extras.adjusted) row.push_back(with_interval(record.adjusted_mbb, 0));
  for (const Habit& habit : habits) row.push_back(percent((record.*habit.frequency).share(), 1));
  if (extras.coached) row.push_back(percent(record.agreement.share(), 1));
  return row;
}

struct LuckWords {
  const char* key;
  const char* sentence;
};

/// In the order of `LuckRemoved`.
constexpr std::array<LuckWords, 3> luck_words{{
    {"all", "Every card is known, so 'without luck' removes the luck of them all."},
    {"all-ins",
     "Some cards are hidden, so 'without luck' removes only the luck of the cards that came after an all-in."},
    {"none",
     "There is no result without luck, because some all-in players' cards are not shown. It is mostly losers who hide "
     "them, so to correct only the other all-ins would be biased."},
}};

const LuckWords& words_for(LuckRemoved luck) { return luck_words[static_cast<std::size_t>(luck)]; }

void describe_skipped(Document& document, const ReplayResult& replayed) {
  for (const auto& [reason, hands] : replayed.skipped_by_reason)
    document.paragraph(fmt::format("{} more hand(s) were skipped, because {}.", with_commas(hands), reason));
}

void describe_players(Document& document, const Review& review, Extras extras) {
  TextTable table = record_table("player", extras);
  std::vector<NamedEstimate> rates;
  for (const PlayerReview& player : review.players) {
    table.add(record_row(player.name, player.overall, extras));
    if (rates.size() < most_in_chart) rates.push_back({player.name, player.overall.adjusted_mbb});
  }
  document.table(table);
  document.paragraph(fmt::format("The intervals are 95%. {}", words_for(review.luck_removed).sentence));
  document.paragraph(
      "VPIP is the share of hands with chips put in by choice before the flop, and PFR with a raise there. 3-bet is "
      "how often a first raise was raised again. Aggression is the share of bets and raises among later moves, checks "
      "aside. 'Won' is the share of showdowns that were won.");
  if (rates.size() > 1)
    document.chart("win-rates", fmt::format("Win rates {}, with 95% intervals", extras.of_rates()),
                   interval_chart({"mbb a hand"}, rates));
}

void draw_player(Document& document, const PlayerReview& player, Extras extras) {
  Series won{"as played", {{0, 0}}};
  Series adjusted{"without luck", {{0, 0}}};
  for (const WinningsPoint& point : player.winnings) {
    won.points.push_back({static_cast<double>(point.hands), point.won.mean, point.won.ci95});
    adjusted.points.push_back({static_cast<double>(point.hands), point.adjusted.mean, point.adjusted.ci95});
  }
  std::vector lines{won};
  if (extras.adjusted) lines.push_back(adjusted);
  document.chart("winnings", "Winnings of " + player.name + ", with the 95% bands",
                 line_chart({"hands"}, {"big blinds"}, lines));
  std::vector<NamedEstimate> rates;
  for (const auto& [position, record] : player.positions) rates.push_back({position, record.adjusted_mbb});
  document.chart("positions", "Win rate of " + player.name + " by position, " + extras.of_rates(),
                 interval_chart({"mbb a hand"}, rates));
}

void describe_positions(Document& document, const Review& review, Extras extras) {
  for (const PlayerReview& player : std::span(review.players).first(std::min(review.players.size(), most_in_detail))) {
    document.heading(player.name + " by position");
    TextTable table = record_table("position", extras);
    for (const auto& [position, record] : player.positions) table.add(record_row(position, record, extras));
    document.table(table);
    if (&player == &review.players[0]) draw_player(document, player, extras);
  }
  if (review.players.size() > most_in_detail) document.paragraph("--player NAME shows any other player by position.");
}

std::string_view move_word(Action action, const Leak& leak) {
  if (leak.to_call > 0 || action == Action::fold) return action_name(action);
  if (action == Action::call) return "check";
  return leak.board.size() > 0 ? "bet" : "raise";
}

void describe_coaching(Document& document, const Review& review, const std::string& coach, const std::string& replay) {
  document.heading("Where " + coach + " disagrees");
  document.paragraph(fmt::format("Its likeliest action is the one that was played in {} of {} decisions.",
                                 percent(review.agreement.share(), 1), with_commas(review.agreement.chances)));
  if (review.leaks.empty()) return;
  TextTable table{{"place", "hand", "player", "position", "cards", "board", "pot", "to call", "played", "the coach"}};
  for (const Leak& leak : review.leaks) {
    const Action advised = leak.advised.likeliest();
    table.add({std::to_string(leak.place), std::to_string(leak.hand), leak.player, leak.position, to_string(leak.hole),
               to_string(leak.board.cards()), fixed(leak.pot, 1), fixed(leak.to_call, 1),
               std::string(move_word(leak.played, leak)),
               fmt::format("{} ({})", move_word(advised, leak),
                           leak.drawn ? "one draw" : percent(leak.advised[advised], 0))});
  }
  document.table(table);
  document.paragraph(
      "Amounts are in big blinds. A disagreement is a mistake only if the coach is the better player. "
      "A hand's place counts the hands of the file from 1. This tells the story of the first of these:");
  document.commands({fmt::format("{} --place {}", replay, review.leaks[0].place)});
}

}  // namespace

Document describe_review(const Review& review, const std::string& coach, const std::string& replay) {
  const Extras extras{.adjusted = review.luck_removed != LuckRemoved::none, .coached = !coach.empty()};
  Document document;
  document.heading(fmt::format("Review of {} hands", with_commas(review.replayed.hands)));
  describe_skipped(document, review.replayed);
  describe_players(document, review, extras);
  if (review.replayed.rake > 0)
    document.paragraph(
        fmt::format("The winners paid {:.12g} of rake, which these figures leave out.", review.replayed.rake));
  describe_positions(document, review, extras);
  if (extras.coached) describe_coaching(document, review, coach, replay);
  return document;
}

Json review_json(const Review& review, bool coached) {
  Json json{{"hands", review.replayed.hands},
            {"skipped", review.replayed.skipped},
            {"rake", review.replayed.rake},
            {"mismatches", review.replayed.mismatches},
            {"luck_removed", words_for(review.luck_removed).key}};
  json["skipped_by_reason"] = review.replayed.skipped_by_reason;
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
