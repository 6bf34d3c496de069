#include "alphapo/eval/review/luck_remover.h"

#include <algorithm>

#include "alphapo/eval/luck/all_in.h"
#include "alphapo/eval/luck/appraiser.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline eval {
namespace {

bool gives_the_whole_deal(const RecordedHand& hand) {
  const auto holes = std::span(hand.played.cards.holes).first(hand.played.betting.seats());
  return hand.known_by_showing == 0 && std::ranges::count(holes, 0, &CardList::size) == 0;
}

/// Whether a player shows a folded hand may depend on the board that came, so such cards must not count as dead.
PlayedHand without_shown_folds(const RecordedHand& hand) {
  PlayedHand played = hand.played;
  for (int seat = 0; seat < played.betting.seats(); ++seat) {
    if (!played.betting.is_in(seat) && (hand.known_by_showing & seat_bit(seat)) != 0) played.cards.holes[seat] = {};
  }
  return played;
}

}  // namespace

void LuckRemover::take_in(const RecordedHand& hand) {
  if (allowed_ == LuckRemoved::none || gives_the_whole_deal(hand)) return;
  const bool hides_all_in = !knows_all_contenders(hand.played) && all_in_street(hand.played.betting);
  allowed_ = hides_all_in ? LuckRemoved::none : LuckRemoved::of_all_ins;
}

void LuckRemover::take_in(const HistorySummary& summary) {
  if (summary.skipped_hidden_all_in) allowed_ = LuckRemoved::none;
}

BySeat<Outcome> LuckRemover::outcomes_of(const RecordedHand& hand) {
  const Rng rng(seed_, stream::imagined_cards, hands_++);
  const BySeat<double>& won = hand.played.payoffs;
  const BySeat<double> all_ins =
      allowed_ == LuckRemoved::none ? won : payoffs_without_all_in_luck(without_shown_folds(hand), rng);
  const BySeat<double> all_cards =
      allowed_ == LuckRemoved::of_all_cards ? without_card_luck(hand, all_ins, rng) : all_ins;

  const Rules& rules = hand.played.betting.rules();
  const double big_blind = rules.big_blind();
  BySeat<Outcome> outcomes;
  for (int seat = 0; seat < rules.seats(); ++seat)
    outcomes[seat] = {won[seat] / big_blind, all_ins[seat] / big_blind, all_cards[seat] / big_blind,
                      hand.net(seat) / hand.chip / big_blind, (hand.cashed_out & seat_bit(seat)) != 0};
  return outcomes;
}

BySeat<double> LuckRemover::without_card_luck(const RecordedHand& hand, const BySeat<double>& without_all_in_luck,
                                              Rng rng) {
  PlayedHand played = hand.played;
  const Rules& rules = played.betting.rules();
  // Before the flop the reducer samples boards. Its errors average zero, but in an all-in they are large.
  if (rules.is_holdem() && all_in_street(played.betting) == 0) {
    BySeat<double> payoffs = exact_luck_of_holes(rules, played.cards.holes);
    std::ranges::transform(without_all_in_luck, payoffs, payoffs.begin(), std::minus());
    return payoffs;
  }

  // The reducer counts the luck of one board, so it gets the payoffs of that one.
  if (!hand.later_boards.empty())
    played.payoffs = Pots(played.betting).payoffs(showdown_values(played.betting, played.cards));
  // A file has one kind of deck: only an ACPC log can have a short one, and that has one game.
  if (!reducer_) reducer_.emplace(rules, ReductionSettings{Reduction::luck});
  return reducer_->payoffs(played, {}, rng);
}

}  // namespace alphapo::inline eval
