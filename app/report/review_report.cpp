#include "alphapo/app/report/review_report.h"

#include <fmt/format.h>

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
                                       {"showdowns_won", "won there", &Record::showdowns_won}}};

struct Comparison {
  const char* key;
  const char* title;
  ComparedHabit Record::*habit;
};

constexpr std::array<Comparison, 3> comparisons{{{"opens", "raises first in", &Record::opens},
                                                 {"calls_open", "calls a raise", &Record::calls_open},
                                                 {"raises_open", "3-bets it", &Record::raises_open}}};

Json rate_json(const Estimate& mbb) { return {{"mbb_per_hand", mbb.mean}, {"ci95", mbb.ci95}}; }

void add_record(Json& json, const Record& record, bool coached) {
  json["hands"] = record.hands;
  json["chips"] = record.chips;
  json["mbb_per_hand"] = record.mbb.mean;
  json["ci95"] = record.mbb.ci95;
  json["adjusted"] = rate_json(record.adjusted_mbb);
  json["net"] = record.net;
  json["after_rake"] = rate_json(record.net_mbb);
  json["after_rake"]["adjusted"] = rate_json(record.adjusted_net_mbb);
  for (const Comparison& comparison : comparisons) {
    const ComparedHabit& habit = record.*comparison.habit;
    json[comparison.key] = {
        {"chances", habit.own.chances}, {"share", habit.own.share()}, {"solved", habit.solved_share()}};
  }
  for (const Habit& habit : habits) json[habit.key] = (record.*habit.frequency).share();
  if (!coached) return;
  json["decisions"] = record.agreement.chances;
  json["agreement"] = record.agreement.share();
}

/// The figures that only some reviews have.
struct Extras {
  bool adjusted = false;
  bool coached = false;
  bool has_several_moneys = false;

  const char* of_rates() const { return adjusted ? "without luck" : "as played"; }
  std::string name_of(const PlayerReview& player) const {
    return has_several_moneys && !player.money.empty() ? fmt::format("{} ({})", player.name, player.money)
                                                       : player.name;
  }
};

TextTable record_table(const std::string& first_title, Extras extras) {
  TextTable table{{first_title, "hands", "won", "mbb a hand"}};
  if (extras.adjusted) table.header.emplace_back("without luck");
  for (const Habit& habit : habits) table.header.emplace_back(habit.title);
  if (extras.coached) table.header.emplace_back("agrees");
  return table;
}

std::vector<std::string> record_row(const std::string& name, const Record& record, Extras extras) {
  std::vector<std::string> row{name, with_commas(record.hands), fmt::format("{:+.12g}", record.net),
                               with_interval(record.net_mbb, 0)};
  if (extras.adjusted) row.push_back(with_interval(record.adjusted_net_mbb, 0));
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
    table.add(record_row(extras.name_of(player), player.overall, extras));
    if (rates.size() < most_in_chart) rates.push_back({extras.name_of(player), player.overall.adjusted_net_mbb});
  }
  document.table(table);
  document.paragraph(fmt::format("The intervals are 95%. {}", words_for(review.luck_removed).sentence));
  document.paragraph(
      "VPIP is the share of hands with chips put in by choice before the flop, and PFR with a raise there. 3-bet is "
      "how often a first raise was raised again. Aggression is the share of bets and raises among later moves, checks "
      "aside. 'Won there' is the share of showdowns that were won.");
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
  for (const auto& [position, record] : player.positions) rates.push_back({position, record.adjusted_net_mbb});
  document.chart("positions", "Win rate of " + player.name + " by position, " + extras.of_rates(),
                 interval_chart({"mbb a hand"}, rates));
}

void compare_with_ranges(Document& document, const PlayerReview& player) {
  TextTable table{{"position"}};
  for (const Comparison& comparison : comparisons)
    table.header.insert(table.header.end(), {comparison.title, "solved"});
  for (const auto& [position, record] : player.positions) {
    if (record.opens.own.chances + record.calls_open.own.chances == 0) continue;
    std::vector<std::string> row{position};
    for (const Comparison& comparison : comparisons) {
      const Frequency& own = (record.*comparison.habit).own;
      row.push_back(own.chances == 0 ? "" : fmt::format("{} of {}", percent(own.share(), 1), with_commas(own.chances)));
      row.push_back(own.chances == 0 ? "" : percent((record.*comparison.habit).solved_share(), 1));
    }
    table.add(std::move(row));
  }
  if (table.rows.empty()) return;
  document.table(table);
  document.paragraph(
      "'Solved' is what 'alphapo ranges' does in the same situations, at its nearest depth, without rake or antes.");
}

void describe_positions(Document& document, const Review& review, Extras extras) {
  for (const PlayerReview& player : std::span(review.players).first(std::min(review.players.size(), most_in_detail))) {
    if (player.positions.empty()) continue;
    document.heading(extras.name_of(player) + " by position");
    TextTable table = record_table("position", extras);
    for (const auto& [position, record] : player.positions) table.add(record_row(position, record, extras));
    document.table(table);
    if (&player != &review.players[0]) continue;
    compare_with_ranges(document, player);
    draw_player(document, player, extras);
  }
  if (review.players.size() > most_in_detail) document.paragraph("--player NAME shows any other player by position.");
}

}  // namespace

Document describe_review(const Review& review, const ReviewWords& words) {
  const auto has_other_money = [&](const PlayerReview& player) { return player.money != review.players[0].money; };
  const Extras extras{.adjusted = review.luck_removed != LuckRemoved::none,
                      .coached = !words.coach.empty(),
                      .has_several_moneys = std::ranges::any_of(review.players, has_other_money)};
  Document document;
  document.heading(fmt::format("Review of {} hands", with_commas(review.replayed.hands)));
  describe_skipped(document, review.replayed);
  describe_players(document, review, extras);
  if (review.replayed.rake > 0)
    document.paragraph(fmt::format("The winners paid {:.12g} of rake and fees, and these figures are after that.",
                                   review.replayed.rake));
  if (review.hero && review.players.size() == 1)
    document.paragraph("--player NAME reviews another player, and --everyone all of them.");
  describe_positions(document, review, extras);
  if (extras.coached) describe_leaks(document, review, words);
  return document;
}

Json review_json(const Review& review, const ReviewWords& words) {
  const bool coached = !words.coach.empty();
  Json json{{"hands", review.replayed.hands},
            {"skipped", review.replayed.skipped},
            {"rake", review.replayed.rake},
            {"mismatches", review.replayed.mismatches},
            {"luck_removed", words_for(review.luck_removed).key}};
  json["hero"] = review.hero ? Json(*review.hero) : Json();
  json["skipped_by_reason"] = review.replayed.skipped_by_reason;
  for (const PlayerReview& player : review.players) {
    Json entry{{"name", player.name}, {"money", player.money.empty() ? Json() : Json(player.money)}};
    entry["positions"] = Json::array();
    add_record(entry, player.overall, coached);
    for (const auto& [position, record] : player.positions)
      add_record(entry["positions"].emplace_back(Json{{"position", position}}), record, coached);
    json["players"].push_back(std::move(entry));
  }
  if (coached) add_leaks_json(json, review, words);
  return json;
}

}  // namespace alphapo::app
