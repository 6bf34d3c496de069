// Highway compiles this file once for each instruction set, so its guard flips with the target.
#if defined(ALPHAPO_LAST_STREET_ENDINGS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ALPHAPO_LAST_STREET_ENDINGS_H
#undef ALPHAPO_LAST_STREET_ENDINGS_H
#else
#define ALPHAPO_LAST_STREET_ENDINGS_H
#endif

#include <cstdint>

#include <hwy/highway.h>

#include "alphapo/eval/response/scratch_rows.h"
#include "alphapo/poker/detail/showdown.h"

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline eval::HWY_NAMESPACE {

/// How new values join those already in a row. Joining as they are made saves a pass over memory.
enum class Join { replace, add, keep_larger };

template <Join How>
HWY_INLINE void join(Lanes& out, const Lanes& value) {
  if constexpr (How == Join::replace) {
    out = value;
  } else if constexpr (How == Join::add) {
    out += value;
  } else {
    out.values = value.values > out.values ? value.values : out.values;
  }
}

/// What the responder wins when a hand ends by a fold, and what it wins by having the better cards at a showdown.
struct Stakes {
  Lanes fold;
  Lanes showdown;
};

/// The ways for a hand to end on one board. Each joins to `out` what every hand of the responder wins, summed over the
/// bot's hands that share no card with it, by their `reach`. All rows follow the showdown's order.
///
/// A showdown is worth `stake * (weaker - stronger)`, where those are the reach of the bot's weaker and stronger hands.
/// The sweep gives `weaker` and `not_stronger`, so that is worked out as `stake * (weaker + not_stronger - all)`.
class Endings {
 public:
  /// `groups` gives the bot's group for each hand.
  Endings(const Showdown& showdown, const std::uint16_t* groups) : showdown_(showdown), groups_(groups) {}

  template <Join How>
  void fold(const Lanes& stake, const Lanes* HWY_RESTRICT reach, Lanes* HWY_RESTRICT out) const {
    const int size = showdown_.size();
    CardSums<Lanes> sums;
    for (int i = 0; i < size; ++i) sums.add(showdown_.slots(i), reach[i]);
    for (int i = 0; i < size; ++i) join<How>(out[i], stake * sums.apart_from(showdown_.slots(i), reach[i]));
  }

  template <Join How>
  void showdown(const Lanes& stake, const Lanes* reach, Lanes* out, ScratchRows scratch) const {
    sweep_showdown<How, false>({.showdown = stake}, reach, out, scratch.take());
  }

  /// The responder takes the better of a fold and a showdown. Both need the reach of `all` hands, which is found once.
  template <Join How>
  void responder_folds_or_calls(const Stakes& stakes, const Lanes* reach, Lanes* out, ScratchRows scratch) const {
    sweep_showdown<How, true>(stakes, reach, out, scratch.take());
  }

  /// The bot folds or calls, with chances `folds` and `calls` for each group.
  ///
  /// With each hand's reach multiplied by its chance and the stake, the two are together worth
  /// `called_weaker + called_not_stronger + (folded_all - called_all)`. The bracket is a plain total over the hands.
  /// The sweep reads its sums twice for each hand, so sums that start at half that total bring it in at no cost.
  template <Join How>
  void bot_folds_or_calls(const Stakes& stakes, const Lanes* folds, const Lanes* calls, const Lanes* reach, Lanes* out,
                          ScratchRows scratch) const {
    Lanes* const called = scratch.take();
    Lanes* const score = scratch.take();
    sweep_folds_and_calls<How>(stakes, folds, calls, reach, out, called, score);
  }

 private:
  // The stakes come by value, and the rows as restricted pointers, so that a store to a row forces no reload.

  template <Join How, bool MayFold>
  HWY_FLATTEN void sweep_showdown(const Stakes stakes, const Lanes* HWY_RESTRICT reach, Lanes* HWY_RESTRICT out,
                                  Lanes* HWY_RESTRICT score) const {
    CardSums<Lanes> sums;
    const auto on_weaker = [&](int i, const Lanes& weaker) { score[i] = weaker; };
    const auto on_not_stronger = [&](int i, const Lanes& not_stronger) { score[i] += not_stronger; };
    showdown_.sweep(reach, sums, on_weaker, on_not_stronger);

    const int size = showdown_.size();
    for (int i = 0; i < size; ++i) {
      const Lanes all = sums.apart_from(showdown_.slots(i), reach[i]);
      Lanes value = stakes.showdown * (score[i] - all);
      if constexpr (MayFold) join<Join::keep_larger>(value, stakes.fold * all);
      join<How>(out[i], value);
    }
  }

  template <Join How>
  HWY_FLATTEN void sweep_folds_and_calls(const Stakes stakes, const Lanes* folds, const Lanes* calls,
                                         const Lanes* HWY_RESTRICT reach, Lanes* HWY_RESTRICT out,
                                         Lanes* HWY_RESTRICT called, Lanes* HWY_RESTRICT score) const {
    const int size = showdown_.size();
    CardSums<Lanes> sums;
    for (int i = 0; i < size; ++i) {
      called[i] = reach[i] * calls[groups_[i]] * stakes.showdown;
      // A hand's own part of the total comes off once for each of its two cards, which is once too often. Its score
      // starts with that part, to make up for it.
      score[i] = reach[i] * folds[groups_[i]] * stakes.fold - called[i];
      sums.add(showdown_.slots(i), score[i] * 0.5F);
    }
    const auto on_weaker = [&](int i, const Lanes& weaker) { score[i] += weaker; };
    const auto on_not_stronger = [&](int i, const Lanes& not_stronger) { join<How>(out[i], score[i] + not_stronger); };
    showdown_.sweep(called, sums, on_weaker, on_not_stronger);
  }

  const Showdown& showdown_;
  const std::uint16_t* groups_;
};

}  // namespace alphapo::inline eval::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
