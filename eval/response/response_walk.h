#pragma once

#include <functional>
#include <span>
#include <vector>

#include "alphapo/bot/bot.h"
#include "alphapo/eval/response/last_street.h"
#include "alphapo/poker/detail/suit_symmetry.h"

namespace alphapo::inline eval {

/// Walks the public tree with whole ranges, as in Johanson, Waugh, Bowling and Zinkevich, "Accelerating Best Response
/// Calculation in Large Extensive Games" (2011). One instance serves one thread.
class ResponseWalk {
 public:
  /// One number for each of `hands()`.
  using ByHand = std::vector<float>;

  /// A way for the betting to reach the start of a street.
  struct Line {
    Betting betting;
    int responder = 0;  ///< the best response's seat
    ByHand reach;       ///< the chance that the bot plays this way with each hand
  };

  /// For each line, what each of the responder's hands wins, summed over the bot's hands by their reach.
  using Values = std::vector<ByHand>;
  /// Gives the values of the lines that go on to the next street.
  using Continuation = std::function<Values(const std::vector<Line>&)>;

  /// `symmetries` are the renamings of suits that the deck and the bot allow.
  ResponseWalk(const Rules& rules, Bot& bot, SuitGroup symmetries, const Execution& execution);

  /// About the most that one instance holds at once, against a bot that takes every action.
  static double bytes_needed(const Rules& rules);

  const std::vector<CardSet>& hands() const { return hands_; }
  /// The start of the game, with the responder in either seat.
  std::vector<Line> roots() const;

  /// Plays `street` on `board`, and every street after it.
  Values respond(int street, const CardList& board, const std::vector<Line>& lines);
  /// Plays one street that is not the last, and asks `next` about the rest.
  Values respond(int street, const CardList& board, const std::vector<Line>& lines, const Continuation& next);

  /// Turns sums over one draw from each orbit, each times the orbit's size, into means over all the draws for `street`
  /// that two hands leave.
  void average(int street, const SuitGroup& symmetries, Values& sums) const;
  /// The renamings that leave the board cards of each street before `street` as they are.
  SuitGroup symmetries_on(const CardList& board, int street) const;
  /// Sets the number to 0 for each hand that needs a card of the board.
  void clear_blocked(CardSet board, ByHand& numbers) const;
  /// For each hand, the sum of `reach` over the hands that share no card with it.
  ByHand reach_apart(const ByHand& reach) const;

 private:
  struct Step;
  struct Runout;

  bool is_last(int street) const { return street + 1 == rules_.street_count(); }
  /// For each hand, the first of those that the symmetries turn it into.
  std::vector<std::size_t> representatives(const SuitGroup& symmetries) const;

  /// The mean values over the cards that `street` adds to `board`.
  Values deal(int street, const CardList& board, const std::vector<Line>& lines);

  /// The rest of the street's betting after `line`. Each line that reaches the next street is added to `onward`.
  Step expand(const Line& line, const RangePolicy& policy, std::vector<Line>& onward) const;
  ByHand value_of_fold(const Line& line) const;
  /// The value of a step, given those of the lines that went on, which it uses up.
  ByHand back_up(const Step& step, Values& onward) const;

  /// The weighted sum of the lines' values over some complete boards.
  Values respond_on_last_street(std::span<const Runout> runouts, std::span<const Line> lines);
  /// The same for up to eight lines of one responder. `values` must start at the right size.
  void respond_in_lanes(std::span<const Runout> runouts, std::span<const Line> lines, std::span<ByHand> values);

  const Rules& rules_;
  Bot& bot_;
  SuitGroup symmetries_;
  const Execution& execution_;
  std::vector<CardSet> hands_;
  std::vector<HandSlots> slots_;
  std::vector<Showdown> showdowns_;  // one for each last card, reused
  LastStreet last_street_;
};

/// Adds `values` to `sums`, `times` over.
void add_times(ResponseWalk::Values& sums, const ResponseWalk::Values& values, int times);

}  // namespace alphapo::inline eval
