#include "alphapo/app/report/quiz_report.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/command_lines.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

std::string words_of_table(const TableSetup& table) {
  std::string words = "--game " + table.game;
  if (table.seats != seat_count) words += fmt::format(" --seats {}", table.seats);
  if (!table.stacks.empty())
    words += fmt::format(" --{} {}", table.stacks.size() == 1 ? "stack" : "stacks", fmt::join(table.stacks, ","));
  if (table.ante != 0) words += fmt::format(" --ante {}", table.ante);
  return words;
}

std::string command_of_miss(const QuizTaker& taker, const QuizMiss& miss) {
  const QuizRow& row = miss.row;
  std::string words = words_of_table(row.table) + taker.bot_words;
  if (miss.seed) words += fmt::format(" --seed {}", *miss.seed);
  // Without a history, `decide` lets the opponent go first in the paper's game.
  if (row.betting.history().empty() && row.betting.rules().is_continue_or_fold()) words += " --history ''";
  return decide_command_line(taker.bot, words, row.hole, row.board, row.betting.history());
}

Advice advice_of_miss(const QuizMiss& miss) { return {.mix = miss.mix, .sizes = miss.sizes}; }

void describe_quiz_scores(Document& document, const QuizResult& result) {
  TextTable table{{"street", "rows", "right", "accuracy"}};
  std::vector<NamedEstimate> percentages;
  const auto add = [&](std::string_view name, const QuizScore& score) {
    if (score.rows == 0) return;
    table.add({std::string(name), with_commas(score.rows), with_commas(score.right),
               percent_with_interval(score.accuracy(), 1)});
    percentages.push_back({std::string(name), score.accuracy().scaled(100)});
  };
  for (int street = 0; street < max_streets; ++street) add(street_name(street), result.by_street[street]);
  add("all", result.total);
  document.table(table);
  document.paragraph("The intervals are 95%, and take each row as an independent sample of such decisions.");
  if (result.drawn) {
    document.paragraph(
        "This bot draws its own moves, so each answer is one sample of its play, and not its chances. "
        "Another run may score otherwise.");
  }
  document.chart("quiz", "Right answers, with 95% intervals", interval_chart({"percent of rows", 0, 100}, percentages));
}

/// Such as "The first 20 of 2,510 misses".
std::string listing_title(std::size_t listed, std::int64_t count, std::string_view one, std::string_view several) {
  std::string all = fmt::format("{} {}", with_commas(count), count == 1 ? one : several);
  if (listed == 0 || static_cast<std::int64_t>(listed) == count) return all;
  return fmt::format("The first {} of {}", with_commas(static_cast<std::int64_t>(listed)), all);
}

void describe_quiz_misses(Document& document, const QuizTaker& taker, const QuizResult& result, std::size_t most) {
  if (result.misses.empty()) return;
  const std::size_t listed = std::min(most, result.misses.size());
  document.heading(listing_title(listed, std::ssize(result.misses), "miss", "misses"));
  for (const QuizMiss& miss : std::span(result.misses).first(listed)) {
    const QuizRow& row = miss.row;
    std::string text = fmt::format("Line {}: the answer is '{}'. The bot {}: {}.", row.line, to_string(row.answer),
                                   result.drawn ? "drew" : "plays", choices_text(advice_of_miss(miss), row.betting));
    for (const QuizNote& note : row.notes) text += fmt::format(" [{}: {}]", note.column, note.text);
    document.paragraph(text);
    document.commands({command_of_miss(taker, miss)});
  }
}

void describe_unscored(Document& document, const UnscoredRows& rows, std::string_view kind, std::size_t most) {
  if (rows.count == 0) return;
  const std::size_t listed = std::min(most, rows.named.size());
  document.heading(listing_title(listed, rows.count, "row", "rows") + " left out " + std::string(kind));
  TextTable table{{"line", "reason"}};
  for (const RefusedQuizRow& row : std::span(rows.named).first(listed))
    table.add({std::to_string(row.line), row.reason});
  if (listed > 0) document.table(table);
}

void add_quiz_score(Json& json, const QuizScore& score) {
  json["rows"] = score.rows;
  json["right"] = score.right;
  json["accuracy"] = score.accuracy().mean;
  json["ci95"] = score.accuracy().ci95;
}

Json quiz_miss_json(const QuizTaker& taker, const QuizMiss& miss) {
  const QuizRow& row = miss.row;
  Json json;
  json["line"] = row.line;
  json["game"] = row.table.game;
  json["seats"] = row.table.seats;
  json["street"] = street_name(row.betting.street());
  json["hole"] = to_string(row.hole);
  json["board"] = to_string(row.board.cards());
  json["history"] = row.betting.history();
  json["answer"] = to_string(row.answer);
  json["actions"] = mix_json(miss.mix);
  add_raises(json, advice_of_miss(miss), row.betting);
  json["notes"] = Json::object();
  for (const QuizNote& note : row.notes) json["notes"][note.column] = note.text;
  json["command"] = command_of_miss(taker, miss);
  return json;
}

Json unscored_json(const UnscoredRows& rows) {
  Json json = Json::array();
  for (const RefusedQuizRow& row : rows.named) {
    Json& entry = json.emplace_back();
    entry["line"] = row.line;
    entry["reason"] = row.reason;
  }
  return json;
}

}  // namespace

Document describe_quiz(const QuizTaker& taker, const QuizResult& result, std::size_t most_listed) {
  Document document;
  document.heading(fmt::format("{} on {}: {} of {} right", taker.bot, taker.file, with_commas(result.total.right),
                               with_commas(result.total.rows)));
  if (result.failure) document.paragraph("The quiz ended early, so this covers only the start of the file.");
  describe_quiz_scores(document, result);
  describe_unscored(document, result.illegal, "as not legal", most_listed);
  describe_unscored(document, result.unplayed, "because the bot does not play the game", most_listed);
  describe_quiz_misses(document, taker, result, most_listed);
  return document;
}

Json quiz_json(const QuizTaker& taker, const QuizResult& result) {
  Json json;
  json["bot"] = taker.bot;
  add_quiz_score(json, result.total);
  json["sampled"] = result.drawn;
  json["by_street"] = Json::array();
  for (int street = 0; street < max_streets; ++street) {
    if (result.by_street[street].rows == 0) continue;
    Json& entry = json["by_street"].emplace_back();
    entry["name"] = street_name(street);
    add_quiz_score(entry, result.by_street[street]);
  }
  json["illegal"] = result.illegal.count;
  json["illegal_rows"] = unscored_json(result.illegal);
  json["unplayed"] = result.unplayed.count;
  json["unplayed_rows"] = unscored_json(result.unplayed);
  json["failure"] = result.failure ? Json(*result.failure) : Json();
  Json& misses = json["misses"] = Json::array();
  for (const QuizMiss& miss : result.misses) misses.push_back(quiz_miss_json(taker, miss));
  return json;
}

}  // namespace alphapo::app
