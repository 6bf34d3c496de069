#include "alphapo/eval/review/play_outs.h"

#include <numeric>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline eval {
namespace {

/// Two raises are of about one size if what they add differs by at most this factor.
constexpr double similar_sizes = 1.7;

// The best move is chosen on some deals and measured on others, since the best of several noisy values is too high.
constexpr int deals_to_choose = 100;
constexpr int deals_to_measure = 400;
constexpr int runouts_of_all_in = 16;

class PlayOuts {
 public:
  PlayOuts(const View& view, const CoachRanges& ranges, Bot& coach, Rng rng) : view_(view), coach_(coach), rng_(rng) {
    for (int seat = 0; seat < view.betting.seats(); ++seat) {
      if (seat == view.seat || !view.betting.is_in(seat)) continue;
      const Range range = ranges.of(seat).without(view.known());
      std::partial_sum(range.weights.begin(), range.weights.end(), std::back_inserter(running_weights_[seat]));
    }
  }

  /// What each of the moves wins in one new deal.
  std::vector<double> next(std::span<const Move> moves) {
    const DealtCards cards = deal();
    const std::uint64_t seed = rng_.next();
    std::vector<double> values;
    for (const Move move : moves) values.push_back(play_out(cards, move, seed));
    return values;
  }

 private:
  CardSet draw_hole(int seat, CardSet gone) {
    constexpr int most_tries = 1000;
    const std::vector<double>& running = running_weights_[seat];
    for (int attempt = 0; attempt < most_tries; ++attempt) {
      const auto drawn = std::upper_bound(running.begin(), running.end() - 1, rng_.uniform() * running.back());
      const CardSet hole = all_holes[drawn - running.begin()].cards();
      if (!hole.intersects(gone)) return hole;
    }
    fail("the coach's ranges block each other");
  }

  DealtCards deal() {
    constexpr int whole_board = 5;
    DealtCards cards{.board = view_.board};
    cards.holes[view_.seat] = CardList().with(view_.hole);
    CardSet gone = view_.known();
    for (int seat = 0; seat < view_.betting.seats(); ++seat) {
      if (running_weights_[seat].empty()) continue;
      cards.holes[seat] = CardList().with(draw_hole(seat, gone));
      gone |= cards.holes[seat].set();
    }
    for (Deck deck(CardSet::full_deck() - gone); cards.board.size() < whole_board;)
      cards.board.push_back(deck.draw(rng_));
    return cards;
  }

  /// A seat draws the same numbers on a street whichever move was tried, so more of the luck cancels.
  double play_out(const DealtCards& cards, Move first, std::uint64_t seed) {
    Betting betting = view_.betting;
    CardList board = view_.board;
    for (betting.apply_recorded(first); !betting.finished() && betting.is_in(view_.seat);) {
      const int seat = betting.to_act();
      board = cards.board.first(betting.rules().board_size(betting.street()));
      const View view{seat, cards.holes[seat].set(), board, betting};
      Rng draws(seed, seat, betting.street() * max_seats + betting.raises());
      const ActionMix mix = coach_.act(view);
      mix.check(betting);
      Move move = mix.pick(draws.uniform());
      if (move.action == Action::raise && betting.rules().structure != Structure::limit)
        move.to = draw_size(view, draws);
      betting.apply(move);
    }
    return betting.is_in(view_.seat) ? mean_payoff(betting, cards, board, Rng(seed)) : -betting.committed(view_.seat);
  }

  int draw_size(const View& view, Rng& draws) {
    const RaiseSizes sizes = coach_.raise_sizes(view);
    check_sizes(sizes, view.betting);
    double left = draws.uniform();
    for (const RaiseSize& size : sizes) {
      left -= size.share;
      if (left < 0) return size.to;
    }
    return sizes.back().to;
  }

  /// Over some ways to finish the board from where the betting ended.
  double mean_payoff(const Betting& betting, DealtCards cards, const CardList& board, Rng rng) const {
    const Pots pots(betting);
    if (!betting.showdown()) return pots.payoffs({})[view_.seat];
    CardSet deck = CardSet::full_deck() - board.set();
    for (const CardList& hole : cards.holes) deck = deck - hole.set();
    const std::vector<CardSet> runouts = some_draws(deck, cards.board.size() - board.size(), runouts_of_all_in, rng);
    double sum = 0;
    for (const CardSet runout : runouts) {
      cards.board = board.with(runout);
      sum += pots.payoffs(showdown_values(betting, cards))[view_.seat];
    }
    return sum / static_cast<double>(runouts.size());
  }

  const View& view_;
  Bot& coach_;
  Rng rng_;
  BySeat<std::vector<double>> running_weights_;  // over `all_holes`; empty for a seat that needs no cards
};

/// The coach's own moves, each raise in its likeliest size.
std::vector<Move> moves_to_try(const Advice& advice, const Betting& state) {
  std::vector<Move> moves;
  for (const Action action : all_actions) {
    if (advice.mix[action] < chance_of_a_good_move) continue;
    const bool has_size = action == Action::raise && state.rules().structure != Structure::limit;
    moves.emplace_back(action, has_size ? std::ranges::max(advice.sizes, {}, &RaiseSize::share).to : 0);
  }
  return moves;
}

}  // namespace

bool is_advised(const Advice& advice, const Betting& state, Move move) {
  if (move.action != Action::raise || state.rules().structure == Structure::limit)
    return advice.mix[move.action] >= chance_of_a_good_move;
  const int called = state.staked(state.to_act()) + state.to_call();
  double share = 0;
  for (const RaiseSize& size : advice.sizes) {
    const auto [smaller, larger] = std::minmax({size.to - called, move.to - called});
    share += larger <= similar_sizes * smaller ? size.share : 0;
  }
  return advice.mix.raise * share >= chance_of_a_good_move;
}

Cost cost_by_play_outs(const View& view, Move played, const Advice& advice, const CoachRanges& ranges, Bot& coach,
                       Rng rng) {
  const Betting& state = view.betting;
  PlayOuts play_outs(view, ranges, coach, rng);
  const std::vector<Move> moves = moves_to_try(advice, state);
  std::vector<double> sums(moves.size());
  for (int deal = 0; deal < deals_to_choose && moves.size() > 1; ++deal)
    std::ranges::transform(sums, play_outs.next(moves), sums.begin(), std::plus());
  const Move best = moves[std::ranges::max_element(sums) - sums.begin()];

  Moments gaps;
  for (int deal = 0; deal < deals_to_measure; ++deal) {
    const std::vector<double> values = play_outs.next(std::array{best, played});
    gaps.add(values[0] - values[1]);
  }
  const double big_blind = state.rules().big_blind();
  const int total = best.to != 0 ? best.to : state.staked(view.seat) + state.to_raise();
  return {.big_blinds = gaps.estimate().scaled(1 / big_blind),
          .method = Cost::Method::estimate,
          .best = best.action,
          .best_to = best.action == Action::raise ? (total - state.street_base()) / big_blind : 0};
}

}  // namespace alphapo::inline eval
