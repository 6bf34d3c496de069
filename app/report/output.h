#pragma once

#include <functional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/report/document.h"

namespace alphapo::app {

/// `--report`, `--append` and `--figures`.
std::vector<Option> report_options();

/// Where a command's findings go: text or JSON on stdout, a page for `--report`, and files for `--figures`.
/// Make it before the work, so that a report that cannot be written fails early.
class Output {
 public:
  explicit Output(const Arguments& arguments);

  /// `save` writes any further file. If one output fails, the others are still done before the failure is thrown.
  void finish(const Document& document, const nlohmann::ordered_json& json,
              const std::function<void()>& save = nullptr) const;

 private:
  bool json_;
  std::string report_path_;
  std::string page_so_far_;
  std::string figure_folder_;
};

}  // namespace alphapo::app
