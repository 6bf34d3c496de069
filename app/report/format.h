#pragma once

#include <string>
#include <string_view>

#include "alphapo/base/statistics.h"

/// Numbers and texts as people read them. An undefined figure is "n/a".
namespace alphapo::app {

std::string fixed(double value, int decimals);
std::string signed_fixed(double value, int decimals);
std::string percent(double fraction, int decimals = 2);
/// Such as "+0.052 ± 0.030".
std::string with_interval(const Estimate& estimate, int decimals);
/// Such as "36.09% ± 0.09", or "0.00% (0.00 to 20.39)" where that would reach past 0% or 100%.
std::string percent_with_interval(const Estimate& estimate, int decimals = 2);

/// Makes any text safe in HTML and SVG, between tags and in quoted attributes.
std::string escape_html(std::string_view text);

}  // namespace alphapo::app
