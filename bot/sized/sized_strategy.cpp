#include "alphapo/bot/sized_strategy.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/memory.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/detail/sized_tables.h"
#include "alphapo/bot/sized/builtin_files.h"
#include "alphapo/bot/sized/strategy_file.h"
#include "alphapo/poker/detail/rules_signature.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {
namespace {

/// The shipped strategies. Each is unpacked when it is first asked for.
class Shelf {
 public:
  static Shelf& instance() {
    static Shelf shelf;
    return shelf;
  }

  std::optional<SizedStrategy> find(const Rules& rules) {
    const auto found = std::ranges::find(entries_, rules_signature(rules), &Entry::signature);
    if (found == entries_.end()) return std::nullopt;
    const std::lock_guard lock(mutex_);
    if (!found->strategy) found->strategy = parse_sized_strategy(found->bytes, source);
    return found->strategy;
  }

  /// Such as "2 seats at 10 or 100 big blinds, and 6 seats at 100 big blinds".
  std::string contents() const {
    std::map<int, std::vector<std::string>> depths_by_seats;
    for (const Entry& entry : entries_) depths_by_seats[entry.seats].push_back(std::to_string(entry.depth));
    std::vector<std::string> tables;
    for (const auto& [seats, depths] : depths_by_seats)
      tables.push_back(fmt::format("{} seats at {} big blinds", seats, join_choices(depths)));
    return join(tables, ", and ");
  }

 private:
  static constexpr const char* source = "a built-in strategy";

  struct Entry {
    int seats;
    int depth;
    std::string signature;
    std::string_view bytes;
    std::optional<SizedStrategy> strategy;
  };

  Shelf() {
    for (const std::string_view bytes : builtin_strategy_files()) {
      const Rules rules = rules_of_sized_strategy(bytes, source);
      entries_.push_back({rules.seats(), rules.stack(0) / rules.big_blind(), rules_signature(rules), bytes});
    }
    std::ranges::sort(entries_, {}, &Entry::depth);
  }

  std::vector<Entry> entries_;
  std::mutex mutex_;
};

}  // namespace

SizedTables::SizedTables(Rules game, const MoveChooser& moves, int streets,
                         std::shared_ptr<const ClusterAbstraction> cards)
    : rules(std::move(game)),
      tree(Betting(rules), moves, streets),
      translator(tree, rules),
      abstraction(std::move(cards)),
      starts(tree.size() + 1) {
  for (int node = 0; node < tree.size(); ++node) {
    const bool is_decision = tree[node].kind == MoveTree::Kind::decision;
    starts[node + 1] = first_weight(node, is_decision ? bucket_count(tree[node].level) : 0);
  }
  require_memory(static_cast<double>(starts.back()), "the strategy", "it was made on a larger machine");
  weights.resize(starts.back());
}

int SizedTables::bucket_count(int street) const {
  if (street == 0) return starting_hand_count;
  if (!abstraction) fail("it has decisions after the flop, but no buckets for them");
  return abstraction->bucket_count(street);
}

void SizedTables::set_chances(int node, int bucket, std::span<const double> chances) {
  std::uint8_t* const first = &weights[first_weight(node, bucket)];
  std::ranges::transform(chances, first, [](double chance) { return std::lround(certain * chance); });
}

SizedStrategy SizedStrategy::builtin(const Rules& rules) {
  if (const std::optional<SizedStrategy> found = Shelf::instance().find(rules)) return *found;
  fail(
      "there is no built-in strategy for {}. There are some for no-limit without an ante, for {}; 'alphapo solve' "
      "makes others",
      describe_table(rules), Shelf::instance().contents());
}

bool SizedStrategy::plays_builtin(const Rules& rules) {
  const std::optional<SizedStrategy> found = Shelf::instance().find(rules);
  return found && found->covers_whole_game();
}

const Rules& SizedStrategy::rules() const { return tables_->rules; }

const Metadata& SizedStrategy::metadata() const { return tables_->metadata; }

bool SizedStrategy::covers_whole_game() const { return tables_->tree.levels().size() == max_streets; }

std::string describe_table(const Rules& rules) {
  const double big_blind = rules.big_blind();
  std::vector<std::string> depths;
  for (const int stack : rules.stacks) depths.push_back(fmt::format("{:g}", stack / big_blind));
  if (std::ranges::count(rules.stacks, rules.stack(0)) == rules.seats()) depths.resize(1);

  std::string text = fmt::format("{} with {} seats", rules.name, rules.seats());
  if (!depths.empty()) text += fmt::format(" and stacks of {} big blinds", join(depths, ", "));
  if (rules.ante > 0) text += fmt::format(", with an ante of {:g}", rules.ante / big_blind);
  return text;
}

}  // namespace alphapo
