#include "alphapo/data/sites/site_table.h"

#include <algorithm>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline data {

SiteTable::SiteTable(const SiteHand& source) : hand(source), posts(source.players.size()), big_blind(source.big_blind) {
  for (const SiteHand::Event& event : hand.events) post(event);
  if (big_blind <= 0) fail("it has no big blind");
  if (!big_blind_player_) return;
  Posts& of_big_blind = posts[*big_blind_player_];
  of_big_blind.owed = std::max(of_big_blind.owed, big_blind);
}

void SiteTable::post(const SiteHand::Event& event) {
  using Kind = SiteHand::Event::Kind;
  if (event.kind == Kind::board) return;
  Posts& own = posts[event.player];
  const bool plays = event.kind != Kind::show && event.kind != Kind::muck && event.kind != Kind::cash_out_gain;
  own.is_dealt_in = own.is_dealt_in || plays;

  if (event.kind == Kind::ante) {
    own.ante += event.amount;
  } else if (event.kind == Kind::dead_blind ||
             (event.kind == Kind::small_blind && (small_blind_player_ || big_blind_player_))) {
    own.dead += event.amount;
  } else if (event.kind == Kind::small_blind) {
    small_blind_player_ = event.player;
    own.live = own.owed = event.amount;
  } else if (event.kind == Kind::big_blind && !big_blind_player_) {
    big_blind_player_ = event.player;
    own.live = own.owed = event.amount;
    const bool is_all_in = own.ante + own.live > hand.players[event.player].stack - money_rounding;
    if (!is_all_in || big_blind == 0) big_blind = event.amount;
  } else if (event.kind == Kind::big_blind || event.kind == Kind::both_blinds) {
    // The small blind too may owe a missed big one, and then tops its own up.
    const double live = std::min(std::max(0.0, big_blind - own.live), event.amount);
    own.live += live;
    own.dead += event.amount - live;
    if (own.owed > 0) own.owed = std::max(own.owed, own.live);
  } else if (event.kind == Kind::straddle) {
    own.live = own.owed = event.amount;
  }
}

std::vector<int> SiteTable::order_from(int first_seat) const {
  std::vector<int> order;
  for (int player = 0; player < std::ssize(posts); ++player) {
    if (posts[player].is_dealt_in) order.push_back(player);
  }
  std::ranges::stable_sort(order, {}, [&](int player) {
    const int seat = hand.players[player].seat;
    return std::pair(seat < first_seat, seat);
  });
  return order;
}

std::vector<int> SiteTable::order_by_button() const {
  return hand.button ? order_from(*hand.button + 1) : order_by_blinds();
}

std::vector<int> SiteTable::order_by_blinds() const {
  const bool is_heads_up = std::ranges::count(posts, true, &Posts::is_dealt_in) == seat_count;
  const std::optional<int> first = is_heads_up || !small_blind_player_ ? big_blind_player_ : small_blind_player_;
  return order_from(first ? hand.players[*first].seat : 0);
}

}  // namespace alphapo::inline data
