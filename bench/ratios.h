#pragma once

#include <string>

namespace alphapo::bench {

/// Asks for the time of one benchmark over that of another to be printed after the run. Returns true, so that a
/// file can call it while it is initialised.
bool report_ratio(const std::string& label, const std::string& numerator, const std::string& denominator);

}  // namespace alphapo::bench
