#include <algorithm>

#include <fmt/ranges.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/acpc/acpc_cards.h"
#include "alphapo/data/results/reading_log.h"
#include "alphapo/data/results/stated_results.h"

namespace alphapo::inline data {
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

RecordedHand parse_state(const std::vector<std::string_view>& fields, const std::shared_ptr<const Rules>& rules) {
  if (fields.size() != 6 || fields[0] != "STATE")
    fail("expected STATE:hand:betting:cards:payoffs:names or SCORE:totals:names");
  const auto scores = parse_scores(fields[4], fields[5]);
  if (std::ssize(scores) != rules->seats()) {
    fail("this hand has {} players, and {} has {} seats; name the log's game with --game", scores.size(), rules->name,
         rules->seats());
  }
  const Betting betting(rules, fields[2]);
  if (!betting.finished()) fail("the betting '{}' does not end a hand of {}", betting.history(), rules->name);

  RecordedHand hand{{parse_hand_number(fields[1]), parse_acpc_cards(fields[3], betting), betting}};
  BySeat<double>& stated = hand.stated_payoffs.emplace();
  for (int seat = 0; seat < betting.seats(); ++seat) {
    if (betting.showdown() && betting.is_in(seat) && hand.played.cards.holes[seat].size() == 0)
      fail("a showdown needs the cards of every player in it");
    hand.names.push_back(scores[seat].first);
    stated[seat] = scores[seat].second;
  }
  settle_and_compare(hand, Claims(hand), RakeTaken::none);
  return hand;
}

class AcpcLogParser {
 public:
  AcpcLogParser(LineReader& reader, const Rules& rules, const HandVisitor& on_hand)
      : reader_(reader), rules_(std::make_shared<const Rules>(rules)), log_(reader.path(), on_hand) {}

  HistorySummary read() && {
    do {
      const std::string_view line = trim(reader_.line());
      if (!line.empty() && !line.starts_with('#')) take(split(line, ":"));
    } while (reader_.next());

    HistorySummary summary = std::move(log_).summary();
    // The totals would cover neither the hands after the last SCORE, nor those that were left out.
    if (!open_ && summary.skipped == 0) summary.stated_totals = std::move(totals_);
    if (cut_line_) {
      summary.warnings.push_back(
          fmt::format("{}:{}: the last line is cut off, and was left out", reader_.path(), *cut_line_));
    } else if (open_) {
      summary.warnings.push_back(reader_.path() + ": there is no closing SCORE line, so the log may be cut off");
    }
    return summary;
  }

 private:
  void take(const std::vector<std::string_view>& fields) {
    HandReading reading;
    try {
      if (fields[0] == "SCORE" && fields.size() == 3) return add_scores(fields);
      RecordedHand hand = parse_state(fields, rules_);
      require_whole(hand.names.back());
      last_names_ = hand.names;
      open_ = true;
      reading.hand = std::move(hand);
    } catch (const Error& error) {
      if (!reader_.complete()) {
        cut_line_ = reader_.number();
        return;
      }
      reading = HandReading::unreadable(error.what());
    }
    log_.add(std::move(reading), reader_.number());
  }

  /// A line cut inside its last name still parses, so that name must be one seen before.
  void require_whole(const std::string& last_name) const {
    if (!reader_.complete() && !last_names_.empty() && std::ranges::count(last_names_, last_name) == 0) fail("cut off");
  }

  void add_scores(const std::vector<std::string_view>& fields) {
    const auto scores = parse_scores(fields[1], fields[2]);
    require_whole(scores.back().first);
    if (!totals_) totals_.emplace();
    for (const auto& [name, score] : scores) (*totals_)[name] += score;
    open_ = false;
  }

  LineReader& reader_;
  std::shared_ptr<const Rules> rules_;
  ReadingLog log_;
  std::optional<std::map<std::string, double>> totals_;
  std::optional<std::int64_t> cut_line_;
  std::vector<std::string> last_names_;
  bool open_ = false;
};

}  // namespace

HistorySummary read_acpc_log(LineReader& reader, const Rules& rules, const HandVisitor& on_hand) {
  return AcpcLogParser(reader, rules, on_hand).read();
}

std::string acpc_name(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c == ':' || c == '|' || static_cast<unsigned char>(c) <= ' '; }, '_');
  return name.empty() ? "_" : printable(name);
}

std::string format_acpc_state(const PlayedHand& hand, std::span<const std::string> names) {
  std::vector<std::string> plain_names;
  for (const std::string& name : names) plain_names.push_back(acpc_name(name));
  return fmt::format("STATE:{}:{}:{}:{}:{}\n", hand.number, hand.betting.history(),
                     format_acpc_cards(hand.cards, hand.betting),
                     fmt::join(std::span(hand.payoffs).first(names.size()), "|"), fmt::join(plain_names, "|"));
}

}  // namespace alphapo::inline data
