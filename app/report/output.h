#pragma once

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/report/document.h"

namespace alphapo::app {

/// `--report`, `--append` and `--figures`, for a command whose charts have these names.
std::vector<Option> report_options(const std::vector<std::string>& figures);

/// Where a command's findings go: text or JSON on stdout or to the host, a page for `--report`, and files for
/// `--figures`. Make it before the work, so that a report that cannot be added to fails early.
class Output {
 public:
  explicit Output(const Arguments& arguments);

  /// If one of them fails, the others are still written. Write a command's own files first, through `attempt_output`.
  void finish(const Document& document, const nlohmann::ordered_json& json) const;

 private:
  void write_report(const Document& document) const;

  const Arguments& arguments_;
  bool json_;
  bool appends_;
  std::string report_path_;
  std::string figure_folder_;
};

}  // namespace alphapo::app
