#pragma once

#include <array>
#include <span>
#include <vector>

#include "alphapo/poker/detail/lanes.h"
#include "alphapo/poker/detail/showdown.h"

namespace alphapo {

/// The betting of the last street, for eight lines at once. Every line that reaches it continues in the same ways.
/// A best response spends nearly all its time here.
struct LastStreet {
  struct Node {
    enum Kind { responder, bot, fold, showdown } kind = responder;
    std::array<int, 3> children{-1, -1, -1};    ///< -1 also where the bot never goes
    Lanes stake;                                ///< at an end: what the responder wins, or wins with the better hand
    std::array<std::vector<Lanes>, 3> chances;  ///< where the bot acts: by action, then by group of hands
  };

  /// Adds to `values` what each of the responder's hands wins on one board against the bot's `reach`, times `weight`.
  /// `groups`, `reach` and `values` are indexed by the showdown's candidates.
  void respond(const Showdown& showdown, std::span<const std::uint16_t> groups, std::span<const Lanes> reach,
               float weight, std::span<Lanes> values);

  std::vector<Node> nodes;  ///< the first is the root
  std::vector<Lanes> scratch;
};

}  // namespace alphapo
