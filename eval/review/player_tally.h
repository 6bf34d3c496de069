#pragma once

#include <map>

#include "alphapo/eval/review/luck_remover.h"
#include "alphapo/eval/review/solved_habits.h"
#include "alphapo/poker/position.h"

namespace alphapo::inline eval {

/// What one seat did in one hand, as a record without the intervals.
Record conduct_of(const RecordedHand& hand, int seat, SolvedHabits& solved);

void add_to(Frequency& sum, const Frequency& more);

/// Which correction is sound is known only at the end of the file, so all are kept.
struct Winnings {
  void add(double played, double no_all_in_luck, double no_card_luck);
  const Moments& adjusted(LuckRemoved luck) const;

  Moments won;
  Moments without_all_in_luck;
  Moments without_card_luck;
};

class RecordTally {
 public:
  void add(const Record& hand, const Outcome& outcome);
  Record result(LuckRemoved luck) const;

 private:
  Record record_;
  Winnings before_rake_;
  Winnings after_rake_;
};

class PlayerTally {
 public:
  /// Hands with a `time` are remembered, so that the curve can put them in order. Sites often list the newest first.
  void add(Position position, const Record& hand, const Outcome& outcome, std::int64_t time);
  PlayerReview result(const std::string& name, const std::string& money, LuckRemoved luck) &&;

 private:
  void extend_curve(const Outcome& outcome);

  RecordTally overall_;
  std::map<Position, RecordTally> by_position_;
  std::vector<std::pair<std::int64_t, Outcome>> timed_;
  Winnings so_far_;
  std::vector<Winnings> points_;
  std::int64_t hands_in_curve_ = 0;
  std::int64_t hands_a_point_ = 1;
};

}  // namespace alphapo::inline eval
