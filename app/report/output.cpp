#include "alphapo/app/report/output.h"

#include <filesystem>
#include <optional>

#include <fmt/format.h>

#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/string_escapes.h"

namespace alphapo::embedded {
std::string_view report_css();
}  // namespace alphapo::embedded

namespace alphapo::app {
namespace {

constexpr std::string_view page_end = "</main></body></html><!-- end of AlphaPo report -->\n";
constexpr std::size_t max_report_bytes = 256 << 20;

std::string page_start() {
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>AlphaPo report</title>\n<style>\n{}</style></head>\n<body><main>\n<h1>AlphaPo report</h1>\n",
      embedded::report_css());
}

std::string reopened_page(const std::string& path) {
  if (std::filesystem::is_other(path) || path == standard_stream) fail("{}: --append needs a regular file", path);
  std::string page = read_file(path, max_report_bytes);
  if (!page.ends_with(page_end)) fail("{}: --append needs a report that AlphaPo wrote", path);
  page.resize(page.size() - page_end.size());
  return page;
}

}  // namespace

std::vector<Option> report_options(const std::vector<std::string>& figures) {
  Option folder{"figures", "DIR", "write each chart as an SVG file, with its numbers as CSV"};
  for (const std::string& name : figures)
    folder.files_inside.insert(folder.files_inside.end(), {name + ".svg", name + ".csv"});
  return {output_option("report", ".html", "write a self-contained page with charts"),
          {"append", "", "add to that page instead of replacing it"},
          folder};
}

Output::Output(const Arguments& arguments)
    : arguments_(arguments),
      json_(arguments.has("json")),
      appends_(arguments.has("append")),
      report_path_(arguments.has("report") ? arguments.text("report") : ""),
      figure_folder_(arguments.has("figures") ? arguments.text("figures") : "") {
  if (appends_ && report_path_.empty()) throw UsageError("--append needs --report");
  if (appends_) reopened_page(report_path_);
}

void Output::write_report(const Document& document) const {
  std::optional<ReplacementLock> lock;  // another command may be adding to the same page
  if (appends_) lock.emplace(report_path_);
  const std::string start = appends_ ? reopened_page(report_path_) : page_start();
  write_file(report_path_, start + document.html() + std::string(page_end));
}

void Output::finish(const Document& document, const Json& json) const {
  if (!report_path_.empty()) attempt_output(arguments_, [&] { write_report(document); });
  for (const Figure& figure : figure_folder_.empty() ? std::span<const Figure>() : document.figures()) {
    const std::string stem = figure_folder_ + "/" + figure.name;
    attempt_output(arguments_, [&] { write_file(stem + ".svg", figure.chart.standalone_svg(figure.caption)); });
    attempt_output(arguments_, [&] { write_file(stem + ".csv", figure.chart.csv); });
  }
  if (arguments_.host().on_result) return arguments_.host().on_result(document, json);
  attempt_output(arguments_, [&] { print(json_ ? with_string_escapes(to_text(json)) + "\n" : document.text()); });
}

}  // namespace alphapo::app
