#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "alphapo/poker/deal.h"
#include "alphapo/solver/detail/subgame.h"

namespace alphapo::test {

/// The plain twin of the solver: CFR+ and best responses over every pair of hands and every card, in doubles, with the
/// payoffs of `Betting`. It merges no suits and uses none of the solver's trees.
class PlainSolver {
 public:
  using Row = std::vector<double>;
  /// For each move, the chance that each hand makes it.
  using Strategy = std::function<std::vector<Row>(const Betting&, const CardList&)>;

  PlainSolver(Subgame::Setup setup, CardList board)
      : setup_(std::move(setup)), board_(board), hands_(HandList(setup_.start.rules()).all()) {}

  void solve(int iterations) {
    for (iteration_ = 1; iteration_ <= iterations; ++iteration_) {
      for (int seat = 0; seat < seat_count; ++seat) mean(seat, Mode::learn, matching(regrets_));
    }
  }

  Strategy average() { return matching(sums_); }
  double value(int seat, const Strategy& strategy) { return mean(seat, Mode::follow, strategy); }
  double best_response(int seat, const Strategy& strategy) { return mean(seat, Mode::respond, strategy); }

 private:
  enum class Mode { learn, follow, respond };
  using Table = std::map<std::string, std::vector<Row>>;

  std::vector<Move> moves(const Betting& state) const {
    std::vector<Move> all;
    if (state.is_legal(Action::fold)) all.emplace_back(Action::fold);
    all.emplace_back(Action::call);
    if (!state.is_legal(Action::raise)) return all;
    for (const int total : setup_.raises(state)) {
      if (all.back().to != total) all.emplace_back(Action::raise, total);
    }
    return all;
  }

  std::vector<Row>& rows(Table& table, const Betting& state, const CardList& board) const {
    const std::string key = std::string(state.history()) + ":" + to_string(board.cards());
    return table.try_emplace(key, moves(state).size(), Row(hands_.size())).first->second;
  }

  Strategy matching(Table& table) const {
    return [this, &table](const Betting& state, const CardList& board) {
      std::vector<Row> shares = rows(table, state, board);
      for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
        double total = 0;
        for (const Row& row : shares) total += row[hand];
        for (Row& row : shares) row[hand] = total > 0 ? row[hand] / total : 1.0 / static_cast<double>(shares.size());
      }
      return shares;
    };
  }

  bool fit(std::size_t own, std::size_t other, const CardList& board) const {
    return !hands_[own].intersects(hands_[other]) && !board.set().intersects(hands_[own] | hands_[other]);
  }

  double mean(int seat, Mode mode, const Strategy& strategy) {
    const Row reach(setup_.weights[1 - seat].begin(), setup_.weights[1 - seat].end());
    const Row values = walk(seat, mode, strategy, setup_.start, board_, reach);
    double sum = 0;
    double deals = 0;
    for (std::size_t own = 0; own < hands_.size(); ++own) {
      sum += setup_.weights[seat][own] * values[own];
      for (std::size_t other = 0; other < hands_.size(); ++other)
        deals += fit(own, other, board_) ? setup_.weights[seat][own] * reach[other] : 0;
    }
    return sum / deals;
  }

  Row settle(int seat, const Betting& state, const CardList& board, const Row& reach) const {
    const HandValue low;
    const HandValue high(HandValue::quads, 1, 0);
    const double rake = setup_.rake.of(state.pot() - std::abs(state.staked(0) - state.staked(1)));
    const double win = state.payoff(seat, high, low) - (state.is_in(seat) ? rake : 0);
    const double loss = state.payoff(seat, low, high) - (state.is_in(1 - seat) ? 0 : rake);
    Row values(hands_.size());
    for (std::size_t own = 0; own < hands_.size(); ++own) {
      for (std::size_t other = 0; other < hands_.size(); ++other) {
        if (!fit(own, other, board)) continue;
        const auto order = evaluate(hands_[own] | board.set()) <=> evaluate(hands_[other] | board.set());
        values[own] += reach[other] * (order > 0 ? win : order < 0 ? loss : (win + loss) / 2);
      }
    }
    return values;
  }

  Row walk(int seat, Mode mode, const Strategy& strategy, const Betting& state, const CardList& board,
           const Row& reach) {
    const Rules& rules = state.rules();
    Row values(hands_.size());
    if (board.size() < rules.board_size(state.street())) {
      const CardSet unseen = rules.deck() - board.set();
      for (const Card card : unseen) {
        const Row after = walk(seat, mode, strategy, state, board.with(card), reach);
        for (std::size_t i = 0; i < values.size(); ++i) values[i] += after[i] / (unseen.size() - 2 * rules.hole_cards);
      }
      return values;
    }
    if (state.finished()) return settle(seat, state, board, reach);

    const bool acts = state.to_act() == seat;
    const std::vector<Move> choices = moves(state);
    const std::vector<Row> shares = strategy(state, board);
    std::vector<Row> after;
    for (std::size_t move = 0; move < choices.size(); ++move) {
      Row onward = reach;
      for (std::size_t i = 0; i < onward.size() && !acts; ++i) onward[i] *= shares[move][i];
      after.push_back(walk(seat, mode, strategy, state.after(choices[move]), board, onward));
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (acts && mode == Mode::respond) {
          values[i] = move == 0 ? after[0][i] : std::max(values[i], after[move][i]);
        } else {
          values[i] += (acts ? shares[move][i] : 1) * after[move][i];
        }
      }
    }
    if (mode != Mode::learn) return values;

    std::vector<Row>& table = rows(acts ? regrets_ : sums_, state, board);
    for (std::size_t move = 0; move < choices.size(); ++move) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        const double added = acts ? after[move][i] - values[i] : iteration_ * reach[i] * shares[move][i];
        table[move][i] = std::max(0.0, table[move][i] + added);
      }
    }
    return values;
  }

  Subgame::Setup setup_;
  CardList board_;
  std::vector<CardSet> hands_;
  Table regrets_;
  Table sums_;
  int iteration_ = 0;
};

}  // namespace alphapo::test
