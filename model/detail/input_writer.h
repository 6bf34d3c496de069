#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace alphapo::inline model {

/// Appends the inputs of a network to a list. Each comes with its name, so that names and values cannot drift apart.
class InputWriter {
 public:
  /// The names are put together only if there is a list for them.
  explicit InputWriter(std::vector<float>& values, std::vector<std::string>* names = nullptr)
      : values_(values), names_(names) {
    values_.reserve(usual_count);
  }

  /// The names that follow begin with `group` and a dot.
  void begin(std::string_view group) { group_ = group; }

  void add(std::string_view name, double value) {
    values_.push_back(static_cast<float>(value));
    if (names_ != nullptr) add_name(name);
  }
  void add_flag(std::string_view name, bool flag) { add(name, flag ? 1 : 0); }

  /// One input for each stretch between two `marks`, which rises from 0 to 1 as the value crosses that stretch. From
  /// these a single layer can make any curve, so the network need not spend its depth on finding thresholds.
  void add_ramps(std::string_view name, double value, std::initializer_list<double> marks) {
    for (const double* low = marks.begin(); low + 1 != marks.end(); ++low) {
      const double high = low[1];
      values_.push_back(static_cast<float>(std::clamp((value - *low) / (high - *low), 0.0, 1.0)));
      if (names_ != nullptr) add_name(name, *low, high);
    }
  }

 private:
  static constexpr std::size_t usual_count = 128;

  void add_name(std::string_view name);
  void add_name(std::string_view name, double low, double high);

  std::vector<float>& values_;
  std::vector<std::string>* names_;
  std::string_view group_;
};

}  // namespace alphapo::inline model
