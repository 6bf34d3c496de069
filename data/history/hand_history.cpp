#include <algorithm>

#include <fmt/format.h>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/acpc/log_head.h"
#include "alphapo/data/history/history_files.h"
#include "alphapo/data/history/history_formats.h"
#include "alphapo/data/sites/site_file.h"
#include "alphapo/poker/pots.h"

namespace alphapo {

namespace {

constexpr std::string_view known_formats =
    "the formats that can be read are those of PokerStars, GGPoker, Ignition and Bovada, Open Hand History, PHH and "
    "ACPC "
    "logs";

/// A title, or the head of an e-mail, may stand above a site's first hand.
constexpr int most_lines_above_hands = 30;

bool starts_phh(std::string_view line) {
  const std::string_view key = trim(line.substr(0, line.find('=')));
  const bool is_assignment =
      !key.empty() && key.size() < line.size() && key.find_first_of(" <") == std::string_view::npos;
  return line.starts_with('[') || is_assignment;
}

HistorySummary read_one_file(LineReader& reader, const std::optional<Rules>& rules, SeenHands& seen,
                             const HandVisitor& on_hand) {
  LogHead head;
  std::string complaint;
  for (int unknown_lines = 0; unknown_lines <= most_lines_above_hands && reader.next();) {
    const std::string_view line = trim(reader.line());
    if (line.starts_with('#')) head.add(reader);
    if (line.empty() || line.starts_with('#')) continue;
    if (const SiteFormat* const format = site_format_of(line)) return read_site_file(reader, *format, seen, on_hand);
    if (unknown_lines == 0 && (line.starts_with("STATE:") || line.starts_with("SCORE:"))) {
      std::vector<std::string> notes;
      const Rules game = rules ? *rules : head.game(reader.path(), notes).value_or(preset_rules("limit"));
      HistorySummary summary = read_acpc_log(reader, game, on_hand);
      summary.warnings.insert(summary.warnings.end(), notes.begin(), notes.end());
      return summary;
    }
    if (unknown_lines == 0 && starts_phh(line)) return read_phh(reader, head.max_raises(), on_hand);
    if (unknown_lines++ == 0)
      complaint =
          fmt::format("{}:{}: {} starts no hand; {}", reader.path(), reader.number(), in_quotes(line), known_formats);
  }
  throw Error(complaint.empty() ? reader.path() + ": the file has no hands" : complaint);
}

void add_summary(HistorySummary& all, HistorySummary more) {
  if (more.stated_totals && !all.stated_totals) all.stated_totals.emplace();
  for (const auto& [name, total] : more.stated_totals.value_or(std::map<std::string, double>()))
    (*all.stated_totals)[name] += total;
  all.warnings.insert(all.warnings.end(), more.warnings.begin(), more.warnings.end());
  all.skipped += more.skipped;
  for (const auto& [reason, hands] : more.skipped_by_reason) all.skipped_by_reason[reason] += hands;
  all.refusals += more.refusals;
  more.refused.resize(std::min(more.refused.size(), HistorySummary::max_refused_listed - all.refused.size()));
  all.refused.insert(all.refused.end(), more.refused.begin(), more.refused.end());
  all.skipped_hidden_all_in = all.skipped_hidden_all_in || more.skipped_hidden_all_in;
}

}  // namespace

HistorySummary read_hand_histories(const std::vector<std::string>& paths, const HandVisitor& on_hand,
                                   const std::optional<Rules>& rules) {
  constexpr std::size_t most_warnings = 100;
  if (rules) rules->validate();
  HistorySummary all;
  SeenHands seen;
  int files = 0;
  int files_with_totals = 0;
  std::string first_complaint;
  const auto read_file = [&](LineReader& reader, bool is_named) {
    bool has_hands = false;
    const HandVisitor pass_on = [&](const RecordedHand& hand) {
      has_hands = true;
      on_hand(hand);
    };
    try {
      HistorySummary summary = read_one_file(reader, rules, seen, pass_on);
      ++files;
      files_with_totals += summary.stated_totals ? 1 : 0;
      add_summary(all, std::move(summary));
    } catch (const Interrupted&) {
      throw;
    } catch (const Error& error) {
      if (is_named || has_hands) throw;
      // Sites keep summaries and notes beside their histories.
      if (first_complaint.empty()) first_complaint = error.what();
      all.warnings.push_back(std::string("passed over ") + error.what());
    }
  };
  for (auto path = paths.begin(); path != paths.end(); ++path) {
    const auto is_it = [&](const std::string& earlier) { return same_file(earlier, *path); };
    if (std::none_of(paths.begin(), path, is_it)) for_each_history_file(*path, read_file);
  }

  if (files == 0)
    fail("{} holds no hand history{}", join(paths, ", "), first_complaint.empty() ? "" : ": " + first_complaint);
  if (files_with_totals < files) all.stated_totals.reset();
  if (const std::size_t count = all.warnings.size(); count > most_warnings && files > 1) {
    all.warnings.resize(most_warnings);
    all.warnings.push_back(fmt::format("and {} more like these", count - most_warnings));
  }
  return all;
}

HistorySummary read_recorded_hands(const std::string& path, const HandVisitor& on_hand,
                                   const std::optional<Rules>& rules) {
  return read_hand_histories({path}, on_hand, rules);
}

double RecordedHand::net(int seat) const {
  if (stated_net) return (*stated_net)[seat];
  if (rake == 0) return played.payoffs[seat] * chip;
  const Pots pots(played.betting);
  double in_pots = 0;
  for (const Pot& pot : pots.pots()) in_pots += pot.chips;
  const double winnings = played.payoffs[seat] + played.betting.committed(seat) - pots.uncalled(seat);
  return (played.payoffs[seat] - rake * winnings / in_pots) * chip;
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
