#include "alphapo/app/report/format.h"

#include <cmath>

#include <fmt/format.h>

namespace alphapo::app {

std::string fixed(double value, int decimals) {
  return std::isnan(value) ? "n/a" : fmt::format("{:.{}f}", value, decimals);
}

std::string signed_fixed(double value, int decimals) { return (value > 0 ? "+" : "") + fixed(value, decimals); }

std::string percent(double fraction, int decimals) {
  return std::isnan(fraction) ? "n/a" : fixed(100 * fraction, decimals) + "%";
}

std::string with_interval(const Estimate& estimate, int decimals) {
  return signed_fixed(estimate.mean, decimals) + " ± " + fixed(estimate.ci95, decimals);
}

std::string percent_with_interval(const Estimate& estimate, int decimals) {
  return percent(estimate.mean, decimals) + " ± " + fixed(100 * estimate.ci95, decimals);
}

std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\'': escaped += "&#39;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

}  // namespace alphapo::app
