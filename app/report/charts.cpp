#include "alphapo/app/report/charts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr double width = chart_width;
constexpr double letter_width = 6.6;
constexpr std::array<std::string_view, 10> palette{"#3274b5", "#ee8822", "#3f9d4b", "#d6454b", "#9467bd",
                                                   "#9c6b55", "#e377c2", "#858b91", "#b0b020", "#17b0c4"};

std::string turned_text(double x, double y, int degrees, std::string_view anchor, std::string_view text) {
  return text_at(x, y, anchor, text, fmt::format(R"svg(transform="rotate({} {:.1f} {:.1f})")svg", degrees, x, y));
}

std::string rule(double x1, double y1, double x2, double y2, std::string_view style) {
  return fmt::format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}" {}/>)", x1, y1, x2, y2, style);
}

double band_of(const ChartPoint& point) { return std::isnan(point.band) ? 0 : point.band; }

/// Maps values to pixels, and picks round ticks.
class Scale {
 public:
  Scale(const Axis& axis, const std::vector<double>& values, double first_pixel, double last_pixel)
      : logarithmic_(axis.logarithmic),
        first_pixel_(first_pixel),
        last_pixel_(last_pixel),
        low_(axis.low),
        high_(axis.high) {
    const bool fit = low_ == high_;
    if (fit && !values.empty()) {
      low_ = std::ranges::min(values);
      high_ = std::ranges::max(values);
    }
    low_ = position(low_);
    high_ = position(high_);
    if (high_ - low_ < 1e-9) low_ -= 0.5, high_ += 0.5;
    const double rough = (high_ - low_) / 6, power = std::pow(10, std::floor(std::log10(rough)));
    step_ = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    if (logarithmic_) step_ = std::ceil(step_);
    if (fit) {
      low_ = std::floor(low_ / step_ + 1e-9) * step_;
      high_ = std::ceil(high_ / step_ - 1e-9) * step_;
    }
  }

  double operator()(double value) const {
    return first_pixel_ + (position(value) - low_) / (high_ - low_) * (last_pixel_ - first_pixel_);
  }

  std::vector<double> ticks() const {
    std::vector<double> values;
    for (auto i = static_cast<std::int64_t>(std::ceil(low_ / step_ - 1e-6));
         static_cast<double>(i) <= high_ / step_ + 1e-6; ++i) {
      const double at = static_cast<double>(i) * step_;
      values.push_back(logarithmic_ ? std::pow(10, at) : at);
    }
    return values;
  }

 private:
  double position(double value) const { return logarithmic_ ? std::log10(std::max(value, 1e-9)) : value; }

  bool logarithmic_;
  double first_pixel_, last_pixel_;
  double low_, high_;
  double step_ = 1;
};

std::string tick_label(double value) {
  if (value != 0 && std::abs(value) < 1e-4)
    return fmt::format("{:.{}f}", value, static_cast<int>(-std::floor(std::log10(std::abs(value)) + 1e-6)));
  if (std::abs(value) >= 1e6) return fmt::format("{:g}M", value / 1e6);
  return std::abs(value) >= 1e4 ? fmt::format("{:g}k", value / 1e3) : fmt::format("{:g}", value);
}

std::string stroke(const Series& series, std::string_view colour) {
  return fmt::format(R"(fill="none" stroke="{}" stroke-width="1.8" stroke-linejoin="round"{})", colour,
                     series.dashed ? R"( stroke-dasharray="5 4")" : "");
}

std::string draw_series(const Series& series, std::string_view colour, const Scale& x, const Scale& y) {
  std::string line, upper, markers;
  std::vector<std::string> lower;
  for (const ChartPoint& point : series.points) {
    if (std::isnan(point.y)) continue;
    const auto corner = [&](double offset) { return fmt::format("{:.1f},{:.1f} ", x(point.x), y(point.y + offset)); };
    line += corner(0);
    upper += corner(band_of(point));
    lower.push_back(corner(-band_of(point)));
    if (!series.markers) continue;
    markers += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3" fill="{}"><title>{:.4g}, {:.4g}</title></circle>)",
                           x(point.x), y(point.y), colour, point.x, point.y);
  }
  const std::string band = upper == line ? ""
                                         : fmt::format(R"(<polygon points="{}{}" fill="{}" opacity="0.25"/>)", upper,
                                                       fmt::join(lower.rbegin(), lower.rend(), ""), colour);
  return fmt::format(R"({}<polyline points="{}" {}/>{})", band, line, stroke(series, colour), markers);
}

/// The grid lines, numbers and label of a horizontal axis that runs from `left` to `right`.
std::string draw_x_axis(const Axis& axis, const Scale& x, double left, double right, double top, double bottom) {
  std::string shapes = text_at((left + right) / 2, bottom + 36, "middle", axis.label);
  for (const double tick : x.ticks()) {
    shapes += rule(x(tick), top, x(tick), bottom, R"(class="grid")");
    shapes += text_at(x(tick), bottom + 17, "middle", tick_label(tick));
  }
  return shapes;
}

std::string legend_entry(const Series& series) {
  return series.detail.empty() ? series.name : fmt::format("{} ({})", series.name, series.detail);
}

std::string_view colour_of(std::size_t series) { return palette[series % palette.size()]; }

struct Legend {
  std::string shapes;
  double last_baseline = 0;
};

/// In one row if that fits, and otherwise in columns.
Legend draw_legend(const std::vector<Series>& series, double left, double first_baseline) {
  constexpr double row_height = 18;
  const auto room_for = [](const Series& line) {
    return line.name.empty() ? 0 : 34 + letter_width * static_cast<double>(legend_entry(line).size());
  };
  double total = 0;
  double widest = 0;
  for (const Series& line : series) {
    total += room_for(line);
    widest = std::max(widest, room_for(line));
  }
  const bool fits_one_row = left + total <= width;

  std::string shapes;
  double x = left;
  double y = first_baseline;
  for (std::size_t i = 0; i < series.size(); ++i) {
    if (series[i].name.empty()) continue;
    if (x > left && x + room_for(series[i]) > width) {
      x = left;
      y += row_height;
    }
    shapes += rule(x, y - 4, x + 16, y - 4, stroke(series[i], colour_of(i)));
    shapes += text_at(x + 21, y, "start", legend_entry(series[i]));
    x += fits_one_row ? room_for(series[i]) : widest;
  }
  return {shapes, y};
}

std::string series_csv(const Axis& x, const Axis& y, const std::vector<Series>& series) {
  std::string csv = csv_line({"series", csv_text(x.label), csv_text(y.label), "ci95"});
  for (const Series& line : series) {
    for (const ChartPoint& point : line.points)
      csv += csv_line({csv_text(line.name), csv_number(point.x), csv_number(point.y), csv_number(point.band)});
  }
  return csv;
}

}  // namespace

std::string Chart::inline_svg() const {
  return fmt::format("<svg viewBox=\"0 0 {} {:.0f}\" role=\"img\" aria-label=\"{}\">{}</svg>\n", width, height,
                     escape_html(label), shapes);
}

std::string Chart::standalone_svg(std::string_view title) const {
  constexpr std::string_view style =
      "text { font: 12px sans-serif; fill: #333b44 } .grid { stroke: #e2e6ea } .zero { stroke: #5c6670 } "
      ".cell { font-size: 10.5px; fill: #1d232a } .strong { fill: #fff }";
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1:.0f}" viewBox="0 0 {0} {1:.0f}">
<title>{2}</title>
<style>{3}</style>
<rect width="100%" height="100%" fill="#fff"/>
{4}
</svg>
)",
                     width, height, escape_html(title), style, shapes);
}

Chart line_chart(const Axis& x_axis, const Axis& y_axis, const std::vector<Series>& series) {
  constexpr double left = 62, right = width - 22, top = 12, bottom = 282, margin = 4;
  std::vector<double> xs, ys;
  for (const Series& line : series) {
    for (const ChartPoint& point : line.points) {
      if (std::isnan(point.y)) continue;
      xs.push_back(point.x);
      ys.insert(ys.end(), {point.y - band_of(point), point.y + band_of(point)});
    }
  }
  const Scale x(x_axis, xs, left, right), y(y_axis, ys, bottom, top);

  std::string body = draw_x_axis(x_axis, x, left, right, top, bottom);
  body += turned_text(13, (top + bottom) / 2, -90, "middle", y_axis.label);
  for (const double tick : y.ticks()) {
    body += rule(left, y(tick), right, y(tick), tick == 0 ? R"(class="zero")" : R"(class="grid")") +
            text_at(left - 7, y(tick) + 4, "end", tick_label(tick));
  }

  const Legend legend = draw_legend(series, left, bottom + 58);
  body += legend.shapes;

  std::string lines;
  for (std::size_t i = 0; i < series.size(); ++i) lines += draw_series(series[i], colour_of(i), x, y);
  // An inner viewport clips what lies outside the axes.
  body += fmt::format(R"(<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}">{4}</svg>)",
                      left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin, lines);
  return {y_axis.label + " against " + x_axis.label, legend.last_baseline + 8, body,
          series_csv(x_axis, y_axis, series)};
}

Chart interval_chart(const Axis& x_axis, const std::vector<NamedEstimate>& rows) {
  constexpr std::size_t longest_name = 44;
  constexpr double top = 8, row_height = 26, right = width - 24;
  double left = 0;
  std::vector<double> values;
  for (const auto& [name, estimate] : rows) {
    left = std::max(left, 16 + 1.1 * letter_width * static_cast<double>(std::min(name.size(), longest_name)));
    values.push_back(estimate.mean);
    for (const double end : {estimate.mean - estimate.ci95, estimate.mean + estimate.ci95}) {
      if (!std::isnan(end) && (end > 0 || !x_axis.logarithmic)) values.push_back(end);
    }
  }
  const double bottom = top + row_height * static_cast<double>(rows.size());
  const Scale x(x_axis, values, left, right);
  const auto inside = [&](double value) { return std::clamp(x(value), left, right); };

  Chart chart{x_axis.label, bottom + 44, draw_x_axis(x_axis, x, left, right, top, bottom),
              csv_line({"row", csv_text(x_axis.label), "ci95"})};
  double y = top + row_height / 2;
  for (const auto& [name, estimate] : rows) {
    chart.shapes += text_at(left - 8, y + 4, "end", shortened(name, longest_name));
    if (!std::isnan(estimate.ci95))
      chart.shapes += rule(inside(estimate.mean - estimate.ci95), y, inside(estimate.mean + estimate.ci95), y,
                           stroke({}, palette[0]));
    chart.shapes +=
        fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4" fill="{}"/>)", inside(estimate.mean), y, palette[0]);
    chart.csv += csv_line({csv_text(name), csv_number(estimate.mean), csv_number(estimate.ci95)});
    y += row_height;
  }
  return chart;
}

std::string text_at(double x, double y, std::string_view anchor, std::string_view text, std::string_view attributes) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" {}>{}</text>)", x, y, anchor, attributes,
                     escape_html(text));
}

Chart heat_map(const HeatMap& map) {
  constexpr std::size_t longest_label = 22;
  std::vector<std::string> labels;
  double label_width = 0;
  for (const std::string& label : map.labels) {
    labels.push_back(shortened(label, longest_label));
    label_width = std::max(label_width, letter_width * static_cast<double>(std::min(label.size(), longest_label)));
  }
  std::string csv = csv_line({csv_text(map.row_title), csv_text(map.column_title), csv_text(map.unit), "ci95"});
  const double left = 30 + label_width, top = 8, cell_height = 30;
  const double cell_width = (width - left - 4) / static_cast<double>(labels.size());
  const double bottom = top + cell_height * static_cast<double>(labels.size());
  const bool slanted = label_width > cell_width;
  const double height = bottom + (slanted ? 0.6 * label_width + 36 : 44);

  std::string body = turned_text(11, (top + bottom) / 2, -90, "middle", map.row_title) +
                     text_at((left + width) / 2, height - 6, "middle", map.column_title);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const double y = top + cell_height * static_cast<double>(row),
                 centre = left + cell_width * (static_cast<double>(row) + 0.5);
    body += text_at(left - 6, y + 19, "end", labels[row]);
    body += slanted ? turned_text(centre + 6, bottom + 13, -35, "end", labels[row])
                    : text_at(centre, bottom + 17, "middle", labels[row]);
    for (std::size_t column = 0; column < labels.size(); ++column) {
      const HeatCell& cell = map.cells[row][column];
      csv += csv_line(
          {csv_text(map.labels[row]), csv_text(map.labels[column]), csv_number(cell.value), csv_number(cell.ci95)});
      const double x = left + cell_width * static_cast<double>(column);
      const double depth = std::isnan(cell.shade) ? 0 : std::min(1.0, std::abs(cell.shade));
      const std::string_view style = depth > 0.65 ? R"(class="cell strong")" : R"(class="cell")";
      body += fmt::format(
          R"(<rect class="grid" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{}" fill="{}" fill-opacity="{:.2f}"/>)", x,
          y, cell_width, cell_height, cell.shade < 0 ? "#c8383e" : "#2668a8", depth);
      body += text_at(x + cell_width / 2, y + (cell.detail.empty() ? 19 : 13), "middle", cell.text, style);
      if (!cell.detail.empty()) body += text_at(x + cell_width / 2, y + 25, "middle", cell.detail, style);
    }
  }
  return {map.row_title + " against " + map.column_title, height, body, csv};
}

}  // namespace alphapo::app
