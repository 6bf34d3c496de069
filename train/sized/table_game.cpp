#include "alphapo/train/sized/table_game.h"

#include <limits>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline train {
namespace {

using NodeKind = MoveTree::Kind;

/// The decisions of the round that has come to `node`.
void collect_round(const MoveTree& tree, int node, BySeat<std::vector<int>>& decisions) {
  if (tree[node].kind != NodeKind::decision) return;
  decisions[tree[node].seat].push_back(node);
  for (int place = 0; place < tree[node].child_count; ++place) collect_round(tree, tree[node].child(place), decisions);
}

void lay_out_round(TableGame& game, int first_node, int buckets) {
  BySeat<std::vector<int>> decisions;
  collect_round(game.tree, first_node, decisions);
  for (const std::vector<int>& of_seat : decisions) {
    std::uint32_t stride = 0;
    for (const int node : of_seat) {
      game.steps[node].cell = static_cast<std::uint32_t>(game.cells) + stride;
      stride += game.tree[node].child_count;
    }
    for (const int node : of_seat) game.steps[node].stride = stride;
    game.cells += std::size_t{stride} * buckets;
  }
  if (game.cells > std::numeric_limits<std::uint32_t>::max())
    fail("the game has more than four billion cells; use fewer sizes, callers or buckets");
}

bool ends_before_flop(const MoveTree& tree, int node) {
  do {
    node = tree[node].parent;
  } while (node != MoveTree::root && tree[node].kind != NodeKind::decision);
  return tree[node].level == 0;
}

}  // namespace

EndingTable::EndingTable(Payoff payoff, bool all_ins_by_table) : payoff_(std::move(payoff)) {
  if (!all_ins_by_table) return;
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    for (int other = 0; other < starting_hand_count; ++other) {
      const ShowdownChances chances = preflop_chances(hand, other);
      all_ins_.push_back({static_cast<float>(chances.win), static_cast<float>(chances.tie)});
    }
  }
}

EndingTable::Entry EndingTable::entry_of(const Betting& betting, bool before_flop) const {
  Entry entry{.first = static_cast<std::uint8_t>(std::countr_zero(betting.seats_in())),
              .second = static_cast<std::uint8_t>(std::bit_width(betting.seats_in()) - 1),
              .by_table = before_flop && betting.showdown() && !all_ins_.empty()};
  for (const Outcome outcome : {loses, ties, wins}) {
    BySeat<HandValue> values{};
    values[entry.second] = HandValue(HandValue::up_to_pair, 0, ties);
    values[entry.first] = HandValue(HandValue::up_to_pair, 0, outcome);
    const BySeat<double> gains = payoff_.of(betting, values);
    for (int seat = 0; seat < betting.seats(); ++seat) entry.gains[seat][outcome] = static_cast<float>(gains[seat]);
  }
  return entry;
}

int EndingTable::add(const Betting& betting, bool before_flop) {
  std::vector<int> key{betting.seats_in(), before_flop ? 1 : 0};
  for (int seat = 0; seat < betting.seats(); ++seat) key.push_back(betting.committed(seat));
  const auto [found, is_new] = known_.try_emplace(std::move(key), static_cast<int>(entries_.size()));
  if (!is_new) return found->second;

  if (betting.players_in() <= seat_count) {
    entries_.push_back(entry_of(betting, before_flop));
  } else {
    entries_.push_back({.crowded = static_cast<int>(crowded_.size())});
    crowded_.push_back(betting);
  }
  return found->second;
}

TableGame::TableGame(const Rules& game, const MoveChooser& moves, const Payoff& payoff, int buckets,
                     bool all_ins_by_table)
    : rules(game),
      tree(Betting(rules), moves, max_streets),
      endings(payoff, all_ins_by_table),
      steps(tree.size()),
      fold_gains(tree.size(), std::numeric_limits<float>::quiet_NaN()) {
  tree.for_each_node(Betting(rules), [&](int index, const Betting& betting) {
    const MoveTree::Node& node = tree[index];
    if (node.kind == NodeKind::deal) return;
    if (node.kind != NodeKind::decision) {
      steps[index].next = endings.add(betting, ends_before_flop(tree, index));
      return;
    }
    steps[index] = {.next = static_cast<std::uint32_t>(node.first_child),
                    .seat = node.seat,
                    .street = node.level,
                    .move_count = node.child_count,
                    .offers_fold = tree[node.first_child].move.action == Action::fold};
    const auto paid = static_cast<float>(betting.committed(node.seat));
    if (payoff.prizes.empty()) fold_gains[index] = -paid / static_cast<float>(rules.big_blind());
  });

  lay_out_round(*this, MoveTree::root, starting_hand_count);
  preflop_cells = cells;
  // A child comes after its parent, so going backward finds each deal's child ready.
  for (int node = tree.size() - 1; node >= 0; --node) {
    if (tree[node].kind != NodeKind::deal) continue;
    const int child = tree[node].child(0);
    lay_out_round(*this, child, buckets);
    steps[node] = steps[child];
    fold_gains[node] = fold_gains[child];
  }
}

void drop_traces(std::span<double> chances) {
  constexpr double least_chance = 0.02;
  static_assert(least_chance * MoveTree::max_moves < 1, "some move must stay");
  for (double& chance : chances) chance = chance < least_chance ? 0 : chance;
  set_in_proportion<double>(chances, chances);
}

}  // namespace alphapo::inline train
