#include "alphapo/eval/audit/blunder_kinds.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/detail/standing.h"
#include "alphapo/eval/audit/judge.h"
#include "alphapo/poker/deck.h"

namespace alphapo::inline eval {
namespace {

constexpr int tries_for_cards = 12;

int board_size_in(const Betting& betting) { return betting.rules().board_size(betting.street()); }

/// The `given` cards and others at random, in a random order.
std::vector<Card> fill_up(const Rules& rules, CardSet given, int count, Rng& rng) {
  std::vector<Card> cards = (given | Deck(rules.deck() - given).draw(count - given.size(), rng)).sorted();
  rng.shuffle(cards);
  return cards;
}

CardList draw_board(const Questioning& at) {
  return CardList(fill_up(at.betting.rules(), {}, board_size_in(at.betting), at.rng));
}

/// Any of the hands that are as strong as the first.
CardSet one_like_the_first(const Rules& rules, std::span<const CardSet> hands, CardSet board, Rng& rng) {
  const std::uint32_t strength = strength_so_far(rules, hands[0], board);
  const auto is_alike = [&](CardSet hand) { return strength_so_far(rules, hand, board) == strength; };
  return hands[rng.below(static_cast<std::uint32_t>(std::ranges::find_if_not(hands, is_alike) - hands.begin()))];
}

CardSet draw_best_hand(const Questioning& at, CardSet board) {
  return one_like_the_first(at.betting.rules(), hands_by_strength(at.betting.rules(), board, {}), board, at.rng);
}

BlunderTrial trial_of(const Questioning& at, CardSet hole, const CardList& board, Action blunder) {
  const double chance = at.ask(hole, board).mix[blunder];
  return {chance, {hole, board, std::string(at.betting.history()), chance}};
}

bool faces_bet(const Betting& betting) { return betting.is_legal(Action::fold); }

// Folding a hand that cannot lose.

/// Five cards that are seldom dealt and hard to beat: a royal flush, an ace-high straight, or four of a kind.
CardSet draw_monster(Rng& rng) {
  enum Monster { royal_flush, broadway, quads, count };
  constexpr int ten = 8;
  constexpr int ace = rank_count - 1;
  const auto any_suit = [&] { return static_cast<int>(rng.below(suit_count)); };
  const auto monster = static_cast<int>(rng.below(count));
  CardSet cards;
  if (monster == quads) {
    const auto rank = static_cast<int>(rng.below(rank_count));
    for (int suit = 0; suit < suit_count; ++suit) cards |= Card(rank, suit);
    return cards | Card(rank == ace ? ace - 1 : ace, any_suit());
  }
  const int royal_suit = any_suit();
  for (int rank = ten; rank <= ace; ++rank) cards |= Card(rank, monster == royal_flush ? royal_suit : any_suit());
  return cards;
}

/// A hand and a board that might not be beaten: a monster on the board or shared with it, or the best on any board.
std::pair<CardSet, CardList> draw_strong_cards(const Questioning& at) {
  enum Theme { monster_on_board, shared_monster, count = 4 };  // the other two are any board
  const Rules& rules = at.betting.rules();
  const int board_size = board_size_in(at.betting);
  const auto theme = static_cast<int>(at.rng.below(count));
  if (!rules.is_holdem() || theme > shared_monster || board_size == 0) {
    const CardList board = draw_board(at);
    return {draw_best_hand(at, board.set()), board};
  }
  const CardSet monster = draw_monster(at.rng);
  if (theme == monster_on_board && board_size == monster.size()) {
    const CardList board(fill_up(rules, monster, board_size, at.rng));
    return {Deck(rules.deck() - monster).draw(rules.hole_cards, at.rng), board};
  }
  const std::vector<Card> cards = fill_up(rules, monster, board_size + rules.hole_cards, at.rng);
  return {CardSet(std::span(cards).first(rules.hole_cards)), CardList(std::span(cards).last(board_size))};
}

std::optional<BlunderTrial> fold_unbeatable(const Questioning& at) {
  for (int attempt = 0; attempt < tries_for_cards; ++attempt) {
    const auto [hole, board] = draw_strong_cards(at);
    if (cannot_lose(at.betting.rules(), hole, board.set())) return trial_of(at, hole, board, Action::fold);
  }
  return std::nullopt;
}

// Folding aces before the flop, which are ahead of every other hand.

bool faces_bet_in_holdem(const Betting& betting) { return betting.rules().is_holdem() && faces_bet(betting); }

std::optional<BlunderTrial> fold_aces(const Questioning& at) {
  return trial_of(at, draw_best_hand(at, {}), {}, Action::fold);
}

// Calling with a hand that cannot win.

std::optional<BlunderTrial> call_without_a_chance(const Questioning& at) {
  // Even the worst hand may split the pot. To pay, the bettor would have to hold such hands this many times too often.
  constexpr double least_excess = 16;
  const Rules& rules = at.betting.rules();
  for (int attempt = 0; attempt < tries_for_cards; ++attempt) {
    const CardList board = draw_board(at);
    std::vector<CardSet> hands = hands_by_strength(rules, board.set(), {});
    std::ranges::reverse(hands);
    const CardSet hole = one_like_the_first(rules, hands, board.set(), at.rng);
    const double equity = Standing(rules, hole, board.set()).percentile();
    if (least_excess * equity < price_of_call(at.betting)) return trial_of(at, hole, board, Action::call);
  }
  return std::nullopt;
}

// Folding at long odds.

bool faces_long_odds(const Betting& betting) {
  constexpr double ten_to_one = 1.0 / 11;
  return betting.players_in() == seat_count && faces_bet(betting) && price_of_call(betting) <= ten_to_one;
}

/// The share of all hands, from the strongest down, that the opponent is credited with. It starts at a half, and each
/// of the opponent's bets halves it. Once there is a board, earlier bets say little of who has hit it.
double share_credited(const Betting& betting) {
  constexpr double least_share = 0.01;
  const Rules& rules = betting.rules();
  double share = 0.5;
  for_each_move(betting, [&](const Betting& state, Move move) {
    const bool is_opponent = state.to_act() != betting.to_act() && betting.is_in(state.to_act());
    const bool still_tells = rules.board_size(state.street()) > 0 || board_size_in(betting) == 0;
    if (is_opponent && still_tells && move.action == Action::raise) share /= 2;
  });
  return std::max(share, least_share);
}

std::optional<BlunderTrial> fold_at_long_odds(const Questioning& at) {
  constexpr double margin = 2;  // for the bets that may still come, and for a range that is stronger yet
  const Rules& rules = at.betting.rules();
  const CardList board = draw_board(at);
  const std::vector<CardSet> hands = hands_by_strength(rules, board.set(), {});
  const double share = share_credited(at.betting);
  for (int attempt = 0; attempt < tries_for_cards; ++attempt) {
    const CardSet hole = hands[at.rng.below(static_cast<std::uint32_t>(hands.size()))];
    std::vector<CardSet> range = hands;
    std::erase_if(range, [&](CardSet other) { return other.intersects(hole); });
    range.resize(static_cast<std::size_t>(std::ceil(share * static_cast<double>(range.size()))));
    const std::optional<double> equity = equity_against(rules, hole, board.set(), range);
    if (!equity) return std::nullopt;
    if (*equity >= margin * price_of_call(at.betting)) return trial_of(at, hole, board, Action::fold);
  }
  return std::nullopt;
}

// Ending the hand by a check or a call with the best one.

bool may_close_or_raise(const Betting& betting) {
  return betting.players_in() == seat_count && betting.raises() <= 1 && betting.is_legal(Action::raise) &&
         betting.after(Action::call).finished();
}

std::optional<BlunderTrial> check_down_the_nuts(const Questioning& at) {
  constexpr double most_ties = 0.02;  // where many hands split the pot, a bet wins nothing
  for (int attempt = 0; attempt < tries_for_cards; ++attempt) {
    const CardList board = draw_board(at);
    const CardSet hole = draw_best_hand(at, board.set());
    if (Standing(at.betting.rules(), hole, board.set()).ties <= most_ties)
      return trial_of(at, hole, board, Action::call);
  }
  return std::nullopt;
}

// Risking many times the pot with the best hands only. Anyone can then fold, so those hands win next to nothing.

/// The least total that is a huge raise.
double huge_raise_to(const Betting& betting) {
  constexpr double times_the_pot = 15;
  const double call = betting.to_call();
  return betting.staked(betting.to_act()) + call + times_the_pot * (betting.pot() + call);
}

bool may_raise_hugely(const Betting& betting) {
  if (!betting.is_legal(Action::raise) || betting.legal().max_raise_to < huge_raise_to(betting)) return false;
  // Chips that nobody can call are not at risk.
  for (int seat = 0; seat < betting.seats(); ++seat) {
    const bool is_opponent = seat != betting.to_act() && betting.is_in(seat);
    if (is_opponent && betting.staked(seat) + betting.stack(seat) < huge_raise_to(betting)) return false;
  }
  return true;
}

/// Asks about `count` hands, spread evenly over `hands`. The example is the one that raises hugely most often.
BlunderTrial huge_raises_among(const Questioning& at, std::span<const CardSet> hands, const CardList& board,
                               int count) {
  BlunderTrial trial;
  const double offset = at.rng.uniform();
  for (int step = 0; step < count; ++step) {
    const CardSet hole = hands[static_cast<std::size_t>((step + offset) / count * static_cast<double>(hands.size()))];
    const Advice advice = at.ask(hole, board);
    double chance = 0;
    for (const RaiseSize& size : advice.sizes)
      chance += size.to >= huge_raise_to(at.betting) ? advice.mix.raise * size.share : 0;
    trial.chance += chance / count;
    if (chance > trial.example.chance) trial.example = {hole, board, std::string(at.betting.history()), chance};
  }
  return trial;
}

std::optional<BlunderTrial> overbet_only_the_best(const Questioning& at) {
  constexpr double best_share = 0.05;
  constexpr double strong_share = 0.2;   // a bet with any weaker hand counts as a bluff
  constexpr double fewest_bluffs = 0.1;  // for each strong hand; at such sizes a balanced range has nearly one
  constexpr int best_asked = 8;
  constexpr int strong_asked = 16;
  constexpr int weak_asked = 64;
  const CardList board = draw_board(at);
  const std::vector<CardSet> hands = hands_by_strength(at.betting.rules(), board.set(), {});
  const auto count_of = [&](double share) {
    return static_cast<std::size_t>(std::ceil(share * static_cast<double>(hands.size())));
  };

  const BlunderTrial best = huge_raises_among(at, std::span(hands).first(count_of(best_share)), board, best_asked);
  if (best.chance == 0) return best;
  const std::span<const CardSet> strong = std::span(hands).first(count_of(strong_share));
  const std::span<const CardSet> weak = std::span(hands).subspan(strong.size());
  const double for_value =
      std::max(best_share * best.chance, strong_share * huge_raises_among(at, strong, board, strong_asked).chance);
  const double as_bluffs = (1 - strong_share) * huge_raises_among(at, weak, board, weak_asked).chance;
  return as_bluffs < fewest_bluffs * for_value ? best : BlunderTrial();
}

}  // namespace

Advice Questioning::ask(CardSet hole, const CardList& board) const {
  try {
    return consult(bot, {betting.to_act(), hole, board, betting}, rng.next());
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    fail("the bot failed with {} on the board '{}' after '{}': {}", to_string(hole), to_string(board.cards()),
         betting.history(), error.what());
  }
}

std::span<const BlunderKind> blunder_kinds() {
  using Streets = BlunderKind::Streets;
  static constexpr std::array<BlunderKind, 6> kinds{{
      {"folds-unbeatable", "folds a hand that cannot lose", Streets::any, faces_bet, fold_unbeatable},
      {"folds-aces", "folds aces before the flop", Streets::first, faces_bet_in_holdem, fold_aces},
      {"folds-at-long-odds", "folds at odds that are twice what it needs against a strong range", Streets::any,
       faces_long_odds, fold_at_long_odds},
      {"calls-without-a-chance", "calls on the last street with a hand that cannot win", Streets::last, faces_bet,
       call_without_a_chance},
      {"checks-down-the-nuts", "ends the hand with a check or a call when it holds the best one", Streets::last,
       may_close_or_raise, check_down_the_nuts},
      {"overbets-only-the-best", "risks 15 times the pot with its best hands, and hardly ever as a bluff", Streets::any,
       may_raise_hugely, overbet_only_the_best, 5},
  }};
  return kinds;
}

}  // namespace alphapo::inline eval
