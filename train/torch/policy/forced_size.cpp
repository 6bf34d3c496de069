#include "alphapo/train/torch/policy/forced_size.h"

#include <cmath>

#include "alphapo/model/detail/relu_layers.h"
#include "alphapo/train/torch/policy/curriculum.h"

namespace alphapo::inline train {
namespace {

constexpr double share_of_tiny_sizes = 0.03;  // among all turns
constexpr double share_of_huge_sizes = 0.09;

/// The shares of the pot between the menu's last size and the farthest that is tried.
struct Beyond {
  double draw(Rng& rng) const { return factor_between(near, far, rng); }
  /// From 0 at the near end to 1 at the far one, and negative for a share on the menu's side.
  float depth_of(double share) const { return static_cast<float>(std::log(share / near) / std::log(far / near)); }

  double near;
  double far;
};

constexpr Beyond tiny_sizes{.near = MoveMenu::shares.front(), .far = 0.03};
constexpr Beyond huge_sizes{.near = MoveMenu::shares.back(), .far = 8};

int place_of_size_inputs() { return static_cast<int>(PolicyNetwork::input_names().size()); }

}  // namespace

ForcedSize ForcedSize::draw(const Betting& betting, Rng& rng) {
  if (betting.rules().structure == Structure::limit || !betting.is_legal(Action::raise)) return {};
  const double chance = rng.uniform();
  if (chance < share_of_tiny_sizes) return ForcedSize(tiny_sizes.draw(rng));
  return chance < share_of_tiny_sizes + share_of_huge_sizes ? ForcedSize(huge_sizes.draw(rng)) : ForcedSize();
}

MoveMenu ForcedSize::menu(const Betting& betting) const {
  MoveMenu menu(betting);
  if (applies()) menu.set_every_size(betting.raise_to_share_of_pot(share_));
  return menu;
}

void ForcedSize::append_inputs(std::vector<float>& row) const {
  for (const Beyond& sizes : {tiny_sizes, huge_sizes}) {
    const bool is_among_them = applies() && sizes.depth_of(share_) >= 0;
    row.push_back(is_among_them ? 1 : 0);
    row.push_back(is_among_them ? sizes.depth_of(share_) : 0);
  }
}

std::vector<float> with_size_inputs(const std::vector<float>& parameters, int inputs, int width) {
  return with_idle_inputs(parameters, inputs, width, place_of_size_inputs(), ForcedSize::input_count);
}

std::vector<float> without_size_inputs(const std::vector<float>& parameters, int inputs, int width) {
  const int place = place_of_size_inputs();
  const int row_length = inputs + ForcedSize::input_count;
  std::vector<float> narrower;
  auto row = parameters.begin();
  for (int unit = 0; unit < width; ++unit, row += row_length) {
    narrower.insert(narrower.end(), row, row + place);
    narrower.insert(narrower.end(), row + place + ForcedSize::input_count, row + row_length);
  }
  narrower.insert(narrower.end(), row, parameters.end());
  return narrower;
}

}  // namespace alphapo::inline train
