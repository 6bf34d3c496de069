#pragma once

#include <cassert>
#include <cstddef>
#include <span>

#include "alphapo/poker/detail/lanes.h"

namespace alphapo::inline eval {

/// The unused part of a buffer, handed out in rows of one length. Pass it by value: a function takes rows from its own
/// copy, so they are free again when it returns, and a recursion uses the buffer as a stack.
class ScratchRows {
 public:
  ScratchRows(std::span<Lanes> buffer, std::size_t row_length) : unused_(buffer), row_length_(row_length) {}

  /// A row that holds whatever was last left there.
  Lanes* take() {
    assert(row_length_ <= unused_.size());
    Lanes* const row = unused_.data();
    unused_ = unused_.subspan(row_length_);
    return row;
  }

 private:
  std::span<Lanes> unused_;
  std::size_t row_length_;
};

}  // namespace alphapo::inline eval
