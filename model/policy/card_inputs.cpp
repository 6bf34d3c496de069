#include <bit>

#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/model/policy/hand_outlook.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline model {
namespace {

constexpr int hand_length = 5;  // of a straight or a flush
constexpr int ace_rank = rank_count - 1;

unsigned ranks_of(CardSet cards) {
  return cards.suit_mask(0) | cards.suit_mask(1) | cards.suit_mask(2) | cards.suit_mask(3);
}

int count_of(unsigned ranks) { return std::popcount(ranks); }
/// -1 for no ranks.
int highest_of(unsigned ranks) { return static_cast<int>(std::bit_width(ranks)) - 1; }
/// From 0 for no card to 1 for an ace.
double height_of(int rank) { return (rank + 1.0) / rank_count; }

/// The most of these ranks that fit into one straight.
int longest_run(unsigned ranks) {
  constexpr unsigned straight = (1U << hand_length) - 1;
  const unsigned with_low_ace = ranks << 1 | ranks >> ace_rank;
  int longest = 0;
  for (int low = 0; low + hand_length <= rank_count + 1; ++low)
    longest = std::max(longest, count_of(with_low_ace >> low & straight));
  return longest;
}

int longest_suit(CardSet cards) {
  int longest = 0;
  for (int suit = 0; suit < suit_count; ++suit) longest = std::max(longest, count_of(cards.suit_mask(suit)));
  return longest;
}

int cards_to_come(const Rules& rules, CardSet board) {
  return rules.board_size(rules.street_count() - 1) - board.size();
}

bool can_make_flush(const Rules& rules, CardSet board, int suit) {
  return count_of(board.suit_mask(suit)) + cards_to_come(rules, board) + rules.hole_cards >= hand_length;
}

void write_outlook(InputWriter& inputs, const HandOutlook& outlook) {
  constexpr std::array<std::string_view, HandOutlook::marks.size()> mark_names{"50%", "70%", "85%", "93%", "98%"};
  inputs.begin("F");
  for (int kind = 0; kind < class_count; ++kind) inputs.add(class_keys[kind], outlook.classes[kind]);
  inputs.begin("hand");
  inputs.add("equity", outlook.equity);
  inputs.add_ramps("equity", outlook.equity, {0.1, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1});
  inputs.add_ramps("strength", outlook.strength, {0, 0.15, 0.35, 0.5, 0.62, 0.72, 0.8, 0.87, 0.92, 0.96, 0.985, 1});
  inputs.add_ramps("strength_among_good", outlook.strength_among_good, {0, 0.25, 0.4, 0.55, 0.7, 0.85, 1});
  inputs.begin("ends_ahead_of");
  for (std::size_t mark = 0; mark < mark_names.size(); ++mark) inputs.add(mark_names[mark], outlook.reaches[mark]);
}

void write_hole(InputWriter& inputs, CardSet hole, CardSet board) {
  const unsigned ranks = ranks_of(hole);
  const unsigned board_ranks = ranks_of(board);
  const int high = highest_of(ranks);
  const int low = std::countr_zero(ranks);
  const bool is_pair = hole.size() == 2 && high == low;
  inputs.begin("holds");
  for (int rank = 0; rank < rank_count; ++rank) inputs.add_flag(rank_letters.substr(rank, 1), (ranks >> rank & 1) != 0);
  inputs.begin("hole");
  inputs.add("high_card", height_of(high));
  inputs.add("low_card", height_of(low));
  inputs.add_flag("pair", is_pair);
  inputs.add_flag("suited", board.empty() && longest_suit(hole) == 2);
  inputs.add("connected", board.empty() && high != low ? 1.0 / (high - low) : 0);
  inputs.add("pairs_board", count_of(ranks & board_ranks) / 2.0);
  inputs.add_flag("top_pair", !board.empty() && (ranks >> highest_of(board_ranks) & 1) != 0);
  inputs.add("overcards", board.empty() ? 0 : count_of(ranks >> (highest_of(board_ranks) + 1)) / 2.0);
}

void write_draws(InputWriter& inputs, const Rules& rules, CardSet hole, CardSet board) {
  bool has_flush_draw = false;
  double blocker = 0;  // the highest own card in a suit of which the board has several
  for (int suit = 0; suit < suit_count; ++suit) {
    const unsigned own = hole.suit_mask(suit);
    const int on_board = count_of(board.suit_mask(suit));
    if (own == 0 || on_board < 2 || !can_make_flush(rules, board, suit)) continue;
    has_flush_draw = has_flush_draw || count_of(own) + on_board == hand_length - 1;
    blocker = std::max(blocker, height_of(highest_of(own)));
  }

  const unsigned ranks = ranks_of(hole | board);
  int straight_ranks = 0;  // that would complete a straight which the board alone does not make
  for (int rank = 0; rank < rank_count && longest_run(ranks) == hand_length - 1; ++rank) {
    const unsigned card = 1U << rank;
    if (longest_run(ranks | card) == hand_length && longest_run(ranks_of(board) | card) < hand_length) ++straight_ranks;
  }

  const bool can_improve = cards_to_come(rules, board) > 0;
  inputs.begin("draw");
  inputs.add_flag("flush", can_improve && has_flush_draw);
  inputs.add("flush_card", blocker);
  inputs.add_ramps("straight_ranks", can_improve ? straight_ranks : 0, {0, 1, 2});
}

void write_board(InputWriter& inputs, const Rules& rules, const CardList& board) {
  constexpr int flop = 3;
  const unsigned ranks = ranks_of(board.set());
  const int high = highest_of(ranks);
  const bool suits_matter = rules.board_size(rules.street_count() - 1) + rules.hole_cards >= hand_length;
  inputs.begin("board");
  inputs.add("high_card", height_of(high));
  inputs.add("second_card", ranks == 0 ? 0 : height_of(highest_of(ranks ^ 1U << high)));
  inputs.add("low_card", ranks == 0 ? 0 : height_of(std::countr_zero(ranks)));
  inputs.add_flag("ace", high == ace_rank);
  inputs.add_flag("king", high == ace_rank - 1);
  inputs.add_ramps("repeated_ranks", board.size() - count_of(ranks), {0, 1, 2});
  inputs.add_ramps("suited", suits_matter ? longest_suit(board.set()) : 0, {1, 2, 3, 4});
  inputs.add_ramps("connected", longest_run(ranks), {1, 2, 3, 4});

  // What hold'em's turn or river has changed. The order of the flop's cards must not matter.
  const bool has_newest = rules.is_holdem() && board.size() > flop;
  const CardSet before = has_newest ? board.first(board.size() - 1).set() : board.set();
  const int newest = highest_of(ranks_of(board.set() - before));
  inputs.begin("newest_card");
  inputs.add("height", height_of(newest));
  inputs.add_flag("overcard", newest > highest_of(ranks_of(before)));
  inputs.add_flag("pairs_board", has_newest && ranks == ranks_of(before));
  inputs.add_flag("lengthens_suit", longest_suit(board.set()) > std::max(2, longest_suit(before)));
  inputs.add_flag("lengthens_run", longest_run(ranks) > std::max(2, longest_run(ranks_of(before))));
}

/// The strength alone cannot tell the best hand from the second best, nor a sure tie from an even chance.
void write_standing(InputWriter& inputs, const HandOutlook& outlook) {
  inputs.begin("standing");
  inputs.add_flag("unbeaten", outlook.beaten_by == 0);
  inputs.add_ramps("beaten_by", outlook.beaten_by, {0, 0.003, 0.01, 0.025});
  inputs.add_ramps("tied_by", outlook.tied_by, {0, 0.02, 0.1, 0.4, 1});
  inputs.add_ramps("beats", 1 - outlook.beaten_by - outlook.tied_by, {0, 0.02, 0.06, 0.15});
}

std::uint64_t key_of(const Rules& rules, CardSet hole, CardSet board) {
  if (!rules.is_holdem()) return hole.bits();
  if (board.empty()) return starting_hand_of(all_holes[hole_index(hole)]);
  // A card is a number from its rank and its suit, with one more suit for all those that do not matter.
  constexpr int card_numbers = rank_count * (suit_count + 1);
  std::array<int, 2> numbers{};
  int cards = 0;
  for (const Card card : hole) {
    const int suit = can_make_flush(rules, board, card.suit()) ? card.suit() : suit_count;
    numbers[cards++] = suit * rank_count + card.rank();
  }
  return std::min(numbers[0], numbers[1]) * card_numbers + std::max(numbers[0], numbers[1]);
}

}  // namespace

void write_card_inputs(InputWriter& inputs, const Rules& rules, CardSet hole, const CardList& board) {
  const HandOutlook outlook = outlook_of(rules, hole, board.set());
  write_outlook(inputs, outlook);
  write_hole(inputs, hole, board.set());
  write_draws(inputs, rules, hole, board.set());
  write_board(inputs, rules, board);
  write_standing(inputs, outlook);
}

std::vector<float> card_inputs_of(const Rules& rules, CardSet hole, const CardList& board) {
  std::vector<float> values;
  InputWriter writer(values);
  write_card_inputs(writer, rules, hole, board);
  return values;
}

std::vector<std::uint64_t> card_input_keys(const Rules& rules, std::span<const CardSet> holes, CardSet board) {
  std::vector<std::uint64_t> keys;
  keys.reserve(holes.size());
  for (const CardSet hole : holes) keys.push_back(key_of(rules, hole, board));
  return keys;
}

}  // namespace alphapo::inline model
