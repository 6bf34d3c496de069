#include <algorithm>

#include <fmt/format.h>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/acpc/log_head.h"
#include "alphapo/data/history/history_formats.h"

namespace alphapo {

HistorySummary read_recorded_hands(const std::string& path, const HandVisitor& on_hand,
                                   const std::optional<Rules>& rules) {
  if (rules) rules->validate();
  LogHead head;
  for (LineReader reader(path, max_hand_bytes); reader.next();) {
    const std::string_view line = trim(reader.line());
    if (line.starts_with('#')) head.add(reader);
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with("STATE:") || line.starts_with("SCORE:")) {
      std::vector<std::string> notes;
      const Rules game = rules ? *rules : head.game(path, notes).value_or(preset_rules("limit"));
      HistorySummary summary = read_acpc_log(reader, game, on_hand);
      summary.warnings.insert(summary.warnings.end(), notes.begin(), notes.end());
      return summary;
    }
    if (line.starts_with('[') || line.find('=') != std::string_view::npos)
      return read_phh(reader, head.max_raises(), on_hand);
    reader.fail_here(
        fmt::format("{} starts neither an ACPC log (STATE:...) nor a PHH hand (variant = ...)", in_quotes(line)));
  }
  fail("{}: the file has no hands", path);
}

LoggedHand to_logged_hand(const RecordedHand& hand) {
  LoggedHand logged{to_record(hand.played), {hand.names[0], hand.names[1]}, std::nullopt, hand.chip, hand.line};
  if (const auto& stated = hand.stated_payoffs) logged.stated_payoffs = {(*stated)[0], (*stated)[1]};
  return logged;
}

HistorySummary read_hand_history(const std::string& path, const Rules& rules,
                                 const std::function<void(const LoggedHand&)>& on_hand) {
  return read_recorded_hands(
      path, [&](const RecordedHand& hand) { on_hand(to_logged_hand(hand)); }, rules);
}

HistorySummary read_hand_history(const std::string& path, const std::function<void(const LoggedHand&)>& on_hand) {
  return read_recorded_hands(path, [&](const RecordedHand& hand) { on_hand(to_logged_hand(hand)); });
}

void data::require_names(const PlayedHand& hand, std::span<const std::string> names) {
  if (std::ssize(names) != hand.betting.seats())
    fail("a hand of {} seats needs as many names, not {}", hand.betting.seats(), names.size());
}

struct HandHistoryWriter::State {
  explicit State(const std::string& path) : extension(file_extension(path)), file(path) {}

  std::string extension;
  AtomicFile file;
  std::int64_t hands = 0;
  std::vector<std::pair<std::string, double>> totals;  // in the order in which the names came
};

HandHistoryWriter::HandHistoryWriter(const std::string& path, const Rules& rules) {
  const std::string extension = file_extension(path);
  if (extension != ".log" && extension != ".phh" && extension != ".phhs")
    fail("{}: the name must end in .log (ACPC) or .phhs (PHH)", path);
  if (extension != ".log") require_phh_variant(rules);
  state_ = std::make_unique<State>(path);
  state_->file.write(LogHead::format(rules, extension == ".log"));
}

HandHistoryWriter::~HandHistoryWriter() = default;

void HandHistoryWriter::write(const HandRecord& hand, const SeatNames& names) { write(to_played_hand(hand), names); }

void HandHistoryWriter::write(const PlayedHand& hand, std::span<const std::string> names) {
  require_names(hand, names);
  auto& [extension, file, hands, totals] = *state_;
  if (hands > 0 && extension == ".phh") fail("a .phh file holds one hand; use .phhs for more");
  std::string text = extension == ".phhs" ? fmt::format("\n[{}]\n", hands + 1) : "";
  text += extension == ".log" ? format_acpc_state(hand, names) : format_phh(hand, names);
  if (text.size() >= max_hand_bytes) {
    fail("hand {} takes {} bytes, and a hand history cannot hold more than {} for one hand", hand.number,
         with_commas(std::ssize(text)), with_commas(max_hand_bytes));
  }
  file.write(text);
  ++hands;
  for (int seat = 0; seat < hand.betting.seats(); ++seat) {
    auto total = std::ranges::find_if(totals, [&](const auto& entry) { return entry.first == names[seat]; });
    if (total == totals.end()) total = totals.emplace(total, names[seat], 0);
    total->second += hand.payoffs[seat];
  }
}

void HandHistoryWriter::finish() {
  if (state_->extension == ".log" && state_->hands > 0) {
    std::vector<std::string> scores, names;
    for (const auto& [name, total] : state_->totals) {
      scores.push_back(fmt::to_string(total));
      names.push_back(acpc_name(name));
    }
    state_->file.write(fmt::format("SCORE:{}:{}\n", join(scores, "|"), join(names, "|")));
  }
  state_->file.commit();
}

}  // namespace alphapo
