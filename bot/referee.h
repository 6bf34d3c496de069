#pragma once

#include <cstdint>

#include "alphapo/base/error.h"
#include "alphapo/bot/bot.h"

namespace alphapo {

/// A bot threw, or chose a move that is not legal.
class BotFailure : public Error {
 public:
  BotFailure(int seat, const std::string& cause) : Error(cause), seat_(seat) {}
  int seat() const { return seat_; }

 private:
  int seat_;
};

/// What a bot answered, and the move that was drawn from it.
struct Decision {
  ActionMix mix;
  Action action = Action::call;
  int raise_to = 0;  ///< in pot-limit and no-limit

  Move move() const { return {action, raise_to}; }
};

/// How one seat played a hand.
struct Activity {
  int actions = 0;
  int raises = 0;
  bool entered = false;  ///< it chose to put in chips on the first street
};

/// One hand in progress, and the only caller of a bot's hooks, whether in a match, at a table with a person, or at
/// another dealer. It shows each seat its own view and nothing more. Whatever a bot throws becomes a `BotFailure`.
///
/// A seat without a bot belongs to the caller, who moves for it through `apply`.
class Referee {
 public:
  using Bots = BySeat<Bot*>;

  /// Begins `hand`, which must have its number, its cards and a fresh `Betting`, and must outlive the referee. Each
  /// seat's moves are drawn from a stream that depends on `seed` and the hand's number alone.
  Referee(PlayedHand& hand, const Bots& bots, std::uint64_t seed);
  /// With a single bot, which draws on `stream`.
  Referee(PlayedHand& hand, int seat, Bot& bot, Rng stream);
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;

  /// Throws, naming the bot, unless its traits say that it plays this game.
  static void admit(const Bot& bot, std::string_view name, const Rules& rules);
  /// Tells a bot with a fixed policy that it is about to be asked by these referees, in this order.
  static void forewarn(Bot& bot, std::span<Referee* const> referees);
  /// Tells a bot that its last hand has been played.
  static void dismiss(Bot& bot) { bot.end_match(); }

  const Betting& betting() const { return hand_.betting; }
  const View& view(int seat) const { return seat_at(seat).view; }
  const Activity& activity(int seat) const { return seat_at(seat).activity; }

  /// These ask the bot whose turn it is, and play nothing.
  ActionMix ask();
  RaiseSizes ask_sizes();
  Explanation ask_why();
  Decision decide();

  /// Plays a move for the seat whose turn it is. Throws if it is not legal, and then changes nothing.
  /// The hand's cards are read only as they come due, so those of another dealer can be filled in just before.
  void apply(Move move);
  /// The same for a move from a hand history; see `Betting::apply_recorded`.
  void apply_recorded(Move move);
  /// Plays the move that `decide` draws.
  Decision step();

 private:
  struct Seat {
    Seat(const PlayedHand& hand, int seat, Bot* player, Rng draws)
        : view{seat, hand.cards.holes[seat].set(), {}, hand.betting}, bot(player), stream(draws) {}

    View view;
    Bot* bot;
    Rng stream;
    Activity activity;
  };

  /// Room for a seat. Clearing nine of them, as `std::optional` would, costs a heads-up hand a tenth of its time.
  union Place {
    Place() {}  // NOLINT(modernize-use-equals-default): the default would be deleted
    Seat seat;
  };

  /// What a move is about to change.
  struct Before {
    explicit Before(const Betting& betting) : seat(betting.to_act()), street(betting.street()), pot(betting.pot()) {}

    int seat;
    int street;
    int pot;
  };

  Seat& seat_at(int seat) { return places_[seat].seat; }
  const Seat& seat_at(int seat) const { return places_[seat].seat; }
  void begin();
  Seat& seat_to_act();
  void follow(const Before& before, Action action);
  void show_board();
  void end();

  PlayedHand& hand_;
  BySeat<Place> places_;  // only those of the game are filled
};

}  // namespace alphapo
