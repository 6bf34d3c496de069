#include "alphapo/data/results/reading_log.h"

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"

namespace alphapo::inline data {

void ReadingLog::add(HandReading reading, std::int64_t line) {
  ++hands_;
  if (!reading.hand) return leave_out(std::move(reading), line);
  for (const std::string_view text : reading.remarks) remark(std::string(text), line);
  reading.hand->file = path_;
  reading.hand->line = line;
  reading.hand->place = hands_;
  on_hand_(*reading.hand);
}

HistorySummary ReadingLog::summary() && {
  for (const auto& [text, remark] : remarks_) {
    const std::string fault = remark.first_fault.empty() ? "" : ": " + remark.first_fault;
    summary_.warnings.push_back(fmt::format("{}:{}: {}{} ({} hand(s), of which this is the first)", path_,
                                            remark.first_line, text, fault, with_commas(remark.hands)));
  }
  return std::move(summary_);
}

void ReadingLog::leave_out(HandReading reading, std::int64_t line) {
  constexpr std::size_t max_reasons = 100;  // a reason may quote the file
  std::string& reason = reading.why_skipped;
  const bool is_refused = !reading.fault.empty();
  if (!is_refused && summary_.skipped_by_reason.size() >= max_reasons && !summary_.skipped_by_reason.contains(reason))
    reason = "of yet other reasons";
  ++summary_.skipped;
  ++summary_.skipped_by_reason[reason];
  summary_.skipped_hidden_all_in = summary_.skipped_hidden_all_in || reading.hides_all_in;
  remark("skipped, because " + reason, line, reading.fault);
  if (!is_refused) return;

  ++summary_.refusals;
  if (summary_.refused.size() < HistorySummary::max_refused_listed)
    summary_.refused.push_back({path_, line, hands_, std::move(reading.fault)});
}

void ReadingLog::remark(std::string text, std::int64_t line, std::string fault) {
  ++remarks_.try_emplace(std::move(text), Remark{line, std::move(fault)}).first->second.hands;
}

}  // namespace alphapo::inline data
