#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/range.h"
#include "alphapo/solver/bet_size.h"

namespace alphapo::app {

/// A question as someone filled it in: a command line, which is also what Python writes, or a request to the server.
/// A field goes by the name of its option, such as "rake-cap". Each getter throws if the field is missing or not of its
/// kind, in words that suit whoever asked.
class Form {
 public:
  virtual ~Form() = default;

  virtual bool has(const std::string& name) const = 0;
  /// Whether a field that takes no value is on.
  virtual bool flag(const std::string& name) const = 0;
  virtual std::string text(const std::string& name) const = 0;
  /// Of a field that may be given any number of times.
  virtual std::vector<std::string> texts(const std::string& name) const = 0;
  virtual std::int64_t whole(const std::string& name, std::int64_t low, std::int64_t high) const = 0;
  virtual double number(const std::string& name, double low, double high) const = 0;
  /// A share of the pot, from `least` to 1. A command line gives a percentage, and leaves the bounds to the solver.
  virtual double share(const std::string& name, double least) const = 0;
  virtual std::uint64_t seed() const = 0;

  /// The players' ranges, as they were written.
  virtual std::vector<std::string> range_texts() const = 0;
  virtual bool has_ranges() const = 0;
  /// `label` is what the page calls the field, for an error.
  virtual Range range(const std::string& text, std::string_view label) const = 0;
  /// Reads `text`, which is all or part of the field.
  virtual BetSizes sizes_in(std::string_view text, const std::string& name, std::string_view label) const = 0;

  /// The field as its user writes it, for an error.
  virtual std::string spelling(const std::string& name) const = 0;

  BetSizes sizes(const std::string& name, std::string_view label) const { return sizes_in(text(name), name, label); }
  /// None if the field is not such a number.
  std::optional<std::int64_t> whole_if_any(const std::string& name, std::int64_t low, std::int64_t high) const;
  /// None if the field is missing.
  CardSet cards(const std::string& name) const;
  /// Throws if the flag is on, and the other field is there too.
  void exclude(const std::string& flag_name, const std::string& other) const;
};

}  // namespace alphapo::app
