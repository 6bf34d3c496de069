#include "alphapo/train/solve_table.h"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphapo/base/detail/checkpoint.h"
#include "alphapo/base/detail/memory.h"
#include "alphapo/bot/detail/sized_tables.h"
#include "alphapo/model/detail/strategy_tables.h"
#include "alphapo/poker/detail/rules_signature.h"
#include "alphapo/train/cfr/clustering.h"
#include "alphapo/train/sized/range_watch.h"

namespace alphapo {
namespace {

constexpr TensorFormat table_checkpoint_format{
    .name = "alphapo-table-checkpoint",
    .version = 1,
    .tensors = "sums regrets centroids.flop centroids.turn centroids.river flop_buckets opponent_groups"};
constexpr std::int64_t usual_table_iterations = 100'000'000;
constexpr std::int64_t iterations_a_stride = 1 << 16;  // between two looks at the clock

TreeMenu menu_of(const TableSolveSettings& settings) {
  return settings.menu ? *settings.menu : TreeMenu::usual(settings.rules);
}

MoveChooser moves_of(const TableSolveSettings& settings) {
  return [menu = menu_of(settings)](const Betting& betting) { return menu.moves_in(betting); };
}

bool keeps_whole_game(const TableSolveSettings& settings) {
  return settings.whole_game.value_or(settings.rules.seats() == seat_count);
}

TableGame game_of(const TableSolveSettings& settings) {
  const Rules& rules = settings.rules;
  rules.validate();
  if (!rules.is_holdem())
    fail("with sizes, stacks or more than two seats, solve takes hold'em only, and {} is not", rules.name);
  if (rules.seats() > max_solved_seats)
    fail("solve takes at most {} seats, or {} with --push-fold", max_solved_seats, max_table_seats);
  if (rules.house != HouseRules() && rules.house != HouseRules::acpc())
    fail("solve takes our own house rules, or ACPC's");
  if (settings.buckets < 1 || settings.buckets > ClusterAbstraction::max_buckets)
    fail("the number of buckets must be from 1 to {}", ClusterAbstraction::max_buckets);
  const TreeMenu menu = menu_of(settings);
  for (const BetSizes* const sizes : {&menu.opens, &menu.three_bets, &menu.four_bets, &menu.bets, &menu.raises}) {
    if (sizes->size() > max_bet_sizes) fail("a list has at most {} sizes", max_bet_sizes);
  }
  settings.payoff.check(rules);
  return {rules, moves_of(settings), settings.payoff, settings.buckets, true};
}

TableSolveSize size_of(const TableGame& game, const TableSolveSettings& settings) {
  constexpr double bytes_a_node = 2 * sizeof(MoveTree::Node) + sizeof(TableStep) + 64;  // the last for its ending
  const auto kept = static_cast<double>(keeps_whole_game(settings) ? game.cells : game.preflop_cells);
  const double state = static_cast<double>(game.cells) * sizeof(float) + kept * sizeof(double);
  const double checkpoint = settings.resume ? 2 * state : 0;  // the file, and a tensor on its way from it
  TableSolveSize size{.cells = static_cast<std::int64_t>(game.cells),
                      .bytes = BucketRows::bytes + game.tree.size() * bytes_a_node + state + kept + checkpoint};
  for (const MoveTree::Level& level : game.tree.levels()) size.decisions += level.decisions;
  return size;
}

/// What a checkpoint must share with the run that goes on from it.
Metadata identity_of(const TableSolveSettings& settings) {
  const Payoff& payoff = settings.payoff;
  return {{"rules", rules_signature(settings.rules)},
          {"tree", describe_menu(menu_of(settings), settings.rules.seats())},
          {"rake", fmt::format("{} up to {}", payoff.rake.share, payoff.rake.cap)},
          {"prizes", fmt::format("{}", fmt::join(payoff.prizes, ","))},
          {"streets", std::to_string(keeps_whole_game(settings) ? max_streets : 1)},
          {"buckets", std::to_string(settings.buckets)},
          {"seed", std::to_string(settings.seed)}};
}

/// The buckets of the built-in limit strategy serve any game, and save the time of clustering.
std::shared_ptr<const ClusterAbstraction> new_abstraction(const TableSolveSettings& settings,
                                                          const Execution& execution) {
  const Strategy limit = Strategy::builtin(preset_rules("limit"));
  if (limit.bucket_count(1) != settings.buckets) return build_abstraction(settings.buckets, settings.seed, execution);
  return std::static_pointer_cast<const ClusterAbstraction>(StrategyTables::of(limit).sets.abstraction);
}

void restore(TableCfr& cfr, const TensorReader& reader) {
  std::ranges::copy(reader.get<float>("regrets", {std::ssize(cfr.regrets)}), cfr.regrets.begin());
  std::ranges::copy(reader.get<double>("sums", {std::ssize(cfr.sums)}), cfr.sums.begin());
  cfr.iterations = reader.integer("iterations", 0, INT64_MAX / 4);
}

void save_checkpoint(const TableCfr& cfr, const ClusterAbstraction& abstraction, const TableSolveSettings& settings) {
  if (settings.checkpoint.empty()) return;
  Metadata metadata = identity_of(settings);
  metadata["iterations"] = std::to_string(cfr.iterations);
  TensorWriter writer(table_checkpoint_format, metadata);
  writer.add<float>("regrets", {std::ssize(cfr.regrets)}, cfr.regrets);
  writer.add<double>("sums", {std::ssize(cfr.sums)}, cfr.sums);
  abstraction.write(writer);
  writer.save(settings.checkpoint);
}

/// Copies the chances from `node` on. The two trees are alike, but the kept one may end sooner.
void copy_chances(const TableGame& game, const TableCfr& cfr, int node, SizedTables& tables, int kept_node) {
  const MoveTree::Node& kept = tables.tree[kept_node];
  if (kept.kind == MoveTree::Kind::decision) {
    for (int bucket = 0; bucket < tables.bucket_count(kept.level); ++bucket)
      tables.set_chances(kept_node, bucket, cfr.chances(node, bucket));
  }
  for (int place = 0; place < kept.child_count; ++place)
    copy_chances(game, cfr, game.tree[node].child(place), tables, kept.child(place));
}

SizedStrategy strategy_of(const TableGame& game, const TableCfr& cfr, const TableSolveSettings& settings,
                          const std::shared_ptr<const ClusterAbstraction>& abstraction) {
  const bool is_whole = keeps_whole_game(settings);
  const auto tables = std::make_shared<SizedTables>(settings.rules, moves_of(settings), is_whole ? max_streets : 1,
                                                    is_whole ? abstraction : nullptr);
  copy_chances(game, cfr, MoveTree::root, *tables, MoveTree::root);
  tables->metadata = identity_of(settings);
  tables->metadata["iterations"] = std::to_string(cfr.iterations);
  return SizedTables::share(tables);
}

}  // namespace

TableSolveSize size_of_table_solve(const TableSolveSettings& settings) { return size_of(game_of(settings), settings); }

TableSolution solve_table(const TableSolveSettings& settings, const Execution& execution) {
  const Rules& rules = settings.rules;
  const TableGame game = game_of(settings);
  require_memory(size_of(game, settings).bytes, "solving " + describe_table(rules),
                 "use fewer sizes, callers or buckets");

  std::optional<Checkpoint> resumed;
  if (settings.resume) {
    resumed.emplace(settings.checkpoint, table_checkpoint_format, identity_of(settings));
  } else {
    set_aside_checkpoint(settings.checkpoint, table_checkpoint_format, "a solve with sizes", execution);
  }
  // A checkpoint carries its abstraction, since the regrets mean nothing under any other.
  const std::shared_ptr<const ClusterAbstraction> abstraction =
      resumed ? ClusterAbstraction::read(resumed->reader()) : new_abstraction(settings, execution);
  BucketRows rows(abstraction);
  const double stake = settings.payoff.big_blind_worth(rules) * rules.largest_loss() / rules.big_blind();
  TableCfr cfr(game, rows, stake, keeps_whole_game(settings), settings.seed);
  if (resumed) restore(cfr, resumed->reader());
  resumed.reset();

  RangeWatch watch(game, cfr);
  const auto status = [&] {
    if (std::isnan(watch.movement())) return std::string();
    return fmt::format("; the last tenth moved {:.2f}% of the opening ranges", 100 * watch.movement());
  };
  const auto iterate = [&](std::int64_t most) {
    cfr.iterate(std::min(most, iterations_a_stride), execution);
    watch.look();
  };
  const auto save = [&] { execution.write_side_output([&] { save_checkpoint(cfr, *abstraction, settings); }); };
  const LongRun run{
      "solving", settings.iterations, settings.minutes, usual_table_iterations, settings.checkpoint_seconds, status};
  run.repeat(cfr.iterations, iterate, save, execution);

  return {strategy_of(game, cfr, settings, abstraction), cfr.iterations, cfr.values(execution), watch.movement()};
}

}  // namespace alphapo
