#pragma once

#include <string>
#include <vector>

#include "alphapo/poker/deal.h"

namespace alphapo::python {

/// A hand, finished or not, whose betting keeps its rules alive.
struct NamedHand {
  PlayedHand played;
  std::vector<std::string> names;      ///< by seat
  double chip = 1;                     ///< see `RecordedHand::chip`
  std::vector<CardList> later_boards;  ///< see `RecordedHand::later_boards`
};

}  // namespace alphapo::python
