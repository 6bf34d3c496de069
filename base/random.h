#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace alphapo {

/// A random stream that is the same on every platform (SplitMix64).
/// Starting one costs a few multiplications, so every deal has its own, and threads cannot change a result.
class Rng {
 public:
  /// Streams that differ in any of the three numbers are independent.
  constexpr explicit Rng(std::uint64_t seed, std::uint64_t purpose = 0, std::uint64_t index = 0)
      : state_(mix(mix(mix(seed + step) + purpose) + index)) {}

  constexpr std::uint64_t next() { return mix(state_ += step); }

  /// A whole number in [0, bound), off uniform by less than bound / 2^64.
  constexpr std::uint32_t below(std::uint32_t bound) {
    __extension__ using Wide = unsigned __int128;
    return static_cast<std::uint32_t>((Wide{next()} * bound) >> 64);
  }

  /// A number in [0, 1).
  constexpr double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// A number from the standard normal distribution.
  double normal();

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(static_cast<std::uint32_t>(left))]);
    }
  }

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace alphapo
