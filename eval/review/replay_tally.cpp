#include "alphapo/eval/review/replay_tally.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/review/tidied.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline eval {
namespace {

constexpr std::size_t max_names = 10'000'000;
constexpr double total_tolerance = 1e-4;

std::string amounts_text(const RecordedHand& hand, const BySeat<double>& amounts, double unit) {
  std::vector<std::string> texts(hand.names.size());
  for (std::size_t seat = 0; seat < texts.size(); ++seat)
    texts[seat] = fmt::format("{:.12g}", tidied(amounts[seat] * unit));
  return join(texts, "|");
}

/// What each seat takes out of the pots by the rules, in chips.
BySeat<double> winnings_of(const PlayedHand& hand) {
  const Pots pots(hand.betting);
  BySeat<double> winnings{};
  for (int seat = 0; seat < hand.betting.seats(); ++seat)
    winnings[seat] = hand.payoffs[seat] + hand.betting.committed(seat) - pots.uncalled(seat);
  return winnings;
}

/// Sets payoffs beside payoffs, and winnings beside winnings.
std::string describe_mismatch(const RecordedHand& hand) {
  std::vector<std::string> stated;
  std::vector<std::string> due;
  if (hand.stated_payoffs) {
    stated.push_back(amounts_text(hand, *hand.stated_payoffs, 1));
    due.push_back(amounts_text(hand, hand.played.payoffs, hand.chip));
  }
  if (hand.stated_winnings) {
    stated.push_back("winnings of " + amounts_text(hand, *hand.stated_winnings, 1));
    due.push_back("winnings of " + amounts_text(hand, winnings_of(hand.played), hand.chip));
  }
  return fmt::format("line {}, hand {}: the file says {}, and the rules give {}", hand.line, hand.played.number,
                     join(stated, " with "), join(due, " with "));
}

}  // namespace

void ReplayTally::add(const RecordedHand& hand) {
  ++result_.hands;
  std::unordered_map<std::string, double>& totals = totals_[hand.money];
  for (std::size_t seat = 0; seat < hand.names.size(); ++seat)
    totals[hand.names[seat]] += hand.played.payoffs[seat] * hand.chip;
  if (totals.size() > max_names) fail("{}: more players than the limit of {}", path_, with_commas(max_names));
  result_.rake += hand.rake * hand.chip;
  if (!hand.agrees) add_mismatch(describe_mismatch(hand));
}

ReplayResult ReplayTally::result(HistorySummary summary) && {
  for (const auto& [money, totals] : totals_) {
    const std::string label = totals_.size() > 1 && !money.empty() ? " (" + money + ")" : "";
    for (const auto& [name, total] : totals) result_.totals[name + label] = total;
  }
  result_.warnings = std::move(summary.warnings);
  result_.skipped = summary.skipped;
  result_.skipped_by_reason = std::move(summary.skipped_by_reason);
  result_.refusals = summary.refusals;
  result_.refused = std::move(summary.refused);
  if (summary.stated_totals) check_totals(*summary.stated_totals);
  for (auto& [name, total] : result_.totals) total = tidied(total);
  result_.rake = tidied(result_.rake);
  return std::move(result_);
}

void ReplayTally::add_mismatch(std::string text) {
  ++result_.mismatches;
  if (result_.listed_mismatches.size() < ReplayResult::max_listed) result_.listed_mismatches.push_back(std::move(text));
}

void ReplayTally::check_totals(const std::map<std::string, double>& stated_totals) {
  for (const auto& [name, stated] : stated_totals) {
    const double due = result_.totals[name];
    if (std::abs(stated - due) < total_tolerance) continue;
    add_mismatch(fmt::format("SCORE: the file gives {} {}, and the rules give {}", in_quotes(name), stated, due));
    return;  // the others' are the same mistake
  }
}

}  // namespace alphapo::inline eval
