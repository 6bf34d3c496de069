#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "alphapo/poker/starting_hand.h"
#include "alphapo/solver/detail/move_tree.h"
#include "alphapo/solver/payoff.h"

namespace alphapo::inline train {

/// What the betting needs to know of one deal.
struct TableDeal {
  BySeat<std::array<std::uint16_t, max_streets>> buckets{};  ///< before the flop, the starting hand
  BySeat<HandValue> values{};
};

/// What each way for a hand to end pays. Many lines of betting end with the same chips in, and share an entry.
class EndingTable {
 public:
  /// With `all_ins_by_table`, two players who are all-in before the flop get what they can expect, whatever the board.
  /// That takes out much of the noise, but forgets which cards the others have folded.
  EndingTable(Payoff payoff, bool all_ins_by_table);

  /// The rules of the betting must outlive the table.
  int add(const Betting& betting, bool before_flop);

  float gain(int ending, int seat, const TableDeal& deal) const {
    const Entry& entry = entries_[ending];
    if (entry.crowded >= 0) [[unlikely]] {
      return static_cast<float>(payoff_.of(crowded_[entry.crowded], deal.values)[seat]);
    }
    const Outcomes& gains = entry.gains[seat];
    if (entry.by_table) {
      const Chances& chances =
          all_ins_[deal.buckets[entry.first][0] * starting_hand_count + deal.buckets[entry.second][0]];
      return gains[loses] + chances.win * (gains[wins] - gains[loses]) + chances.tie * (gains[ties] - gains[loses]);
    }
    const HandValue first = deal.values[entry.first];
    const HandValue second = deal.values[entry.second];
    return gains[static_cast<int>(first > second) + static_cast<int>(first >= second)];
  }

 private:
  enum Outcome { loses, ties, wins };  // for the first of two players
  using Outcomes = std::array<float, 3>;

  /// With one player left, `first` and `second` are the same. With more than two, the hand is settled each time.
  struct Entry {
    std::uint8_t first = 0;
    std::uint8_t second = 0;
    bool by_table = false;
    int crowded = -1;  // a place in `crowded_`
    BySeat<Outcomes> gains{};
  };
  struct Chances {
    float win;
    float tie;
  };

  Entry entry_of(const Betting& betting, bool before_flop) const;

  Payoff payoff_;
  std::vector<Chances> all_ins_;
  std::vector<Entry> entries_;
  std::vector<Betting> crowded_;
  std::map<std::vector<int>, int> known_;
};

/// A node of a `MoveTree`, in the few bytes that a walk needs. A deal is replaced by what follows it.
struct TableStep {
  bool is_ending() const { return move_count == 0; }
  std::size_t first_cell(const TableDeal& deal) const { return first_cell_of(deal.buckets[seat][street]); }
  std::size_t first_cell_of(int bucket) const { return cell + std::size_t{stride} * bucket; }

  std::uint32_t next = 0;    ///< the first child, or the place in the `EndingTable`
  std::uint32_t cell = 0;    ///< of the first move of bucket 0
  std::uint32_t stride = 0;  ///< from one bucket's cells to the next one's
  std::uint8_t seat = 0;
  std::uint8_t street = 0;
  std::uint8_t move_count = 0;
  bool offers_fold = false;  ///< as its first move
};

/// A game as the solvers of whole tables see it. There is a cell for each move of each bucket at each decision.
///
/// A walk holds one bucket for a seat through a whole round of betting. So the cells that a bucket has in one round are
/// neighbours, and a walk finds most of them in cache lines that it has already fetched. Those before the flop come
/// first.
struct TableGame {
  /// The rules must outlive it. Throws if there are more cells than 32 bits can count.
  TableGame(const Rules& game, const MoveChooser& moves, const Payoff& payoff, int buckets, bool all_ins_by_table);

  const Rules& rules;
  MoveTree tree;
  EndingTable endings;
  std::vector<TableStep> steps;  ///< by node
  /// By node: what the seat to act gains by a fold. It is NaN if that depends on the others, as it does with prizes.
  std::vector<float> fold_gains;
  std::size_t preflop_cells = 0;
  std::size_t cells = 0;
};

/// Chances in proportion to the positive weights. Returns false, and leaves them all 0, if there are none.
template <typename Number>
bool set_in_proportion(std::span<const Number> weights, std::span<double> chances) {
  double total = 0;
  for (std::size_t move = 0; move < weights.size(); ++move) {
    chances[move] = std::max<double>(weights[move], 0);
    total += chances[move];
  }
  if (total == 0) return false;
  for (double& chance : chances) chance /= total;
  return true;
}

/// An average of sampled strategies keeps a trace of every move that noise once favoured. Taking those out plays better
/// (Ganzfried, Sandholm and Waugh, "Strategy Purification and Thresholding", 2012). The chances must add up to 1.
void drop_traces(std::span<double> chances);

}  // namespace alphapo::inline train
