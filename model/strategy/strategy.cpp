#include "alphapo/model/strategy.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/model/detail/strategy_tables.h"
#include "alphapo/poker/detail/rules_signature.h"

namespace alphapo {
namespace embedded {
std::string_view limit_strategy();
std::string_view continue_fold_strategy();
std::string_view kuhn_strategy();
std::string_view leduc_strategy();
}  // namespace embedded

namespace {

constexpr TensorFormat file_format{
    .name = "alphapo-strategy",
    .version = 1,
    .tensors = "fold_and_raise centroids.flop centroids.turn centroids.river flop_buckets opponent_groups"};
constexpr std::size_t max_file_bytes = std::size_t{4} << 30;

Strategy parse(std::string_view bytes, const std::string& source, const Rules& rules) {
  const TensorReader reader(bytes, source, file_format);
  if (reader.text("rules") != rules_signature(rules)) {
    reader.fail_here(fmt::format("this strategy is for the game {}, whose rules differ from those of {}",
                                 in_quotes(reader.text("game")), rules.name));
  }
  std::shared_ptr<const CardAbstraction> cards;
  if (rules.is_holdem()) {
    cards = ClusterAbstraction::read(reader);
  } else {
    cards = std::make_shared<LosslessAbstraction>(rules);
  }
  InformationSets sets(rules, cards);
  std::vector<std::uint16_t> chances = reader.get<std::uint16_t>("fold_and_raise", {sets.count, 2});
  for (std::size_t i = 0; i < chances.size(); i += 2) {
    if (chances[i] + chances[i + 1] > StrategyTables::certain) reader.fail_here("some chances add up to more than 1");
  }
  return StrategyTables{std::move(sets), std::move(chances), reader.metadata()}.into_strategy();
}

Strategy::Chances decode(const StrategyTables& tables, const BettingTree::Node& node, int bucket) {
  const std::uint16_t* const pair =
      &tables.fold_and_raise[2 * (tables.sets.first(node.street, bucket) + node.decision)];
  const int fold = node.children[0] < 0 ? 0 : pair[0], raise = node.children[2] < 0 ? 0 : pair[1];
  constexpr double unit = 1.0 / StrategyTables::certain;
  return {fold * unit, (StrategyTables::certain - fold - raise) * unit, raise * unit};
}

const BettingTree::Node& decision_at(const StrategyTables& tables, const Betting& betting) {
  const BettingTree::Node& node = tables.sets.tree.find(betting);
  if (node.decision < 0) fail("the hand is over after '{}'", betting.history());
  return node;
}

}  // namespace

Strategy Strategy::builtin(const Rules& rules) {
  const auto is = [&](std::string_view name) { return rules_signature(rules) == rules_signature(preset_rules(name)); };
  const std::string source = "the built-in strategy";
  if (is("limit")) {
    static const Strategy limit = parse(embedded::limit_strategy(), source, rules);
    return limit;
  }
  if (is("continue-fold")) {
    static const Strategy continue_fold = parse(embedded::continue_fold_strategy(), source, rules);
    return continue_fold;
  }
  if (is("kuhn") || is("leduc"))
    return parse(is("kuhn") ? embedded::kuhn_strategy() : embedded::leduc_strategy(), source, rules);
  fail("there is no built-in strategy for {}; make one with 'alphapo solve', and play it as equilibrium:strategy=FILE",
       rules.name);
}

Strategy Strategy::load(const std::string& path, const Rules& rules) {
  return parse(read_tensor_file(path, max_file_bytes), path, rules);
}

void Strategy::save(const std::string& path) const {
  const InformationSets& sets = tables_->sets;
  Metadata metadata = tables_->metadata;
  metadata["game"] = sets.rules.name;
  metadata["rules"] = rules_signature(sets.rules);
  metadata["buckets"] = std::to_string(bucket_count(sets.rules.street_count() - 1));
  TensorWriter writer(file_format, metadata);
  writer.add<std::uint16_t>("fold_and_raise", {sets.count, 2}, tables_->fold_and_raise);
  sets.abstraction->write(writer);
  writer.save(path);
}

const Metadata& Strategy::metadata() const { return tables_->metadata; }

bool Strategy::ignores_suit_names() const { return tables_->sets.abstraction->ignores_suit_names(); }

int Strategy::bucket_count(int street) const { return tables_->sets.abstraction->bucket_count(street); }

std::vector<std::uint16_t> Strategy::buckets(int street, const CardList& board, std::span<const CardSet> holes) const {
  const Rules& rules = tables_->sets.rules;
  const auto fits = [&](CardSet hole) {
    return hole.size() == rules.hole_cards && rules.deck().contains(hole | board.set());
  };
  if (street < 0 || street >= rules.street_count() || board.set().size() != rules.board_size(street) ||
      !std::ranges::all_of(holes, fits)) {
    fail("these cards do not fit the game {}", rules.name);
  }
  return tables_->sets.abstraction->buckets(street, board, holes);
}

Strategy::Chances Strategy::chances(const Betting& betting, int bucket) const {
  if (bucket < 0 || bucket >= bucket_count(betting.street())) fail("there is no bucket {}", bucket);
  return decode(*tables_, decision_at(*tables_, betting), bucket);
}

std::vector<Strategy::Chances> Strategy::chances(const Betting& betting) const {
  const BettingTree::Node& node = decision_at(*tables_, betting);
  std::vector<Chances> all(bucket_count(node.street));
  for (int bucket = 0; bucket < std::ssize(all); ++bucket) all[bucket] = decode(*tables_, node, bucket);
  return all;
}

}  // namespace alphapo
