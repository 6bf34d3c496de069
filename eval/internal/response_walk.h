#pragma once

#include <functional>
#include <vector>

#include "alphapo/bot/bot.h"
#include "alphapo/eval/internal/last_street.h"
#include "alphapo/poker/detail/suit_symmetry.h"

namespace alphapo {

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

  const std::vector<CardSet>& hands() const { return hands_; }
  /// The start of the game, with the responder in either seat.
  std::vector<Line> roots() const;

  /// Plays `street` on `board`, and every street after it.
  Values respond(int street, const CardList& board, const std::vector<Line>& lines);
  /// Plays one street that is not the last, and asks `next` about the rest.
  Values respond(int street, const CardList& board, const std::vector<Line>& lines, const Continuation& next);

  /// Turns sums over one draw from each orbit into means over all the draws for `street` that two hands leave.
  void average(int street, const SuitGroup& symmetries, Values& sums) const;

 private:
  struct Step;
  struct Runout;

  SuitGroup symmetries_on(const CardList& board, int street) const;
  Values deal(int street, const CardList& board, const std::vector<Line>& lines);

  Step expand(const Line& line, const RangePolicy& policy, std::vector<Line>& onward) const;
  ByHand back_up(const Step& step, Values& onward) const;

  Values respond_on_last_street(std::span<const Runout> runouts, const std::vector<Line>& lines);
  int add_last_street_node(std::span<const Betting> states, int responder, const RangePolicy& policy);

  const Rules& rules_;
  Bot& bot_;
  SuitGroup symmetries_;
  const Execution& execution_;
  std::vector<CardSet> hands_;
  std::vector<HandSlots> slots_;
  std::vector<Showdown> showdowns_;  // one for each last card, reused
  LastStreet last_street_;
};

}  // namespace alphapo
