#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphapo/base/statistics.h"

namespace alphapo::app {

/// A picture, and the numbers that it shows.
struct Chart {
  std::string label;  ///< for those who cannot see it
  double height = 0;
  std::string shapes;  ///< SVG elements
  std::string csv;

  /// For a page that has the style sheet of reports.
  std::string inline_svg() const;
  /// A whole SVG file, in dark ink on white.
  std::string standalone_svg(std::string_view title) const;
};

struct ChartPoint {
  double x = 0;
  double y = 0;
  double band = 0;  ///< the half-height of the shaded band around the line
};

struct Series {
  std::string name;  ///< a series without one is left out of the legend
  std::vector<ChartPoint> points;
  bool markers = false;
  bool dashed = false;
  std::string detail;  ///< follows the name in the legend, but not in the CSV
};

/// An axis fits the data unless `low` and `high` differ.
struct Axis {
  std::string label;
  double low = 0;
  double high = 0;
  bool logarithmic = false;
};

Chart line_chart(const Axis& x, const Axis& y, const std::vector<Series>& series);

struct NamedEstimate {
  std::string name;
  Estimate estimate;
};

/// A row for each estimate, with a dot at its mean and a bar over its interval.
Chart interval_chart(const Axis& x, const std::vector<NamedEstimate>& rows);

struct HeatCell {
  double shade = 0;  ///< from -1 (red) through 0 (blank) to 1 (blue)
  std::string text;
  std::string detail;  ///< a second line
  double value = 0;    ///< for the CSV
  double ci95 = 0;
};

struct HeatMap {
  std::string row_title;
  std::string column_title;
  std::vector<std::string> labels;  ///< of both the rows and the columns
  std::vector<std::vector<HeatCell>> cells;
  std::string unit;  ///< of the cells' values
};

Chart heat_map(const HeatMap& map);

/// The width of every chart, and a text for one.
inline constexpr double chart_width = 560;
std::string text_at(double x, double y, std::string_view anchor, std::string_view text,
                    std::string_view attributes = "");

}  // namespace alphapo::app
