#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/history/hand_builder.h"
#include "alphapo/data/sites/site_readers.h"
#include "alphapo/data/sites/site_table.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline data {
namespace {

using Entry = SiteHand::Event::Kind;

double in_cents(double amount) { return std::round(100 * amount) / 100 + 0.0; }  // adding 0 clears the sign of a zero

/// The last digits of a site's number, as many as fit.
std::int64_t number_of(std::string_view id) {
  constexpr std::int64_t limit = 100'000'000'000'000'000;
  std::int64_t number = 0;
  for (const char letter : id) {
    if (letter >= '0' && letter <= '9') number = number % limit * 10 + (letter - '0');
  }
  return number;
}

TableTerms terms_of(const SiteTable& table) {
  constexpr double most_with_cents = max_chips / 100.0;
  const SiteHand& hand = table.hand;
  const bool is_in_reach = std::ranges::max(hand.players, {}, &SiteHand::Player::stack).stack <= most_with_cents;
  return {.structure = hand.structure,
          .small_bet = table.big_blind,
          .big_bet = hand.structure == Structure::limit ? 2 * table.big_blind : table.big_blind,
          .trims_antes = true,
          .has_cents = hand.money != tournament_chips && is_in_reach,
          .house_money = hand.house_money};
}

/// One seat's money, as the site tells it.
struct Account {
  double on_street = 0;
  double put_in = 0;
  double returned = 0;
  double won = 0;
  std::optional<double> sold;
  double cash_out_gain = 0;
};

/// Tells a `HandBuilder` the hand, with the players in one order, and keeps their accounts beside it.
class SiteReplay {
 public:
  SiteReplay(const SiteTable& table, const std::vector<int>& order)
      : hand_(table.hand),
        builder_(number_of(hand_.id), terms_of(table)),
        seat_of_(hand_.players.size(), -1),
        players_in_(std::ssize(order)) {
    builder_.expect_steps(hand_.events.size());
    seat_players(table, order);
    for (const SiteHand::Event& event : hand_.events) tell(event);
  }

  HandReading finish() && {
    // Where the house keeps a pot that it has bought, the payments do not add up to the pots.
    const bool has_sale =
        std::ranges::any_of(accounts_, [](const Account& account) { return account.sold.has_value(); });
    for (int seat = 0; seat < builder_.seats() && !has_sale; ++seat) builder_.pay(seat, in_cents(accounts_[seat].won));
    HandReading reading = builder_.finish();
    if (!reading.hand) return reading;

    RecordedHand& recorded = *reading.hand;
    if (has_sale) recorded.rake = hand_.fees.value_or(0) / recorded.chip;
    recorded.hero = hand_.hero ? hand_.players[*hand_.hero].name : "";
    recorded.money = hand_.money;
    recorded.time = hand_.time;
    add_net_results(recorded);
    return reading;
  }

 private:
  void seat_players(const SiteTable& table, const std::vector<int>& order) {
    const auto has_ante = [&](int player) { return table.posts[player].ante > 0; };
    const bool all_ante = std::ranges::all_of(order, has_ante);
    const double full_ante = std::ranges::max(table.posts, {}, &Posts::ante).ante;
    for (const int player : order) {
      const int seat = seat_of_[player] = builder_.seats();
      const Posts& posts = table.posts[player];
      const double stack = hand_.players[player].stack;
      const bool is_short_of_ante = all_ante && posts.ante > stack - money_rounding;
      builder_.add_seat(std::string(hand_.players[player].name), hand_.cap > 0 ? std::min(stack, hand_.cap) : stack);
      builder_.post_ante(seat, in_cents((is_short_of_ante ? full_ante : posts.ante) + posts.dead));
      if (posts.owed > 0) builder_.post_blind(seat, posts.owed);
      if (posts.owed == 0 && posts.live > 0) builder_.post_entry_blind(seat, posts.live);
      accounts_[seat] = {.on_street = posts.live, .put_in = posts.ante + posts.dead + posts.live};
      price_ = std::max({price_, posts.owed, posts.live});
    }
  }

  void tell(const SiteHand::Event& event) {
    builder_.quote(event.source);
    if (event.kind == Entry::board) return deal_board(event.cards);
    const int seat = seat_of_[event.player];
    if (seat < 0) return;
    Account& account = accounts_[seat];
    switch (event.kind) {
      case Entry::deal: return builder_.deal(seat, event.cards.cards());
      case Entry::fold: return fold(seat);
      case Entry::check: return builder_.check_or_call(seat);
      case Entry::put_in: return put_in(seat, in_cents(account.on_street + event.amount));
      case Entry::raise_to: return put_in(seat, event.amount);
      case Entry::show: return builder_.show(seat, event.cards.cards());
      case Entry::muck: return muck(seat, event.cards);
      case Entry::returned: account.returned += event.amount; break;
      case Entry::won: account.won += event.amount; break;
      case Entry::sold: account.sold = event.amount; break;
      case Entry::cash_out_gain: account.cash_out_gain += event.amount; break;
      default: break;  // a post
    }
  }

  void deal_board(const CardList& cards) {
    if (players_in_ < 2) return;  // some sites show what would have come
    builder_.deal_board(cards.cards());
    price_ = 0;
    for (Account& account : accounts_) account.on_street = 0;
  }

  void fold(int seat) {
    if (players_in_-- > 1) builder_.fold(seat);
  }

  void muck(int seat, const CardList& cards) {
    if (cards.size() > 0) builder_.show(seat, cards.cards());
    builder_.muck(seat);
  }

  void put_in(int seat, double total) {
    Account& account = accounts_[seat];
    account.put_in += total - std::exchange(account.on_street, total);
    if (total < price_ + money_rounding) return builder_.check_or_call(seat);
    price_ = total;
    builder_.raise_to(seat, total);
  }

  double sum_of(double Account::*entry) const {
    return std::accumulate(accounts_.begin(), accounts_.end(), 0.0,
                           [&](double sum, const Account& account) { return sum + account.*entry; });
  }

  /// Some sites say that a bet which nobody called goes back, some count it as won, and some pass over it in silence.
  void add_net_results(RecordedHand& recorded) const {
    const Betting& betting = recorded.played.betting;
    const Pots pots(betting);
    const double on_table = sum_of(&Account::put_in) + hand_.house_money;
    const double accounted = hand_.total_pot.value_or(sum_of(&Account::won) + hand_.fees.value_or(0));
    const bool is_silent = sum_of(&Account::returned) == 0 && accounted < on_table - money_rounding;

    BySeat<double>& net = recorded.stated_net.emplace();
    for (int seat = 0; seat < betting.seats(); ++seat) {
      const Account& account = accounts_[seat];
      if (std::abs(account.put_in - betting.committed(seat) * recorded.chip) > money_rounding) {
        fail("{} puts in {:.12g}, where the moves come to {:.12g}", printable(recorded.names[seat]),
             in_cents(account.put_in), betting.committed(seat) * recorded.chip);
      }
      const double returned = is_silent ? pots.uncalled(seat) * recorded.chip : account.returned;
      net[seat] = in_cents(account.sold.value_or(account.won) + account.cash_out_gain + returned - account.put_in);
      if (account.sold || account.cash_out_gain != 0) recorded.cashed_out |= seat_bit(seat);
    }
  }

  const SiteHand& hand_;
  HandBuilder builder_;
  std::vector<int> seat_of_;  // by player; -1 for one who is not dealt in
  BySeat<Account> accounts_{};
  std::ptrdiff_t players_in_;
  double price_ = 0;  // the highest total of the street
};

}  // namespace

HandReading settle_site_hand(const SiteHand& hand) {
  if (hand.is_cancelled) return HandReading::skipped("the hand was cancelled");
  if (!hand.is_complete) return HandReading::skipped("the hand is cut off");
  if (!hand.other_game.empty()) return HandReading::skipped("the game is " + hand.other_game + ", and not hold'em");
  if (hand.players.empty()) return HandReading::unreadable("it lists no seats");
  const SiteTable table(hand);
  const std::vector<int> order = table.order_by_button();
  if (order.size() < seat_count) return HandReading::skipped("fewer than two players were dealt in");
  if (order.size() > max_seats) return HandReading::skipped(fmt::format("there are more than {} players", max_seats));

  HandReading reading = SiteReplay(table, order).finish();
  if (reading.hand || table.order_by_blinds() == order) return reading;
  HandReading other = SiteReplay(table, table.order_by_blinds()).finish();
  return other.hand ? other : reading;
}

}  // namespace alphapo::inline data
