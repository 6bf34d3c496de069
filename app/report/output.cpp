#include "alphapo/app/report/output.h"

#include <filesystem>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/output_path.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/file.h"
#include "alphapo/base/internal/text.h"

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
  std::string page = read_file(path, max_report_bytes);
  if (!page.ends_with(page_end)) fail("{}: --append needs a report that AlphaPo wrote", path);
  page.resize(page.size() - page_end.size());
  return page;
}

}  // namespace

std::vector<Option> report_options() {
  return {{"report", "FILE.html", "write a self-contained page with charts"},
          {"append", "", "add to that page instead of replacing it"},
          {"figures", "DIR", "write each chart as an SVG file, with its numbers as CSV"}};
}

Output::Output(const Arguments& arguments)
    : json_(arguments.has("json")), report_path_(output_path(arguments, "report")) {
  if (arguments.has("append") && report_path_.empty()) throw UsageError("--append needs --report");
  if (!report_path_.empty()) page_so_far_ = arguments.has("append") ? reopened_page(report_path_) : page_start();
  if (arguments.has("figures")) {
    figure_folder_ = arguments.text("figures");
    std::error_code error;
    std::filesystem::create_directories(figure_folder_, error);
    if (error) fail("cannot make the folder {}: {}", figure_folder_, error.message());
    check_writable(figure_folder_ + "/figure");
  }
}

void Output::finish(const Document& document, const Json& json, const std::function<void()>& save) const {
  std::vector<std::string> failures;
  const auto attempt = [&](const auto& step) {
    try {
      step();
    } catch (const Error& error) {
      failures.emplace_back(error.what());
    }
  };
  if (save) attempt(save);
  if (!report_path_.empty())
    attempt([&] { write_file(report_path_, page_so_far_ + document.html() + std::string(page_end)); });
  for (const Figure& figure : figure_folder_.empty() ? std::span<const Figure>() : document.figures()) {
    const std::string stem = figure_folder_ + "/" + figure.name;
    attempt([&] { write_file(stem + ".svg", figure.chart.standalone_svg(figure.caption)); });
    attempt([&] { write_file(stem + ".csv", figure.chart.csv); });
  }
  attempt([&] { print(json_ ? to_text(json) + "\n" : document.text()); });
  if (!failures.empty()) throw Error(join(failures, "; "));
}

}  // namespace alphapo::app
