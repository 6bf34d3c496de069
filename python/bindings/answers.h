#pragma once

#include <span>

#include "alphapo/bot/bot.h"
#include "alphapo/python/bindings/bindings.h"

/// What Python code says that it wants to do. These throw an `Error` that names the fault, unless it is legal.
namespace alphapo::python {

/// "fold", "call" or "raise"; ("raise", total); or the number of an action. A raise gets its amount.
Move read_move(py::handle move, const Betting& betting);

struct Answer {
  ActionMix mix{.call = 1};
  RaiseSizes sizes;

  bool is_certain() const { return mix[mix.likeliest()] == 1 && sizes.size() <= 1; }
};

/// Whether two answers are the same, but for a network's rounding.
bool are_alike(const Answer& first, const Answer& second);

/// A move, a dict from moves to chances, or a chance for each action.
Answer read_answer(py::handle answer, const Betting& betting);
Answer read_chances(std::span<const double> chances, const Betting& betting);

}  // namespace alphapo::python
