#pragma once

#include <string>
#include <vector>

namespace alphapo::app {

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
};

/// An axis fits the data unless `low` and `high` differ.
struct Axis {
  std::string label;
  double low = 0;
  double high = 0;
  bool logarithmic = false;
};

std::string line_chart(const Axis& x, const Axis& y, const std::vector<Series>& series);

struct HeatCell {
  double shade = 0;  ///< from -1 (red) through 0 (blank) to 1 (blue)
  std::string text;
  std::string detail;  ///< a second line
};

struct HeatMap {
  std::string row_title;
  std::string column_title;
  std::vector<std::string> labels;  ///< of both the rows and the columns
  std::vector<std::vector<HeatCell>> cells;
};

std::string heat_map(const HeatMap& map);

}  // namespace alphapo::app
