#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/poker/betting.h"
#include "alphapo/poker/detail/lanes.h"
#include "alphapo/poker/detail/showdown.h"

namespace alphapo::inline eval {

/// The betting of the last street, for eight lines at once. Every line that reaches the street continues in the same
/// ways, so the lines share one tree, and each has a lane of its own in the stakes and the chances.
/// A best response spends nearly all its time here.
struct LastStreet {
  struct Node {
    /// Who acts here, or how the hand has ended.
    enum Kind { responder, bot, fold, showdown };
    static constexpr int no_child = -1;

    bool has(Action action) const { return children[index_of(action)] != no_child; }

    Kind kind = responder;
    /// By action. An action has no child if it is not legal, or if the bot never takes it.
    std::array<int, all_actions.size()> children{no_child, no_child, no_child};
    /// After a fold: what the responder wins. At a showdown: what it wins with the better hand, or pays with the worse.
    Lanes stake;
    /// Where the bot acts: by action, then by group of hands.
    std::array<std::vector<Lanes>, all_actions.size()> chances;
  };

  /// How many rows of scratch space, each with a `Lanes` for every hand, are enough for a tree of this size.
  static std::size_t scratch_rows(std::size_t node_count);

  /// Adds to `values` what each of the responder's hands wins on one board against the bot's `reach`, times `weight`.
  /// `groups`, `reach` and `values` are indexed by the showdown's candidates.
  void respond(const Showdown& showdown, std::span<const std::uint16_t> groups, std::span<const Lanes> reach,
               float weight, std::span<Lanes> values);

  std::vector<Node> nodes;  ///< the first is the root
  std::vector<Lanes> scratch;
};

}  // namespace alphapo::inline eval
