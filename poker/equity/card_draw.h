#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/poker/equity/equity_methods.h"

namespace alphapo::inline poker {

/// Draws from a list of sets of cards, with replacement, in constant time a draw.
class CardDraw {
 public:
  /// Each hand comes up in proportion to its weight.
  explicit CardDraw(const HoleList& hands);
  /// Any one or two cards of `deck`, all equally likely.
  CardDraw(CardSet deck, int size);

  /// Overwrites `drawn` with independent draws.
  void fill(Rng& rng, std::span<CardSet> drawn) const;

 private:
  /// One of the equally likely cells of Walker's alias method.
  struct Cell {
    double share;  // the chance of the first hand, rather than the second
    std::array<CardSet, 2> hands;
  };

  void share_out_cells(const HoleList& hands);
  void fill_evenly(Rng& rng, std::span<CardSet> drawn) const;
  void fill_by_weight(Rng& rng, std::span<CardSet> drawn) const;

  std::vector<CardSet> choices_;
  std::vector<Cell> cells_;  // empty if the choices are equally likely
};

}  // namespace alphapo::inline poker
