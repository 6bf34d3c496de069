#include "alphapo/app/report/format.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// What rounds to zero has no sign.
bool is_zero(std::string_view digits) { return digits.find_first_not_of("0.") == std::string_view::npos; }

}  // namespace

std::string fixed(double value, int decimals) {
  if (std::isnan(value)) return "n/a";
  const std::string digits = fmt::format("{:.{}f}", std::abs(value), decimals);
  return value < 0 && !is_zero(digits) ? "-" + digits : digits;
}

std::string signed_fixed(double value, int decimals) {
  const std::string text = fixed(value, decimals);
  return value > 0 && !is_zero(text) ? "+" + text : text;
}

std::string percent(double fraction, int decimals) {
  return std::isnan(fraction) ? "n/a" : fixed(100 * fraction, decimals) + "%";
}

std::string with_interval(const Estimate& estimate, int decimals) {
  return signed_fixed(estimate.mean, decimals) + " ± " + fixed(estimate.ci95, decimals);
}

std::string percent_with_interval(const Estimate& estimate, int decimals) {
  const double low = estimate.mean - estimate.ci95;
  const double high = estimate.mean + estimate.ci95;
  if (low < 0 || high > 1) {
    return fmt::format("{} ({} to {})", percent(estimate.mean, decimals), fixed(100 * std::max(low, 0.0), decimals),
                       fixed(100 * std::min(high, 1.0), decimals));
  }
  return percent(estimate.mean, decimals) + " ± " + fixed(100 * estimate.ci95, decimals);
}

std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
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
