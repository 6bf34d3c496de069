#pragma once

#include <string_view>

#include "alphapo/app/questions/spot_question.h"
#include "alphapo/app/report/document.h"

/// A solution, and what a line of it leads to, for people.
namespace alphapo::app {

Document describe_spot(const SpotSolution& solution, const SpotView& view);
Document describe_spot_memory(double bytes);

inline double in_units(const Spot& spot, double chips) { return chips / spot.chips_a_unit; }
std::string_view name_of(SpotNode::Kind kind);
std::vector<std::string> words_of(const std::vector<SpotAction>& actions);
std::vector<double> frequencies_of(const std::vector<SpotAction>& actions);

}  // namespace alphapo::app
