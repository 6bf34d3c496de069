#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphapo/bot/encoding.h"

namespace alphapo {

enum class ObservationKind {
  summary,   ///< that of `Encoding`, which adds up each player's moves on a street
  betting,   ///< the same, and then each street's moves one by one
  features,  ///< what a `PolicyNetwork` reads; all 0 unless it is the seat's turn
};

/// Throws, listing the names, unless it is one of them.
ObservationKind observation_kind_named(std::string_view name);

/// Turns views into rows of numbers from 0 to `largest_value`.
class Observer {
 public:
  Observer(const Rules& rules, ObservationKind kind);

  const Encoding& encoding() const { return encoding_; }
  ObservationKind kind() const { return kind_; }
  int size() const { return size_; }
  std::vector<std::string> names() const;
  float largest_value() const;

  void observe(const View& view, std::span<float> observation) const;

 private:
  /// What is told of each move.
  enum MoveValue { folded, called, raised_to, move_values };

  void observe_moves(const Betting& betting, std::span<float> slots) const;

  Encoding encoding_;
  ObservationKind kind_;
  int streets_;
  int slots_a_street_;
  int size_;
};

}  // namespace alphapo
