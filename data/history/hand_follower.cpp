#include "alphapo/data/history/hand_follower.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/results/stated_results.h"

namespace alphapo::inline data {
namespace {

class HandFollower {
 public:
  HandFollower(const HandScript& script, const Rules& rules, double chip)
      : script_(script), chip_(chip), betting_(std::make_shared<const Rules>(rules)) {}

  HandReading play() {
    for (const ScriptStep& step : script_.steps) {
      try {
        apply(step);
      } catch (const Error& error) {
        fail("the action {}: {}", in_quotes(step.source), error.what());
      }
    }
    if (!betting_.finished() || board_is_due()) return HandReading::skipped("the actions end before the hand does");
    return settle(recorded());
  }

 private:
  const Rules& rules() const { return betting_.rules(); }
  int board_due() const { return rules().board_size(betting_.street()); }
  bool board_is_due() const { return boards_.back().size() < board_due(); }
  bool has_cards_after_betting() const { return betting_.showdown() && board_at_last_move_ < board_due(); }

  void apply(const ScriptStep& step) {
    switch (step.kind) {
      case ScriptStep::Kind::deal: return deal(step.seat, step.cards);
      case ScriptStep::Kind::show: return show(step.seat, step.cards);
      case ScriptStep::Kind::muck: return muck(step.seat);
      case ScriptStep::Kind::board: return deal_board(step.cards);
      case ScriptStep::Kind::fold: return fold(step.seat);
      case ScriptStep::Kind::call: return call(step.seat);
      case ScriptStep::Kind::raise: return raise(step.seat, step.amount);
    }
  }

  /// Notes a card that leaves the deck.
  void draw(Card card) {
    if (drawn_.contains(card)) fail("{} is repeated", to_string(card));
    drawn_ |= card;
  }

  /// Adds the cards that are not known yet.
  void learn_hole(int seat, const CardList& cards) {
    CardList& hole = holes_[seat];
    for (const Card card : cards.cards()) {
      if (hole.set().contains(card)) continue;
      if (hole.size() == rules().hole_cards) fail("these are not the cards that were dealt");
      draw(card);
      hole.push_back(card);
    }
  }

  void deal(int seat, const CardList& cards) {
    if (cards.size() > rules().hole_cards)
      fail("hold'em deals {} hole cards, not {}", rules().hole_cards, cards.size());
    if (cards.set().size() < cards.size()) fail("a card is repeated");
    learn_hole(seat, cards);
  }

  void show(int seat, const CardList& cards) {
    if (!is_known(seat)) known_by_showing_ |= seat_bit(seat);
    deal(seat, cards);
    shown_ |= seat_bit(seat);
  }

  bool is_known(int seat) const { return holes_[seat].size() == rules().hole_cards; }

  void muck(int seat) {
    if (muck_order_[seat] == 0) muck_order_[seat] = ++mucks_;
  }

  void deal_board(const CardList& cards) {
    for (const Card card : cards.cards()) {
      if (!board_is_due()) {
        if (!has_cards_after_betting()) fail("these board cards are not due");
        boards_.push_back(boards_[0].first(board_at_last_move_));
      }
      draw(card);
      boards_.back().push_back(card);
    }
  }

  void begin_turn(int seat) {
    if (betting_.finished()) fail("the betting is over");
    if (seat != betting_.to_act() && betting_.seats() == seat_count) fail("it is the other player's turn");
    if (seat != betting_.to_act()) fail("it is {}'s turn", printable(script_.seats[betting_.to_act()].name));
    if (board_is_due()) fail("board cards are due first");
    board_at_last_move_ = board_due();
  }

  void fold(int seat) {
    begin_turn(seat);
    has_free_fold_ = has_free_fold_ || !betting_.is_legal(Action::fold);
    betting_.apply_recorded(Action::fold);
  }

  void call(int seat) {
    // The last player with chips has no decision when nobody has put in more, yet some files give that player a check.
    const bool has_chips = betting_.is_in(seat) && !betting_.is_all_in(seat);
    if (betting_.showdown() && board_is_due() && has_chips) return;
    begin_turn(seat);
    betting_.apply(Action::call);
  }

  /// A history gives the player's total for the street, and `Betting` counts totals for the hand.
  void raise(int seat, double amount) {
    begin_turn(seat);
    const int to = betting_.street_base() + to_chips(amount, chip_);
    const auto as_written = [&](int total) { return (total - betting_.street_base()) * chip_; };
    if (rules().is_continue_or_fold()) {  // the first to pay a street's price is said to bet it
      const int paid = betting_.staked(seat) + betting_.to_call();
      if (to != paid) fail("the limit makes this bet {:.12g}", as_written(paid));
      return betting_.apply(Action::call);
    }

    if (const LegalMoves legal = betting_.legal(); legal.raise) {
      const int all_in = betting_.staked(seat) + betting_.stack(seat);
      if (to > all_in) fail("that is more than the player's stack, which is all in at {:.12g}", as_written(all_in));
      if (rules().structure == Structure::limit && to != legal.min_raise_to)
        fail("the limit makes this bet {:.12g}", as_written(legal.min_raise_to));
      if (to < legal.min_raise_to) fail("that is below the minimum raise, to {:.12g}", as_written(legal.min_raise_to));
      if (to > legal.max_raise_to) fail("that is above the pot limit of {:.12g}", as_written(legal.max_raise_to));
    }
    betting_.apply(Move(Action::raise, to));
  }

  /// The hand without its payoffs. Half of a hole is as good as none.
  RecordedHand recorded() const {
    RecordedHand hand{.played = {script_.number, {.board = boards_[0]}, betting_},
                      .stated_payoffs = script_.payoffs,
                      .stated_winnings = script_.winnings,
                      .chip = chip_,
                      .later_boards = {boards_.begin() + 1, boards_.end()}};
    for (int seat = 0; seat < betting_.seats(); ++seat) {
      hand.names.push_back(script_.seats[seat].name);
      if (!is_known(seat)) continue;
      hand.played.cards.holes[seat] = holes_[seat];
      hand.known_by_showing |= known_by_showing_ & seat_bit(seat);
    }
    return hand;
  }

  /// Whether a hand that the file knows only from the deal would be given a pot against hidden ones.
  bool has_unshown_winner(const RecordedHand& hand) const {
    for (int seat = 0; seat < betting_.seats(); ++seat) {
      if (is_known(seat) && (shown_ & seat_bit(seat)) == 0 && hand.played.payoffs[seat] > 0) return true;
    }
    return false;
  }

  HandReading settle(RecordedHand hand) const {
    const Claims claims(hand, muck_order_);
    const Verdict verdict = settle_as_stated(hand, claims);
    if (verdict == Verdict::unknown) {
      HandReading reading = HandReading::skipped("cards that are not shown decide the showdown");
      reading.hides_all_in = has_cards_after_betting();
      return reading;
    }

    HandReading reading;
    // Our rules say nothing of odd chips between boards.
    if (verdict == Verdict::other_odd_chips && hand.later_boards.empty())
      hand.departure = "the odd chips of a split pot do not go one each to the winners left of the button";
    if (has_free_fold_) reading.remarks.emplace_back("a player folds where checking is free");
    if (verdict == Verdict::hidden_hands_lose && has_unshown_winner(hand))
      reading.remarks.emplace_back("no winner is shown or stated, so the hand whose cards are known is taken to win");
    reading.hand = std::move(hand);
    return reading;
  }

  const HandScript& script_;
  double chip_;
  Betting betting_;
  BySeat<CardList> holes_;
  std::vector<CardList> boards_{CardList()};
  CardSet drawn_;
  int board_at_last_move_ = 0;  // how many cards it had
  SeatSet shown_ = 0;
  SeatSet known_by_showing_ = 0;
  BySeat<int> muck_order_{};
  int mucks_ = 0;
  bool has_free_fold_ = false;
};

}  // namespace

HandReading follow_script(const HandScript& script, const Rules& rules, double chip) {
  try {
    return HandFollower(script, rules, chip).play();
  } catch (const Error& error) {
    return HandReading::illegal(error.what());
  }
}

}  // namespace alphapo::inline data
