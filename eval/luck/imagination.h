#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/bot/detail/range_tracker.h"
#include "alphapo/eval/luck/appraiser.h"

namespace alphapo::inline eval {

/// Follows the real moves of a hand through some imagined deals, and gives one seat's mean value over them. A deal
/// weighs as much as it is likely to have led to those moves.
///
/// In every list of hands the real one stays first. No mean may depend on that order, or it would be biased.
class Imagination {
 public:
  /// `known` holds the bots whose policies may be asked. It and the appraiser must outlive this.
  Imagination(ImaginedDeals deals, const Referee::Bots& known, Appraiser& appraiser);
  Imagination& operator=(const Imagination&) = delete;

  /// Takes in the moves that were made before it began, and the board that they led to.
  void catch_up(const Betting& betting, const CardList& board);
  /// Turns to a board, and forgets the hands that it, or the moves so far, rule out.
  void show(const CardList& board);
  /// Narrows the range of the player who made this move. Returns the luck of that choice, which is the value after it
  /// less the mean value over all that the player might have done. That is 0 if the policy is unknown.
  double observe(const Betting& betting, Move move);
  /// How much more the betting of the street that begins will add to the appraiser's guess if the `real` cards come,
  /// than it will on average over `count` draws that include them. The next call must be `show`.
  double luck_of_betting_on(CardSet real, const Betting& betting, int count, Rng& rng) const;

  double mean_value(const Betting& betting);
  /// With the cards that were really dealt.
  double real_value(const Betting& betting);

 private:
  /// For each seat and each of its hands, the chance of its moves so far. Those of an unknown policy count as certain.
  using Reaches = BySeat<std::vector<double>>;

  /// A sum over the deals, by their weights.
  struct Weighted {
    double mean() const { return value / weight; }
    Weighted& operator+=(const Weighted& other);

    double value = 0;
    double weight = 0;
  };

  Imagination(const Imagination&) = default;  // the appraiser still refers to the old deals, until `show`

  /// Whether the player to act may be asked about a decision that did not arise. A bot that thinks for long may not.
  bool can_foresee(const Betting& betting) const;
  Reaches reaches() const;
  const std::vector<MoveChances>& options_at(const Betting& betting);
  Weighted weigh(const Betting& betting, const Reaches& reaches);
  Weighted look_ahead(const Betting& betting, const MoveChances& option, Reaches reaches, double chance);

  ImaginedDeals deals_;
  Appraiser& appraiser_;
  int first_slow_street_ = max_streets;
  BySeat<std::optional<RangeTracker<double>>> ranges_;       // of the known policies, over the hands of `deals_`
  std::map<std::string, std::vector<MoveChances>> options_;  // by the history, for the hands of `deals_`
  std::vector<float> values_;                                // of each deal, from the last appraisal
};

/// The real cards, and then other draws of as many from `deck`, up to `count` in all. Whichever of them had been the
/// real one, this list would have been as likely, so averaging over it adds no bias.
std::vector<CardSet> imagine_draws(CardSet deck, CardSet real, int count, Rng& rng);

}  // namespace alphapo::inline eval
