#pragma once

#include <vector>

#include <toml++/toml.h>

#include "alphapo/base/error.h"
#include "alphapo/data/results/hand_reading.h"

namespace alphapo::inline data {

/// A hand lacks a field that it must have, as the last one of a file does when the file is cut off.
class MissingField : public Error {
 public:
  using Error::Error;
};

/// Tells one hand to a `HandBuilder`. It has this `number` unless it states one, and in limit these `max_raises`.
/// Throws if it breaks the format.
HandReading read_phh_hand(const toml::table& hand, std::int64_t number, const std::vector<int>& max_raises);

}  // namespace alphapo::inline data
