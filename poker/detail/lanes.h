#pragma once

namespace alphapo::inline poker {

/// Eight floats that go through the arithmetic together. The operators are always inlined, so they take on the
/// instruction set of the function that uses them.
struct alignas(32) Lanes {
  static constexpr int count = 8;
  using Vector = float __attribute__((vector_size(count * sizeof(float))));

  Vector values{};

  [[gnu::always_inline]] Lanes& operator+=(const Lanes& other) {
    values += other.values;
    return *this;
  }
  [[gnu::always_inline]] friend Lanes operator+(const Lanes& a, const Lanes& b) { return {a.values + b.values}; }
  [[gnu::always_inline]] friend Lanes operator-(const Lanes& a, const Lanes& b) { return {a.values - b.values}; }
  [[gnu::always_inline]] friend Lanes operator*(const Lanes& a, const Lanes& b) { return {a.values * b.values}; }
  [[gnu::always_inline]] friend Lanes operator*(const Lanes& a, float factor) { return {a.values * factor}; }
};

}  // namespace alphapo::inline poker
