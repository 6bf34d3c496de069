#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "alphapo/bot/explanation.h"
#include "alphapo/poker/deal.h"

namespace alphapo {

/// What one player can see. It never holds the others' cards, or cards still to come.
struct View {
  int seat;
  CardSet hole;
  CardList board;
  const Betting& betting;

  CardSet known() const { return hole | board.set(); }
};

/// The chance of each action. They add up to 1, and an action that is not legal has none.
struct ActionMix {
  double fold = 0;
  double call = 0;
  double raise = 0;

  double operator[](Action action) const {
    return action == Action::fold ? fold : action == Action::call ? call : raise;
  }

  /// `action` for certain where it is legal, and otherwise a call.
  static ActionMix always(Action action, const Betting& betting) {
    if (action == Action::call || !betting.is_legal(action)) return {.call = 1};
    return action == Action::fold ? ActionMix{.fold = 1} : ActionMix{.raise = 1};
  }

  /// Throws unless this is a mix of the actions that are legal in `betting`.
  void check(const Betting& betting) const {
    const double total = fold + call + raise;
    const bool sound = fold >= 0 && call >= 0 && raise >= 0 && total > 1 - 1e-5 && total < 1 + 1e-5;
    if (!sound || (fold > 0 && !betting.is_legal(Action::fold)) || (raise > 0 && !betting.is_legal(Action::raise)))
      refuse(betting);
  }

  Action likeliest() const {
    return fold > call && fold > raise ? Action::fold : raise > call ? Action::raise : Action::call;
  }

  /// The action on which a number from [0, 1) falls.
  Action pick(double uniform) const {
    return uniform < fold ? Action::fold : uniform >= 1 - raise ? Action::raise : Action::call;
  }

  friend bool operator==(const ActionMix&, const ActionMix&) = default;

 private:
  [[noreturn]] void refuse(const Betting& betting) const;
};

/// One amount that a bot might raise to, as a total for the hand, with its share of the bot's raises.
struct RaiseSize {
  int to = 0;
  double share = 1;

  friend bool operator==(const RaiseSize&, const RaiseSize&) = default;
};

/// Legal amounts whose shares add up to 1.
using RaiseSizes = std::vector<RaiseSize>;

/// Throws unless they are that.
void check_sizes(const RaiseSizes& sizes, const Betting& betting);

struct HandStart {
  const View& view;
  std::int64_t number;  ///< counted from 0 for each instance of a bot that learns
  std::uint64_t seed;   ///< for choices that the bot makes by itself, such as whether to bluff; unrelated to the cards
};

struct HandResult {
  const View& view;
  CardSet shown;                           ///< with two seats, the opponent's cards after a showdown; otherwise empty
  int payoff;                              ///< in whole chips
  std::span<const CardSet> shown_by_seat;  ///< the cards of each player at the showdown; empty for the others
};

/// What runners may assume about a bot.
struct BotTraits {
  /// It carries something from hand to hand, so one instance must play a whole side of a match, in order.
  bool learns = false;
  /// `act` is a function of its view alone, whatever came before. A best response needs this.
  bool depends_on_view_alone = true;
  /// The most seats at which it can play.
  int seats = seat_count;
  /// Whether it plays pot-limit and no-limit too.
  bool any_structure = false;
  /// It is much faster when `Bot::expect` tells it of many hands at once. If every bot of a match has a fixed policy,
  /// the match then plays many hands side by side, so the hooks of different hands are called in turns.
  bool prefers_batches = false;
  /// From this street on, the first answer in a new situation takes a good part of a second.
  int slow_from_street = max_streets;
  /// `range_policy` only looks its answers up, so `search` can afford to ask about every river in no-limit too.
  bool looks_up_ranges = false;

  /// Whether it may be asked about hands that it does not hold, as a best response and AIVAT do.
  bool has_fixed_policy() const { return !learns && depends_on_view_alone; }
};

/// A bot's answers for every hand on one board at once. Hands that it always plays alike share a group.
struct RangePolicy {
  std::vector<std::uint16_t> groups;  ///< for each hand; any valid group for a hand that needs a board card
  int group_count = 0;
  /// Fills in the mix of each group, for the seat whose turn it is. It may refer to the bot, and to the hands.
  std::function<void(const Betting&, std::span<ActionMix>)> act;
  /// Whether a group plays the same on every board of this street, so that one round of questions serves them all.
  bool same_on_every_board = false;
  /// How a group splits its raises over amounts. Without it, `Bot::raise_sizes` is asked about each hand.
  std::function<RaiseSizes(const Betting&, int group)> raise_sizes;
};

using Figures = std::map<std::string, double>;

/// A poker player. The `Referee` calls one instance from one thread at a time, and draws the move from its answers.
class Bot {
 public:
  virtual ~Bot() = default;

  /// Asked only when it is this bot's turn.
  virtual ActionMix act(const View& view) = 0;
  /// Why `act` answers as it does in this view. Asking changes nothing.
  virtual Explanation explain(const View& /*view*/) { return {}; }
  virtual BotTraits traits() const { return {}; }

  /// For a best response, which asks about all hands together. The default asks `act` about each, which is far slower.
  virtual RangePolicy range_policy(int street, const CardList& board, std::span<const CardSet> holes);
  /// Whether renaming the suits can change its answer. A best response also tries this on random hands.
  virtual bool reads_suit_names() const { return false; }

  virtual void begin_hand(const HandStart& /*start*/) {}
  /// Called after each action, by any player, that does not end the hand.
  virtual void observe(const View& /*view*/) {}
  virtual void end_hand(const HandResult& /*result*/) {}
  /// Called after a match on one instance, the first side's: the time to save what it has learned.
  virtual void end_match() {}
  /// A few named numbers that show what it has learned so far.
  virtual Figures learned() const { return {}; }

  /// How it splits a raise over amounts. Asked in pot-limit and no-limit, after `act` has given a raise some chance.
  /// The default is the least legal raise.
  virtual RaiseSizes raise_sizes(const View& view) { return {{view.betting.legal().min_raise_to}}; }

  /// Tells a bot with a fixed policy which views, of different hands, `act` will be asked about next and in this order.
  /// It may then work out all its answers together.
  virtual void expect(std::span<const View* const> /*views*/) {}
};

/// A named source of fresh instances of one bot. `make` may be called from several threads at once.
struct Player {
  std::string name;
  std::function<std::unique_ptr<Bot>()> make;
};

}  // namespace alphapo
