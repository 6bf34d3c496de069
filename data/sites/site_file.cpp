#include "alphapo/data/sites/site_file.h"

#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/results/reading_log.h"
#include "alphapo/data/sites/site_readers.h"
#include "alphapo/data/sites/site_words.h"

namespace alphapo::inline data {

struct SiteFormat {
  SiteHand (*read)(HandLines);  // null for JSON
};

namespace {

constexpr SiteFormat stars_format{read_stars_hand};
constexpr SiteFormat ignition_format{read_ignition_hand};
constexpr SiteFormat json_format{nullptr};

constexpr std::size_t most_site_hand_bytes = 1 << 20;

const SiteFormat* text_format_of(std::string_view line) {
  if (starts_ignition_hand(line)) return &ignition_format;
  return starts_stars_hand(line) ? &stars_format : nullptr;
}

/// Converters number their hands as they please, so the chips on the table count too.
std::uint64_t key_of(const SiteHand& hand) {
  double chips = 0;
  for (const SiteHand::Player& player : hand.players) chips += player.stack;
  const std::uint64_t of_id = std::hash<std::string_view>()(hand.id);
  return Rng(of_id, static_cast<std::uint64_t>(std::min(std::round(100 * chips), 1e18)), hand.players.size()).next();
}

class SiteFile {
 public:
  SiteFile(LineReader& reader, SeenHands& seen, const HandVisitor& on_hand)
      : reader_(reader), seen_(seen), log_(reader.path(), on_hand) {}

  HistorySummary read_text(const SiteFormat& first) && {
    const SiteFormat* format = &first;
    do {
      const std::string_view line = trim(reader_.line());
      if (const SiteFormat* const next = text_format_of(line)) {
        finish_text(*format);
        format = next;
      }
      if (line.empty()) continue;
      add(line);
      add("\n");
    } while (reader_.next());
    finish_text(*format);
    return std::move(log_).summary();
  }

  /// Counts the braces to find where each object ends. The objects may also be those of one list.
  HistorySummary read_json() && {
    int depth = 0;
    do {
      const std::string_view line = reader_.line_as_typed();
      if (depth > 0 && line.starts_with('{') && (line.size() == 1 || mentions(line, "\"ohh\"")) && is_indented_) {
        finish_cut_off();
        depth = 0;
      }
      std::size_t start = 0;
      bool is_in_string = false;
      for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\\') {
          ++at;
        } else if (line[at] == '"') {
          is_in_string = !is_in_string;
        } else if (!is_in_string && line[at] == '{' && depth++ == 0) {
          start = at;
        } else if (!is_in_string && line[at] == '}' && depth > 0 && --depth == 0) {
          add(line.substr(start, at + 1 - start));
          finish([&] { return read_open_hand(text_, std::bind_front(&SiteFile::settle_once, this)); });
        }
      }
      if (depth > 0) add(trim(line.substr(start)));
      is_indented_ =
          depth > 0 && (is_indented_ || line.starts_with(' ') || line.starts_with('\t') || mentions(line, "\"ohh\":{"));
    } while (reader_.next());
    if (depth > 0) finish_cut_off();
    return std::move(log_).summary();
  }

 private:
  void add(std::string_view piece) {
    if (text_.empty()) first_line_ = reader_.number();
    if (text_.size() <= most_site_hand_bytes) text_ += piece;
  }

  void finish_text(const SiteFormat& format) {
    if (!text_.empty()) finish([&] { return settle_once(format.read(split_words(text_, "\n"))); });
  }

  void finish_cut_off() {
    finish([] { return settle_site_hand({}); });
  }

  template <typename Read>
  void finish(const Read& read) {
    HandReading reading;
    try {
      if (text_.size() > most_site_hand_bytes) fail("it is longer than {} bytes", with_commas(most_site_hand_bytes));
      reading = read();
    } catch (const Error& error) {
      reading = HandReading::unreadable(error.what());
    }
    log_.add(std::move(reading), first_line_);
    text_.clear();
  }

  HandReading settle_once(const SiteHand& hand) {
    const std::uint64_t key = key_of(hand);
    if (seen_.contains(key)) return HandReading::skipped("the same hand came before");
    HandReading reading = settle_site_hand(hand);
    if (reading.hand) seen_.insert(key);
    return reading;
  }

  LineReader& reader_;
  SeenHands& seen_;
  ReadingLog log_;
  std::string text_;  // of the hand so far
  std::int64_t first_line_ = 0;
  bool is_indented_ = false;  // then a brace at the start of a line begins a new object
};

}  // namespace

const SiteFormat* site_format_of(std::string_view line) {
  const bool is_list = line.starts_with('[') && (line.size() == 1 || trim(line.substr(1)).starts_with('{'));
  return line.starts_with('{') || is_list ? &json_format : text_format_of(line);
}

HistorySummary read_site_file(LineReader& reader, const SiteFormat& format, SeenHands& seen,
                              const HandVisitor& on_hand) {
  SiteFile file(reader, seen, on_hand);
  return &format == &json_format ? std::move(file).read_json() : std::move(file).read_text(format);
}

}  // namespace alphapo::inline data
