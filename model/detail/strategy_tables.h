#pragma once

#include "alphapo/model/detail/card_abstraction.h"
#include "alphapo/model/strategy.h"
#include "alphapo/poker/detail/betting_tree.h"

namespace alphapo::inline model {

/// Numbers the information sets of a game: street by street, then bucket by bucket, then by decision. One hand's
/// betting lines on a street are therefore neighbours in memory.
struct InformationSets {
  InformationSets(const Rules& game, std::shared_ptr<const CardAbstraction> cards)
      : rules(game), tree(game), abstraction(std::move(cards)) {
    for (int street = 0; street < rules.street_count(); ++street) {
      first_of_street[street] = count;
      count += std::int64_t{tree.decisions(street)} * abstraction->bucket_count(street);
    }
  }

  /// Add a node's `decision` to this.
  std::int64_t first(int street, int bucket) const {
    return first_of_street[street] + std::int64_t{bucket} * tree.decisions(street);
  }

  Rules rules;
  BettingTree tree;
  std::shared_ptr<const CardAbstraction> abstraction;
  std::array<std::int64_t, max_streets> first_of_street{};
  std::int64_t count = 0;
};

}  // namespace alphapo::inline model

namespace alphapo {

/// It is outside the library's namespace because the installed `strategy.h` names it.
struct StrategyTables {
  static constexpr int certain = 65'535;

  InformationSets sets;
  std::vector<std::uint16_t> fold_and_raise;  ///< two chances a set, out of `certain`; the rest calls
  Metadata metadata;

  static const StrategyTables& of(const Strategy& strategy) { return *strategy.tables_; }
  Strategy into_strategy() && { return Strategy(std::make_shared<const StrategyTables>(std::move(*this))); }
};

}  // namespace alphapo
