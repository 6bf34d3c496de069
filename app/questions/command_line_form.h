#pragma once

#include "alphapo/app/cli/command.h"
#include "alphapo/app/questions/form.h"

namespace alphapo::app {

/// The options are the fields, and the operands are the ranges. Notes about a range go to the host.
class CommandLineForm : public Form {
 public:
  /// The arguments must outlive it.
  explicit CommandLineForm(const Arguments& arguments) : arguments_(arguments) {}

  bool has(const std::string& name) const override;
  bool flag(const std::string& name) const override;
  std::string text(const std::string& name) const override;
  std::vector<std::string> texts(const std::string& name) const override;
  std::int64_t whole(const std::string& name, std::int64_t low, std::int64_t high) const override;
  double number(const std::string& name, double low, double high) const override;
  double share(const std::string& name, double least) const override;
  std::uint64_t seed() const override;
  std::vector<std::string> range_texts() const override;
  bool has_ranges() const override { return !arguments_.operands().empty(); }
  Range range(const std::string& text, std::string_view label) const override;
  BetSizes sizes_in(std::string_view text, const std::string& name, std::string_view label) const override;
  std::string spelling(const std::string& name) const override;

 private:
  const Arguments& arguments_;
};

}  // namespace alphapo::app
