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
    if (node.kind == Node::showdown) return settle_showdown<How>(node.stake, reach, out, free);

    // The children can write straight into `out` when they join it as this node does.
    const bool direct = How == replace || (How == add) == (node.kind == Node::bot);
    Lanes* const own = direct ? out : std::exchange(free, free + size);
    bool empty = !direct || How == replace;
    for (int a = 2; a >= 0; --a) {
      if (node.children[a] < 0) continue;
      const Node& child = nodes[node.children[a]];
      const Lanes* const taken = node.kind == Node::bot ? node.chances[a].data() : nullptr;
      if (std::exchange(empty, false)) {
        visit<replace>(child, reach, taken, own, free);
      } else if (node.kind == Node::bot) {
        visit<add>(child, reach, taken, own, free);
      } else {
        visit<keep_larger>(child, reach, taken, own, free);
      }
    }
    for (int i = 0; i < size && !direct; ++i) join<How>(out[i], own[i]);
  }

  template <Join How>
  void settle_fold(const Lanes& stake, const Lanes* HWY_RESTRICT reach, Lanes* HWY_RESTRICT out) const {
    CardSums<Lanes> sums;
    const int size = showdown.size();
    for (int i = 0; i < size; ++i) sums.add(showdown.slots(i), reach[i]);
    for (int i = 0; i < size; ++i) join<How>(out[i], stake * sums.apart_from(showdown.slots(i), reach[i]));
  }

  template <Join How>
  HWY_FLATTEN void settle_showdown(const Lanes& stake, const Lanes* HWY_RESTRICT reach, Lanes* HWY_RESTRICT out,
                                   Lanes* HWY_RESTRICT score) const {
    CardSums<Lanes> sums;
    showdown.sweep(
        reach, sums, [&](int i, const Lanes& weaker) { score[i] = weaker; },
        [&](int i, const Lanes& not_stronger) { score[i] += not_stronger; });
    const int size = showdown.size();
    for (int i = 0; i < size; ++i) join<How>(out[i], stake * (score[i] - sums.apart_from(showdown.slots(i), reach[i])));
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
