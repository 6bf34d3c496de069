#pragma once

#include <span>

#include "alphapo/bot/bot.h"
#include "alphapo/python/bindings/bindings.h"

namespace alphapo::python {

/// A `View` that owns all that it shows, so that Python may keep it.
struct KeptView {
  explicit KeptView(const View& view)
      : seat(view.seat), hole(view.hole), board(view.board), betting(view.betting.detached()) {}

  View view() const { return {seat, hole, board, betting}; }

  int seat;
  CardSet hole;
  CardList board;
  Betting betting;
};

/// The fields of `alphapo.Batch`, for one or more views of one game.
py::tuple batch_of(std::span<const View* const> views);

void bind_views(py::module_& module);

}  // namespace alphapo::python
