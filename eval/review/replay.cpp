#include "alphapo/eval/replay.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/review/tidied.h"

namespace alphapo {
namespace {

using RecordedVisitor = std::function<void(const RecordedHand&)>;
using LoggedVisitor = std::function<void(const LoggedHand&)>;

constexpr std::size_t max_names = 1'000'000;
constexpr double total_tolerance = 1e-4;

std::string amounts_text(const RecordedHand& hand, const BySeat<double>& amounts, double unit) {
  std::vector<std::string> texts(hand.names.size());
  for (std::size_t seat = 0; seat < texts.size(); ++seat) texts[seat] = fmt::format("{:.12g}", amounts[seat] * unit);
  return join(texts, "|");
}

std::string describe_mismatch(const RecordedHand& hand) {
  std::vector<std::string> stated;
  if (hand.stated_payoffs) stated.push_back(amounts_text(hand, *hand.stated_payoffs, 1));
  if (hand.stated_winnings) stated.push_back("winnings of " + amounts_text(hand, *hand.stated_winnings, 1));
  return fmt::format("line {}, hand {}: the file says {}, and the rules give {}", hand.line, hand.played.number,
                     join(stated, " with "), amounts_text(hand, hand.played.payoffs, hand.chip));
}

void add_mismatch(ReplayResult& result, std::string text) {
  ++result.mismatches;
  if (result.listed_mismatches.size() < ReplayResult::max_listed) result.listed_mismatches.push_back(std::move(text));
}

void check_totals(ReplayResult& result, const std::map<std::string, double>& stated_totals) {
  for (const auto& [name, stated] : stated_totals) {
    const double due = result.totals[name];
    if (std::abs(stated - due) < total_tolerance) continue;
    add_mismatch(result,
                 fmt::format("SCORE: the file gives {} {}, and the rules give {}", in_quotes(name), stated, due));
    return;  // the others' are the same mistake
  }
}

RecordedVisitor for_two_seats(const LoggedVisitor& on_hand) {
  if (!on_hand) return nullptr;
  return [&on_hand](const RecordedHand& hand) { on_hand(to_logged_hand(hand)); };
}

}  // namespace

ReplayResult replay_hands(const std::string& path, const RecordedVisitor& on_hand, const std::optional<Rules>& rules) {
  ReplayResult result;
  const auto add_hand = [&](const RecordedHand& hand) {
    ++result.hands;
    for (std::size_t seat = 0; seat < hand.names.size(); ++seat)
      result.totals[hand.names[seat]] += hand.played.payoffs[seat] * hand.chip;
    if (result.totals.size() > max_names) fail("{}: more players than the limit of {}", path, with_commas(max_names));
    result.rake += hand.rake * hand.chip;
    if (!hand.agrees) add_mismatch(result, describe_mismatch(hand));
    if (on_hand) on_hand(hand);
  };
  const HistorySummary summary = read_recorded_hands(path, add_hand, rules);

  result.warnings = summary.warnings;
  result.skipped = summary.skipped;
  if (summary.stated_totals) check_totals(result, *summary.stated_totals);
  for (auto& [name, total] : result.totals) total = tidied(total);
  result.rake = tidied(result.rake);
  return result;
}

ReplayResult replay(const std::string& path, const Rules& rules, const LoggedVisitor& on_hand) {
  return replay_hands(path, for_two_seats(on_hand), rules);
}

ReplayResult replay(const std::string& path, const LoggedVisitor& on_hand) {
  return replay_hands(path, for_two_seats(on_hand));
}

}  // namespace alphapo
