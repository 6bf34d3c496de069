#include "alphapo/bot/sized_strategy.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/memory.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/detail/sized_tables.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {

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
