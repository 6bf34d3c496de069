#include "alphapo/bot/observer.h"

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/base/error.h"
#include "alphapo/model/policy_network.h"

namespace alphapo {
namespace {

/// In no-limit a street can go on for as many least raises as the stacks allow, but no real one comes near this.
constexpr int most_turns_a_street = 12;

int slots_a_street_in(const Rules& rules) {
  const int most_raises = std::ranges::max(rules.streets, {}, &Street::max_raises).max_raises;
  return rules.seats() * std::min(most_raises + 1, most_turns_a_street);
}

}  // namespace

ObservationKind observation_kind_named(std::string_view name) {
  const std::vector<std::string> names{"summary", "betting", "features"};
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Error(unknown_name("observation", name, names));
  return static_cast<ObservationKind>(found - names.begin());
}

Observer::Observer(const Rules& rules, ObservationKind kind)
    : encoding_(rules),
      kind_(kind),
      streets_(rules.street_count()),
      slots_a_street_(slots_a_street_in(rules)),
      size_(static_cast<int>(names().size())) {}

std::vector<std::string> Observer::names() const {
  if (kind_ == ObservationKind::features) return PolicyNetwork::input_names();
  std::vector<std::string> names = encoding_.observation_names();
  for (int slot = 0; slot < streets_ * slots_a_street_ && kind_ == ObservationKind::betting; ++slot) {
    for (const char* const value : {"fold", "call", "raise_to"})
      names.push_back(fmt::format("{}.move{}.{}", street_name(slot / slots_a_street_), slot % slots_a_street_, value));
  }
  return names;
}

float Observer::largest_value() const {
  constexpr float largest_feature = 32;  // most end at 1, but a few count a street's calls
  return kind_ == ObservationKind::features ? largest_feature : 1;
}

void Observer::observe(const View& view, std::span<float> observation) const {
  const Betting& betting = view.betting;
  if (kind_ != ObservationKind::features) {
    encoding_.observe(view, observation.first(encoding_.observation_size()));
    if (kind_ == ObservationKind::betting) observe_moves(betting, observation.subspan(encoding_.observation_size()));
  } else if (betting.finished() || betting.to_act() != view.seat) {
    std::ranges::fill(observation, 0.0F);
  } else {
    std::ranges::copy(PolicyNetwork::inputs(view.hole, view.board, betting), observation.begin());
  }
}

/// Who made each move follows from the rules. Past the last slot of a street, its moves show in the summary alone.
void Observer::observe_moves(const Betting& betting, std::span<float> slots) const {
  std::ranges::fill(slots, 0.0F);
  std::array<int, max_streets> moves{};
  for_each_move(betting, [&](const Betting& state, Move move) {
    const int slot = moves[state.street()]++;
    if (slot >= slots_a_street_) return;
    const std::span values = slots.subspan((state.street() * slots_a_street_ + slot) * move_values);
    values[folded] = move.action == Action::fold ? 1 : 0;
    values[called] = move.action == Action::call ? 1 : 0;
    values[raised_to] = move.action == Action::raise ? Encoding::share_of(move.to, state.rules()) : 0;
  });
}

}  // namespace alphapo
