#pragma once

#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/model/detail/move_menu.h"

namespace alphapo::inline train {

/// At a few turns of training, every raise but all-in has one size, which is smaller or larger than any of the menu.
///
/// Changing a size after the move was chosen would not do. A huge raise would then come from the hands that chose a
/// large one, so the network would learn to fold to it so often that any bluff wins. Here the raiser is told the size
/// first, and bluffs more until that ends. It is told by inputs that are 0 at other turns, and that the finished
/// network lacks.
class ForcedSize {
 public:
  static constexpr int input_count = 4;

  /// None.
  ForcedSize() = default;
  /// Mostly none.
  static ForcedSize draw(const Betting& betting, Rng& rng);

  bool applies() const { return share_ > 0; }
  MoveMenu menu(const Betting& betting) const;
  void append_inputs(std::vector<float>& row) const;

 private:
  explicit ForcedSize(double share) : share_(share) {}

  double share_ = 0;  // of the pot
};

/// In training, the policy and the critic have those inputs right after the policy's own.
std::vector<float> with_size_inputs(const std::vector<float>& parameters, int inputs, int width);
/// `inputs` counts those that are left.
std::vector<float> without_size_inputs(const std::vector<float>& parameters, int inputs, int width);

}  // namespace alphapo::inline train
