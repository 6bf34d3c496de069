#include <algorithm>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/internal/acpc_cards.h"
#include "alphapo/data/internal/history_formats.h"

namespace alphapo {
namespace {

std::vector<std::pair<std::string, double>> parse_scores(std::string_view scores_text, std::string_view names_text) {
  const std::vector<std::string_view> scores = split(scores_text, "|"), names = split(names_text, "|");
  if (scores.size() != names.size()) fail("{} payoffs do not fit {} names", scores.size(), names.size());
  std::vector<std::pair<std::string, double>> pairs;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const std::optional<double> score = parse_number(scores[i]);
    if (!score) fail("the payoff {} is not a number", in_quotes(scores[i]));
    if (trim(names[i]).empty()) fail("a player has no name");
    pairs.emplace_back(trim(names[i]), *score);
  }
  return pairs;
}

LoggedHand parse_state(const std::vector<std::string_view>& fields, const Rules& rules) {
  if (fields.size() != 6 || fields[0] != "STATE")
    fail("expected STATE:hand:betting:cards:payoffs:names or SCORE:totals:names");
  if (fields[2].find_first_of("0123456789") != std::string_view::npos)
    fail("this is a no-limit hand, and only limit betting is supported");
  const auto scores = parse_scores(fields[4], fields[5]);
  if (scores.size() != seat_count)
    fail("this hand has {} players, and only heads-up hands are supported", scores.size());
  const Betting betting(rules, fields[2]);
  if (!betting.finished()) fail("the betting '{}' does not end a hand of {}", betting.history(), rules.name);
  const Deal deal = parse_acpc_cards(fields[3], betting);
  if (betting.showdown() && (deal.holes[0].size() == 0 || deal.holes[1].size() == 0))
    fail("a showdown needs both players' cards");
  return {{parse_hand_number(fields[1]), deal, betting, settle(betting, deal)},
          {scores[0].first, scores[1].first},
          {{scores[0].second, scores[1].second}}};
}

class AcpcLogParser {
 public:
  AcpcLogParser(LineReader& reader, const Rules& rules) : reader_(reader), rules_(rules) {}

  HistorySummary read(const HandVisitor& on_hand) {
    do {
      const std::string_view line = trim(reader_.line());
      if (line.empty() || line.starts_with('#')) continue;
      std::optional<LoggedHand> hand;
      try {
        hand = parse(split(line, ":"));
      } catch (const Error& error) {
        if (reader_.complete()) reader_.fail_here(error.what());
        summary_.warnings.push_back(
            fmt::format("{}:{}: the last line is cut off, and was left out", reader_.path(), reader_.number()));
      }
      if (hand) on_hand(*hand);
    } while (reader_.next());
    if (open_) summary_.stated_totals.reset();  // they would not cover the hands after the last SCORE
    if (open_ && summary_.warnings.empty())
      summary_.warnings.push_back(reader_.path() + ": there is no closing SCORE line, so the log may be cut off");
    return summary_;
  }

 private:
  /// A line cut inside its last name still parses, so that name must be one seen before.
  void require_whole(const std::string& last_name) const {
    if (!reader_.complete() && !last_names_[0].empty() && std::ranges::count(last_names_, last_name) == 0)
      fail("cut off");
  }

  std::optional<LoggedHand> parse(const std::vector<std::string_view>& fields) {
    if (fields[0] == "SCORE" && fields.size() == 3) {
      const auto scores = parse_scores(fields[1], fields[2]);
      require_whole(scores.back().first);
      if (!summary_.stated_totals) summary_.stated_totals.emplace();
      for (const auto& [name, score] : scores) (*summary_.stated_totals)[name] += score;
      open_ = false;
      return std::nullopt;
    }
    LoggedHand hand = parse_state(fields, rules_);
    require_whole(hand.names[1]);
    hand.line = reader_.number();
    last_names_ = hand.names;
    open_ = true;
    return hand;
  }

  LineReader& reader_;
  const Rules& rules_;
  HistorySummary summary_;
  SeatNames last_names_;
  bool open_ = false;
};

}  // namespace

HistorySummary read_acpc_log(LineReader& reader, const Rules& rules, const HandVisitor& on_hand) {
  return AcpcLogParser(reader, rules).read(on_hand);
}

std::string acpc_name(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c == ':' || c == '|' || static_cast<unsigned char>(c) <= ' '; }, '_');
  return name.empty() ? "_" : name;
}

std::string format_acpc_state(const HandRecord& hand, const SeatNames& names) {
  return fmt::format("STATE:{}:{}:{}:{}|{}:{}|{}\n", hand.number, hand.betting.history(),
                     format_acpc_cards(hand.deal, hand.betting), hand.payoffs[0], hand.payoffs[1], acpc_name(names[0]),
                     acpc_name(names[1]));
}

}  // namespace alphapo
