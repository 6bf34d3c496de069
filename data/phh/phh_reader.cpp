#include <map>

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/base/detail/toml_file.h"
#include "alphapo/data/history/history_formats.h"
#include "alphapo/data/phh/phh_hand.h"
#include "alphapo/data/phh/phh_stakes.h"

namespace alphapo::inline data {
namespace {

constexpr std::size_t max_hand_bytes = 1 << 20;
constexpr int max_false_starts = 1000;  // each costs a parse of the hand so far
constexpr std::size_t max_kinds_of_remark = 100;

/// Streams a file one top-level table at a time. A line that starts with '[' may begin a table, or lie inside a list or
/// a string. The TOML library tells which: it is a table's header just when the text before it is whole.
class PhhFile {
 public:
  PhhFile(LineReader& reader, const HandVisitor& on_hand) : reader_(reader), on_hand_(on_hand) {}

  HistorySummary read() && {
    while (more_) {
      try {
        visit(next_section(), /*is_root=*/true);
      } catch (const UnfinishedToml& error) {
        leave_out_if_cut_off(error);
      } catch (const MissingField& error) {
        leave_out_if_cut_off(Error(fmt::format("{}:{}: {}", reader_.path(), first_line_, error.what())));
      }
    }
    if (hands_ == 0) fail("{}: the file has no hands: no table has a variant or actions", reader_.path());
    for (const auto& [text, remark] : remarks_) {
      summary_.warnings.push_back(fmt::format("{}:{}: {} ({} hand(s), of which this is the first)", reader_.path(),
                                              remark.first_line, text, with_commas(remark.hands)));
    }
    return std::move(summary_);
  }

 private:
  struct Remark {
    std::int64_t first_line = 0;
    std::int64_t hands = 0;
  };

  toml::table next_section() {
    first_line_ = reader_.number();
    std::string text;
    for (int false_starts = 0;; ++false_starts) {
      gather_up_to_a_bracket(text);
      try {
        return parse(text);
      } catch (const UnfinishedToml&) {
        if (!more_ || false_starts == max_false_starts) throw;
      }
    }
  }

  void gather_up_to_a_bracket(std::string& text) {
    do {
      text += reader_.line_as_typed();
      ends_in_mid_line_ = !reader_.complete();
      if (!ends_in_mid_line_) text += '\n';
      if (text.size() > max_hand_bytes)
        reader_.fail_here(fmt::format("a hand is longer than the limit of {} bytes", with_commas(max_hand_bytes)));
      more_ = reader_.next();
    } while (more_ && !trim(reader_.line()).starts_with('['));
  }

  /// Curly quotes belong in a name such as O’Brien, so they count as a word processor's only if the text is no TOML.
  toml::table parse(const std::string& text) const {
    try {
      return parse_toml(text, reader_.path(), first_line_);
    } catch (const UnfinishedToml&) {
      throw;
    } catch (const Error&) {
      return parse_toml(plain_punctuation(text), reader_.path(), first_line_);
    }
  }

  /// Finds the hands in a table. PHH leaves names that start with an underscore to its users.
  void visit(const toml::table& table, bool is_root) {
    if (table.contains("variant") || table.contains("actions")) return take_hand(table);
    bool holds_tables = false;
    for (const auto& [key, value] : table) {
      holds_tables = holds_tables || value.is_table() || value.is_array_of_tables();
      if (key.str().starts_with('_')) continue;
      if (value.is_table()) visit(*value.as_table(), /*is_root=*/false);
      if (!value.is_array_of_tables()) continue;
      for (const toml::node& element : *value.as_array()) visit(*element.as_table(), /*is_root=*/false);
    }
    if (!is_root && !holds_tables) throw MissingField("the hand has no variant");
  }

  void take_hand(const toml::table& table) {
    PhhReading reading;
    try {
      reading = read_phh_hand(table, hands_);
    } catch (const MissingField&) {
      throw;
    } catch (const Error& error) {
      fail("{}:{}: {}", reader_.path(), first_line_, error.what());
    }
    ++hands_;
    if (reading.has_free_fold) remark("a player folds where checking is free");
    if (reading.hand) {
      reading.hand->line = first_line_;
      on_hand_(*reading.hand);
    } else {
      ++summary_.skipped;
      remark("skipped, because " + reading.why_skipped);
    }
  }

  void remark(std::string text) {
    if (remarks_.size() >= max_kinds_of_remark && !remarks_.contains(text)) text = "skipped, for yet other reasons";
    ++remarks_.try_emplace(std::move(text), Remark{first_line_}).first->second.hands;
  }

  void leave_out_if_cut_off(const Error& error) {
    if (more_ || !ends_in_mid_line_ || hands_ == 0) throw Error(error.what());
    summary_.warnings.push_back(
        fmt::format("{}:{}: the last hand is cut off, and was left out", reader_.path(), first_line_));
  }

  LineReader& reader_;
  const HandVisitor& on_hand_;
  HistorySummary summary_;
  std::map<std::string, Remark> remarks_;
  std::int64_t hands_ = 0;
  std::int64_t first_line_ = 0;  // of the section being read
  bool more_ = true;
  bool ends_in_mid_line_ = false;
};

}  // namespace

HistorySummary read_phh(LineReader& reader, const HandVisitor& on_hand) { return PhhFile(reader, on_hand).read(); }

}  // namespace alphapo::inline data
