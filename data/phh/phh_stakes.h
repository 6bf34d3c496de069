#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "alphapo/base/error.h"
#include "alphapo/poker/rules.h"

namespace alphapo::inline data {

/// A hand lacks a field that it must have, as the last one of a file does when the file is cut off.
class MissingField : public Error {
 public:
  using Error::Error;
};

const toml::array& phh_list(const toml::table& hand, std::string_view key);
/// A list with a number for each seat.
std::vector<double> phh_amounts(const toml::table& hand, std::string_view key, std::size_t seats);

/// The rules of one hand of PHH's variants 'FT' and 'NT', in whole chips.
class PhhStakes {
 public:
  explicit PhhStakes(const toml::table& hand);

  const std::shared_ptr<const Rules>& rules() const { return rules_; }
  /// In the file's units, where one may be infinite.
  const std::vector<double>& starting_stacks() const { return stacks_; }
  /// What a chip is in the file's units: 1, or a hundredth if any amount has decimals.
  double chip() const { return chip_; }
  /// Throws unless the amount is a whole number of chips.
  int chips(double amount) const;

 private:
  std::vector<int> chips(const std::vector<double>& amounts) const;
  void post_antes(Rules& rules, const std::vector<double>& antes, bool trimmed) const;
  void post_blinds(Rules& rules, const std::vector<double>& blinds) const;

  std::vector<double> stacks_;
  double chip_ = 1;
  std::shared_ptr<const Rules> rules_;
};

}  // namespace alphapo::inline data
