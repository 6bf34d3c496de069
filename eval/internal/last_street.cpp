#include "alphapo/eval/internal/last_street.h"

#include <algorithm>
#include <utility>

#include "alphapo/poker/hole.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/eval/internal/last_street.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace alphapo::HWY_NAMESPACE {

/// One board's walk. Its arrays follow the showdown's order, and each depth has two of its own.
struct Walk {
  using Node = LastStreet::Node;

  /// How a subtree's values join those already in `out`.
  enum Join { replace, add, keep_larger };

  template <Join How>
  HWY_INLINE static void join(Lanes& out, const Lanes& value) {
    if constexpr (How == replace) out = value;
    if constexpr (How == add) out += value;
    if constexpr (How == keep_larger) out.values = value.values > out.values ? value.values : out.values;
  }

  /// `chances`, if given, is the bot's last action, which has yet to be multiplied into `reach`.
  template <Join How>
  void visit(const Node& node, const Lanes* reach, const Lanes* chances, Lanes* out, Lanes* free) const {
    const int size = showdown.size();
    if (chances != nullptr) {
      for (int i = 0; i < size; ++i) free[i] = reach[i] * chances[groups[i]];
      reach = free;
      free += size;
    }
    if (node.kind == Node::fold) return settle_fold<How>(node.stake, reach, out);
    if (node.kind == Node::showdown) return settle_call<How, false>(node.stake, {}, reach, out, free);

    // The children can write straight into `out` when they join it as this node does.
    const bool bots_turn = node.kind == Node::bot, direct = How == replace || (How == add) == bots_turn;
    const bool last_word =
        node.children[0] >= 0 && node.children[1] >= 0 && nodes[node.children[1]].kind == Node::showdown;
    if (last_word && node.children[2] < 0) return settle_both<How>(node, reach, out, free);
    Lanes* const own = direct ? out : std::exchange(free, free + size);
    bool empty = !direct || How == replace;
    for (int a = 2; a >= (last_word ? 2 : 0); --a) {
      if (node.children[a] < 0) continue;
      const Node& child = nodes[node.children[a]];
      const Lanes* const taken = bots_turn ? node.chances[a].data() : nullptr;
      if (std::exchange(empty, false)) {
        visit<replace>(child, reach, taken, own, free);
      } else if (bots_turn) {
        visit<add>(child, reach, taken, own, free);
      } else {
        visit<keep_larger>(child, reach, taken, own, free);
      }
    }
    if (last_word)
      bots_turn ? settle_both<add>(node, reach, own, free) : settle_both<keep_larger>(node, reach, own, free);
    for (int i = 0; i < size && !direct; ++i) join<How>(out[i], own[i]);
  }

  template <Join How>
  void settle_fold(const Lanes& stake, const Lanes* HWY_RESTRICT reach, Lanes* HWY_RESTRICT out) const {
    CardSums<Lanes> sums;
    const int size = showdown.size();
    for (int i = 0; i < size; ++i) sums.add(showdown.slots(i), reach[i]);
    for (int i = 0; i < size; ++i) join<How>(out[i], stake * sums.apart_from(showdown.slots(i), reach[i]));
  }

  /// A showdown, which the responder may avoid by folding if `MayFold`: both need the same total.
  template <Join How, bool MayFold>
  HWY_FLATTEN void settle_call(const Lanes stake, const Lanes fold_stake, const Lanes* HWY_RESTRICT reach,
                               Lanes* HWY_RESTRICT out, Lanes* HWY_RESTRICT score) const {
    CardSums<Lanes> sums;
    showdown.sweep(
        reach, sums, [&](int i, const Lanes& weaker) { score[i] = weaker; },
        [&](int i, const Lanes& not_stronger) { score[i] += not_stronger; });
    const int size = showdown.size();
    for (int i = 0; i < size; ++i) {
      const Lanes all = sums.apart_from(showdown.slots(i), reach[i]);
      Lanes value = stake * (score[i] - all);
      if constexpr (MayFold) join<keep_larger>(value, fold_stake * all);
      join<How>(out[i], value);
    }
  }

  /// A node's fold and call together. The bot's two are a sum, in which all but the sweep is a plain total. The sweep
  /// reads its sums twice for each hand, so starting them at half that total includes it for free.
  template <Join How>
  HWY_FLATTEN void settle_both(const Node& node, const Lanes* HWY_RESTRICT reach, Lanes* HWY_RESTRICT out,
                               Lanes* HWY_RESTRICT free) const {
    const Lanes fold_stake = nodes[node.children[0]].stake, call_stake = nodes[node.children[1]].stake;
    if (node.kind == Node::responder) return settle_call<How, true>(call_stake, fold_stake, reach, out, free);
    const int size = showdown.size();
    const Lanes *const folds = node.chances[0].data(), *const calls = node.chances[1].data();
    Lanes *const called = free, *const score = free + size;
    CardSums<Lanes> sums;
    for (int i = 0; i < size; ++i) {
      called[i] = reach[i] * calls[groups[i]] * call_stake;
      score[i] = reach[i] * folds[groups[i]] * fold_stake - called[i];
      sums.add(showdown.slots(i), score[i] * 0.5F);
    }
    showdown.sweep(
        called, sums, [&](int i, const Lanes& weaker) { score[i] += weaker; },
        [&](int i, const Lanes& not_stronger) { join<How>(out[i], score[i] + not_stronger); });
  }

  const Node* nodes;
  const Showdown& showdown;
  const std::uint16_t* groups;
};

void respond_on_board(LastStreet& street, const Showdown& showdown, const std::uint16_t* groups, const Lanes* reach,
                      float weight, Lanes* values) {
  const int size = showdown.size();
  std::uint16_t ordered_groups[hole_count];
  Lanes *const ordered_reach = street.scratch.data(), *const result = ordered_reach + size;
  for (int i = 0; i < size; ++i) {
    ordered_groups[i] = groups[showdown.candidate(i)];
    ordered_reach[i] = reach[showdown.candidate(i)];
  }
  Walk{street.nodes.data(), showdown, ordered_groups}.visit<Walk::replace>(street.nodes[0], ordered_reach, nullptr,
                                                                           result, result + size);
  for (int i = 0; i < size; ++i) values[showdown.candidate(i)] += result[i] * weight;
}

}  // namespace alphapo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo {

HWY_EXPORT(respond_on_board);

void LastStreet::respond(const Showdown& showdown, std::span<const std::uint16_t> groups, std::span<const Lanes> reach,
                         float weight, std::span<Lanes> values) {
  scratch.resize(std::max(scratch.size(), (2 * nodes.size() + 3) * reach.size()));
  HWY_DYNAMIC_DISPATCH(respond_on_board)(*this, showdown, groups.data(), reach.data(), weight, values.data());
}

}  // namespace alphapo
#endif
