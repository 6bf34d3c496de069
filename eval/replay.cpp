#include "alphapo/eval/replay.h"

#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo {
namespace {

using HandVisitor = std::function<void(const LoggedHand&)>;

ReplayResult recompute(const std::string& path, const std::optional<Rules>& rules, const HandVisitor& on_hand) {
  constexpr std::size_t max_names = 1'000'000;
  const auto differ = [](double a, double b) { return !(std::abs(a - b) < 1e-4); };
  ReplayResult result;
  const auto mismatch = [&](std::string text) {
    if (result.mismatches++ < static_cast<std::int64_t>(ReplayResult::max_listed))
      result.listed_mismatches.push_back(std::move(text));
  };
  const HandVisitor check = [&](const LoggedHand& hand) {
    ++result.hands;
    const std::array<double, seat_count> due{hand.record.payoffs[0] * hand.chip, hand.record.payoffs[1] * hand.chip};
    for (int seat = 0; seat < seat_count; ++seat) result.totals[hand.names[seat]] += due[seat];
    if (result.totals.size() > max_names) fail("{}: more players than the limit of {}", path, with_commas(max_names));
    if (const auto& stated = hand.stated_payoffs;
        stated && (differ((*stated)[0], due[0]) || differ((*stated)[1], due[1]))) {
      mismatch(fmt::format("line {}, hand {}: the file says {:g}|{:g}, and the rules give {:g}|{:g}", hand.line,
                           hand.record.number, (*stated)[0], (*stated)[1], due[0], due[1]));
    }
    if (on_hand) on_hand(hand);
  };
  const HistorySummary summary = rules ? read_hand_history(path, *rules, check) : read_hand_history(path, check);
  result.warnings = summary.warnings;
  for (const auto& [name, stated] : summary.stated_totals.value_or(std::map<std::string, double>())) {
    if (!differ(stated, result.totals[name])) continue;
    mismatch(fmt::format("SCORE: the file gives {} {}, and the rules give {}", in_quotes(name), stated,
                         result.totals[name]));
    break;  // the other side's is the same mistake
  }
  return result;
}

}  // namespace

ReplayResult replay(const std::string& path, const Rules& rules, const HandVisitor& on_hand) {
  return recompute(path, rules, on_hand);
}

ReplayResult replay(const std::string& path, const HandVisitor& on_hand) {
  return recompute(path, std::nullopt, on_hand);
}

}  // namespace alphapo
