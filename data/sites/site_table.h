#pragma once

#include <vector>

#include "alphapo/data/sites/site_hand.h"

namespace alphapo::inline data {

/// Half of a cent. Amounts that differ by less are the same.
inline constexpr double money_rounding = 0.005;

/// What one player posts before the deal.
struct Posts {
  bool is_dealt_in = false;
  double ante = 0;
  double dead = 0;
  double live = 0;
  /// The blind or straddle of the player's position, in full. It is 0 for one who posts only in order to be dealt in.
  double owed = 0;
};

/// Who plays a site's hand, and for what. Sites also list those who sit out, and a player who is short posts less than
/// is owed.
struct SiteTable {
  explicit SiteTable(const SiteHand& hand);

  /// The players who are dealt in, from the button's left. The button's seat may be empty.
  std::vector<int> order_by_button() const;
  /// The same from the first to post a blind, for a site that names no button, or the wrong one.
  std::vector<int> order_by_blinds() const;

  const SiteHand& hand;
  std::vector<Posts> posts;  ///< by player
  double big_blind = 0;

 private:
  void post(const SiteHand::Event& event);
  std::vector<int> order_from(int first_seat) const;

  std::optional<int> small_blind_player_;
  std::optional<int> big_blind_player_;
};

}  // namespace alphapo::inline data
