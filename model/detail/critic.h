#pragma once

#include <optional>

#include "alphapo/model/detail/move_menu.h"
#include "alphapo/model/detail/open_cards.h"
#include "alphapo/model/detail/relu_layers.h"

/// The critic is a network that sees every player's cards, and says what each move is worth to the seat to act.
namespace alphapo::inline model {

/// How a critic's outputs at one decision become chips. These count from now on, so a fold is worth 0.
///
/// The critic learns only how a move differs from checking the hand down, on the scale of the pot that the move makes.
struct CriticScale {
  CriticScale(const Betting& betting, const MoveMenu& menu, OpenCards& cards);

  PolicyNetwork::Outputs values(const PolicyNetwork::Outputs& critic_outputs) const;
  /// Whether the move's value needs no critic.
  bool is_known(int output) const { return output == MoveMenu::fold || (output == MoveMenu::call && call_ends_hand); }

  double share;                     ///< of the pot, that the seat can expect at a showdown
  float unit = 0;                   ///< what counts as a large gain here: the pot and a little more
  PolicyNetwork::Outputs growth{};  ///< for each move, how many times larger the unit is once the move is called
  float showdown_value = 0;         ///< of calling, if the hand were then checked down
  bool call_ends_hand = false;
};

/// Whom the seat to act plays against. Only the critic knows.
enum class Opposition { itself, bots, pupil };

/// The critic reads the policy's inputs, and then these: how the hand stands against the others, and the cards of the
/// best of them.
void append_hidden_inputs(std::vector<float>& rows, OpenCards& cards, const Betting& betting, const CriticScale& scale,
                          Opposition opposition);
inline constexpr int first_version_hidden_inputs = 53;
inline constexpr int hidden_input_count = 57;
int critic_input_count();

void save_critic(const ReluLayers& critic, const Rules& rules, const std::string& path);

}  // namespace alphapo::inline model
