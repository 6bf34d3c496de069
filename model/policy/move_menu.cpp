#include "alphapo/model/detail/move_menu.h"

#include <cmath>

namespace alphapo::inline model {

MoveMenu::MoveMenu(const Betting& betting) {
  const LegalMoves legal = betting.legal();
  if (legal.fold) moves_[fold] = Action::fold;
  moves_[call] = Action::call;
  if (!legal.raise) return;
  if (betting.rules().structure == Structure::limit) {
    moves_[first_raise] = {Action::raise, legal.min_raise_to};
    return;
  }

  const int whole_stack = betting.staked(betting.to_act()) + betting.stack(betting.to_act());
  if (legal.max_raise_to == whole_stack) moves_[all_in] = {Action::raise, whole_stack};
  int smaller = 0;
  for (int output = first_raise; output < all_in; ++output) {
    const int total = betting.raise_to_share_of_pot(shares[output - first_raise]);
    if (total != smaller && total != whole_stack) moves_[output] = {Action::raise, total};
    smaller = total;
  }
}

void MoveMenu::set_every_size(int total) {
  for (int output = first_raise; output < all_in; ++output) {
    if (offers(output)) moves_[output] = {Action::raise, total};
  }
}

PolicyNetwork::Outputs MoveMenu::chances(const PolicyNetwork::Outputs& logits) const {
  constexpr float lowest_exponent = -60;  // keeps every offered move above zero, so that it has a logarithm
  float highest = logits[call];
  for (int output = 0; output < PolicyNetwork::outputs; ++output) {
    if (offers(output)) highest = std::max(highest, logits[output]);
  }
  PolicyNetwork::Outputs weights{};
  float total = 0;
  for (int output = 0; output < PolicyNetwork::outputs; ++output) {
    if (offers(output)) weights[output] = std::exp(std::max(lowest_exponent, logits[output] - highest));
    total += weights[output];
  }
  for (float& weight : weights) weight /= total;
  return weights;
}

}  // namespace alphapo::inline model
