#pragma once

#include <string_view>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/questions/form.h"
#include "alphapo/app/server/request.h"

namespace alphapo::app {

/// The body of a request, as a question. A field is named as its option is, with underscores for dashes, and the ranges
/// are a list called "ranges". A share is a fraction. Notes about a range are left to the route `/api/range`.
class RequestForm : public Form {
 public:
  /// Throws if the body has a field that is neither one of the options nor one of the `further` names.
  RequestForm(std::string_view body, const std::vector<Option>& options, std::vector<std::string> further);

  bool has(const std::string& name) const override;
  bool flag(const std::string& name) const override;
  std::string text(const std::string& name) const override;
  std::vector<std::string> texts(const std::string& name) const override;
  std::int64_t whole(const std::string& name, std::int64_t low, std::int64_t high) const override;
  double number(const std::string& name, double low, double high) const override;
  double share(const std::string& name, double least) const override;
  std::uint64_t seed() const override;
  std::vector<std::string> range_texts() const override;
  bool has_ranges() const override { return has("ranges"); }
  Range range(const std::string& text, std::string_view label) const override;
  BetSizes sizes_in(std::string_view text, const std::string& name, std::string_view label) const override;
  std::string spelling(const std::string& name) const override;

 private:
  Fields fields_;
};

}  // namespace alphapo::app
