#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/data/phh/phh_hand.h"
#include "alphapo/data/phh/toml_sections.h"
#include "alphapo/data/results/reading_log.h"

namespace alphapo::inline data {
namespace {

class PhhFile {
 public:
  PhhFile(LineReader& reader, const std::vector<int>& max_raises, const HandVisitor& on_hand)
      : path_(reader.path()), max_raises_(max_raises), sections_(reader), log_(path_, on_hand) {}

  HistorySummary read() && {
    while (const std::optional<TomlSection> section = sections_.next()) {
      if (section->fault.empty()) {
        visit(section->table, *section, /*is_root=*/true);
      } else if (section->is_unfinished) {
        leave_out_incomplete(*section, section->fault);
      } else {
        log_.add(HandReading::unreadable(section->fault), section->line);
      }
    }
    if (log_.hands() == 0) fail("{}: the file has no hands: no table has a variant or actions", path_);
    HistorySummary summary = std::move(log_).summary();
    if (cut_line_)
      summary.warnings.push_back(fmt::format("{}:{}: the last hand is cut off, and was left out", path_, *cut_line_));
    return summary;
  }

 private:
  /// Finds the hands in a table. PHH leaves names that start with an underscore to its users.
  void visit(const toml::table& table, const TomlSection& section, bool is_root) {
    if (table.contains("variant") || table.contains("actions")) return take_hand(table, section);
    bool holds_tables = false;
    for (const auto& [key, value] : table) {
      holds_tables = holds_tables || value.is_table() || value.is_array_of_tables();
      if (key.str().starts_with('_')) continue;
      if (value.is_table()) visit(*value.as_table(), section, /*is_root=*/false);
      if (!value.is_array_of_tables()) continue;
      for (const toml::node& element : *value.as_array()) visit(*element.as_table(), section, /*is_root=*/false);
    }
    if (!is_root && !holds_tables) leave_out_incomplete(section, "the hand has no variant");
  }

  void take_hand(const toml::table& table, const TomlSection& section) {
    HandReading reading;
    try {
      reading = read_phh_hand(table, log_.hands(), max_raises_);
    } catch (const MissingField& error) {
      return leave_out_incomplete(section, error.what());
    } catch (const Error& error) {
      reading = HandReading::unreadable(error.what());
    }
    log_.add(std::move(reading), section.line);
  }

  /// A hand that lacks something is refused, unless the file was cut off in it.
  void leave_out_incomplete(const TomlSection& section, const std::string& fault) {
    if (section.ends_in_mid_line && log_.hands() > 0) {
      cut_line_ = section.line;
    } else {
      log_.add(HandReading::unreadable(fault), section.line);
    }
  }

  const std::string& path_;
  const std::vector<int>& max_raises_;
  TomlSections sections_;
  ReadingLog log_;
  std::optional<std::int64_t> cut_line_;
};

}  // namespace

HistorySummary read_phh(LineReader& reader, const std::vector<int>& max_raises, const HandVisitor& on_hand) {
  return PhhFile(reader, max_raises, on_hand).read();
}

}  // namespace alphapo::inline data
