#include <algorithm>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/data/internal/history_formats.h"

namespace alphapo {
namespace {

constexpr std::string_view version_comment = "# AlphaPo hand history, format version ";

constexpr int history_format_version = 1;

void check_history_version(const LineReader& reader) {
  if (!reader.line().starts_with(version_comment)) return;
  if (parse_integer(reader.line().substr(version_comment.size())).value_or(0) > history_format_version) {
    reader.fail_here("the format version is newer than this program reads; upgrade AlphaPo");
  }
}

}  // namespace

HistorySummary read_hand_history(const std::string& path, const Rules& rules, const HandVisitor& on_hand) {
  rules.validate();
  for (LineReader reader(path); reader.next();) {
    check_history_version(reader);
    const std::string_view line = trim(reader.line());
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with("STATE:") || line.starts_with("SCORE:")) return read_acpc_log(reader, rules, on_hand);
    if (line.starts_with('[') || line.find('=') != std::string_view::npos) return read_phh(reader, on_hand);
    reader.fail_here(
        fmt::format("{} starts neither an ACPC log (STATE:...) nor a PHH hand (variant = ...)", in_quotes(line)));
  }
  fail("{}: the file has no hands", path);
}

struct HandHistoryWriter::State {
  explicit State(const std::string& path) : extension(file_extension(path)), file(path) {}

  std::string extension;
  AtomicFile file;
  std::int64_t hands = 0;
  std::vector<std::pair<std::string, std::int64_t>> totals;  // in the order in which the names came
};

HandHistoryWriter::HandHistoryWriter(const std::string& path, const Rules& rules) {
  const std::string extension = file_extension(path);
  if (extension != ".log" && extension != ".phh" && extension != ".phhs")
    fail("{}: the name must end in .log (ACPC) or .phhs (PHH)", path);
  if (extension != ".log") require_phh_variant(rules);
  state_ = std::make_unique<State>(path);
  state_->file.write(fmt::format("{}{}\n# game {}\n", version_comment, history_format_version, acpc_name(rules.name)));
}

HandHistoryWriter::~HandHistoryWriter() = default;

void HandHistoryWriter::write(const HandRecord& hand, const SeatNames& names) {
  auto& [extension, file, hands, totals] = *state_;
  if (++hands > 1 && extension == ".phh") fail("a .phh file holds one hand; use .phhs for more");
  if (extension == ".phhs") file.write(fmt::format("\n[{}]\n", hands));
  file.write(extension == ".log" ? format_acpc_state(hand, names) : format_phh(hand, names));
  for (int seat = 0; seat < seat_count; ++seat) {
    auto total = std::ranges::find_if(totals, [&](const auto& entry) { return entry.first == names[seat]; });
    if (total == totals.end()) total = totals.emplace(total, names[seat], 0);
    total->second += hand.payoffs[seat];
  }
}

void HandHistoryWriter::finish() {
  if (state_->extension == ".log" && state_->hands > 0) {
    std::vector<std::string> scores, names;
    for (const auto& [name, total] : state_->totals) {
      scores.push_back(std::to_string(total));
      names.push_back(acpc_name(name));
    }
    state_->file.write(fmt::format("SCORE:{}:{}\n", join(scores, "|"), join(names, "|")));
  }
  state_->file.commit();
}

}  // namespace alphapo
