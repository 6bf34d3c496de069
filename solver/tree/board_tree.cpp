#include "alphapo/solver/detail/board_tree.h"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "alphapo/poker/hole.h"

namespace alphapo::inline solver {
namespace {

using Places = SeatedHands::Places;

/// Neighbours in a row that share a card would wait for each other's additions to that card's sum. Stepping through the
/// list by a large prime keeps them apart. Saved solutions depend on this order.
constexpr int scatter_step = 557;

std::vector<int> hands_in_play(const HandList& hands, const BySeatAndHand& weights) {
  assert(std::gcd(scatter_step, hands.size()) == 1);
  std::vector<int> in_play;
  for (int i = 0; i < hands.size(); ++i) {
    const int hand = i * scatter_step % hands.size();
    if (weights[0][hand] > 0 || weights[1][hand] > 0) in_play.push_back(hand);
  }
  return in_play;
}

std::vector<CardSet> cards_of(const HandList& hands, const std::vector<int>& some) {
  std::vector<CardSet> cards(some.size());
  std::ranges::transform(some, cards.begin(), [&](int hand) { return hands[hand]; });
  return cards;
}

}  // namespace

HandList::HandList(const Rules& rules) : index_of_key_(hole_count) {
  assert(rules.hole_cards == 1 || rules.hole_cards == 2);
  if (rules.hole_cards == 1) {
    for (const Card card : rules.deck().sorted()) hands_.emplace_back(card);
  } else {
    for (const Hole hole : all_holes) {
      if (rules.deck().contains(hole.cards())) hands_.push_back(hole.cards());
    }
  }
  for (int hand = 0; hand < size(); ++hand) index_of_key_[key_of(hands_[hand])] = static_cast<std::uint16_t>(hand);
}

int HandList::key_of(CardSet hand) { return hand.size() == 1 ? (*hand.begin()).index() : hole_index(hand); }

class BoardTree::Builder {
 public:
  Builder(std::vector<DealtBoard>& boards, const Rules& rules, const HandList& hands, const BySeatAndHand& weights,
          int last_level)
      : boards_(boards),
        rules_(rules),
        hands_(hands),
        weights_(weights),
        last_level_(last_level),
        in_play_(hands_in_play(hands, weights)),
        showdown_(cards_of(hands, in_play_)) {}

  void seat_hands(DealtBoard& board) {
    if (board.level == last_level_) {
      seat_by_strength(board);
    } else {
      for (const int hand : in_play_) seat(board, hand);
    }
    for (SeatedHands& seated : board.seats) {
      seated.count = static_cast<int>(seated.hands.size());
      seated.slots.resize((seated.count / row_step + 1) * row_step);
      for (int place = 0; place < seated.count; ++place) seated.slots[place] = HandSlots(hands_[seated.hands[place]]);
      if (board.level < last_level_ && board.symmetries.size() > 1) seated.orbits = orbits_of(seated, board.symmetries);
    }
    board.seats[0].in_other_seat = places_of(board.seats[0], board.seats[1]);
    board.seats[1].in_other_seat = places_of(board.seats[1], board.seats[0]);
  }

  /// Appends the boards that follow this one, and all below them.
  void deal(int parent) {
    if (boards_[parent].level == last_level_) return;
    const CardSet unseen = rules_.deck() - boards_[parent].cards;
    const std::vector<Orbit> draws = draws_up_to_symmetry(unseen, 1, boards_[parent].symmetries);
    const int first = static_cast<int>(boards_.size());
    const int count = static_cast<int>(draws.size());
    boards_[parent].first_child = first;
    boards_[parent].child_count = count;
    boards_[parent].chance = 1.0F / static_cast<float>(unseen.size() - seat_count * rules_.hole_cards);
    for (const Orbit& draw : draws) boards_.push_back(after(boards_[parent], draw));
    for (int child = first; child < first + count; ++child) deal(child);
  }

 private:
  DealtBoard after(const DealtBoard& parent, const Orbit& draw) {
    DealtBoard board{.cards = parent.cards | draw.cards,
                     .level = parent.level + 1,
                     .copies = draw.count,
                     .symmetries = keeping(parent.symmetries, draw.cards)};
    seat_hands(board);
    for (int seat = 0; seat < seat_count; ++seat) {
      board.seats[seat].in_parent = places_of(board.seats[seat], parent.seats[seat]);
      board.seats[seat].of_parent = places_of(parent.seats[seat], board.seats[seat]);
    }
    return board;
  }

  void seat(DealtBoard& board, int hand) const {
    if (hands_[hand].intersects(board.cards)) return;
    for (int seat = 0; seat < seat_count; ++seat) {
      if (weights_[seat][hand] > 0) board.seats[seat].hands.push_back(static_cast<std::uint16_t>(hand));
    }
  }

  void seat_by_strength(DealtBoard& board) {
    showdown_.rank(board.cards);
    int place = 0;
    for (const int end : showdown_.tie_ends()) {
      for (; place < end; ++place) seat(board, in_play_[showdown_.candidate(place)]);
      for (SeatedHands& seated : board.seats)
        seated.tie_ends.push_back(static_cast<std::uint16_t>(seated.hands.size()));
    }
  }

  /// For each hand of the list, its place in `row`.
  Places place_by_hand(const SeatedHands& row) const {
    Places places(hands_.size(), static_cast<std::uint16_t>(row.count));
    for (int place = 0; place < row.count; ++place) places[row.hands[place]] = static_cast<std::uint16_t>(place);
    return places;
  }

  /// For each place of `from`, the place of the same hand in `in`.
  Places places_of(const SeatedHands& from, const SeatedHands& in) const {
    const Places by_hand = place_by_hand(in);
    Places places(from.width(), static_cast<std::uint16_t>(in.count));
    for (int place = 0; place < from.count; ++place) places[place] = by_hand[from.hands[place]];
    return places;
  }

  Places orbits_of(const SeatedHands& row, const SuitGroup& symmetries) const {
    const Places by_hand = place_by_hand(row);
    Places orbits(row.count, static_cast<std::uint16_t>(row.count));
    for (int place = 0; place < row.count; ++place) {
      for (const SuitRenaming& renaming : symmetries) {
        const int renamed = hands_.index(renaming(hands_[row.hands[place]]));
        orbits[place] = std::min(orbits[place], by_hand[renamed]);
      }
    }
    return orbits;
  }

  std::vector<DealtBoard>& boards_;
  const Rules& rules_;
  const HandList& hands_;
  const BySeatAndHand& weights_;
  int last_level_;
  std::vector<int> in_play_;
  Showdown showdown_;
};

BoardTree::BoardTree(const Rules& rules, const HandList& hands, const BySeatAndHand& weights, CardSet board,
                     int cards_to_come, SuitGroup symmetries) {
  symmetries = keeping(keeping(std::move(symmetries), rules.deck()), board);
  for (const ByHand& range : weights)
    symmetries =
        keeping_range(std::move(symmetries), hands.all(), [&](CardSet hand) { return range[hands.index(hand)]; });
  boards_.push_back({.cards = board, .symmetries = std::move(symmetries)});

  Builder builder(boards_, rules, hands, weights, cards_to_come);
  builder.seat_hands(boards_[root]);
  builder.deal(root);
}

double BoardTree::row_bytes() const {
  const auto bytes_of = [](const auto&... lists) {
    constexpr std::size_t allocator_overhead = 32;
    return ((lists.capacity() * sizeof(lists[0]) + allocator_overhead) + ...);
  };
  std::size_t bytes = 0;
  for (const DealtBoard& board : boards_) {
    bytes += bytes_of(board.symmetries);
    for (const SeatedHands& row : board.seats)
      bytes +=
          bytes_of(row.hands, row.slots, row.in_other_seat, row.in_parent, row.of_parent, row.tie_ends, row.orbits);
  }
  return static_cast<double>(bytes);
}

}  // namespace alphapo::inline solver
