#include <algorithm>
#include <bitset>
#include <cassert>
#include <unordered_map>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/error.h"
#include "alphapo/poker/equity/board_counter.h"

namespace alphapo::inline poker {
namespace {

constexpr int views = suit_count + 1;  // without suits, then from each suit

/// The players' hands as one suit sees them. Combinations of hands with the same signature share one count of boards.
struct Signature {
  std::array<std::uint16_t, max_players> hands{};
  std::int16_t suit = no_suit;

  friend auto operator<=>(const Signature&, const Signature&) = default;
};

struct HashSignature {
  std::size_t operator()(const Signature& signature) const {
    constexpr std::size_t base = 367;  // the first prime above every code
    static_assert(base >= HandInSuit::count);
    std::size_t hash = signature.suit - no_suit;
    for (const std::uint16_t hand : signature.hands) hash = hash * base + hand;
    return hash;
  }
};

/// The first suit that the board and the dead cards treat as they treat `suit`. Such suits share their signatures.
int first_alike(const EquityProblem& problem, int suit) {
  for (int other = 0; other < suit; ++other) {
    const bool same_board = problem.board.suit_mask(other) == problem.board.suit_mask(suit);
    const bool same_dead = problem.dead.suit_mask(other) == problem.dead.suit_mask(suit);
    if (same_board && same_dead) return other;
  }
  return suit;
}

/// `no_suit`, then each suit in which the board can still allow a flush.
std::vector<int> suits_that_matter(const EquityProblem& problem) {
  constexpr int board_cards_in_a_flush = 3;
  std::vector<int> suits{no_suit};
  for (int suit = 0; suit < suit_count; ++suit) {
    const int most_on_board = std::popcount(problem.board.suit_mask(suit)) + problem.cards_to_come();
    if (most_on_board >= board_cards_in_a_flush) suits.push_back(suit);
  }
  return suits;
}

/// Goes through the combinations of hands, and adds up the weight of each signature. The boards of a signature are
/// counted later, once for all the combinations that have it.
class MatchupWalk {
 public:
  MatchupWalk(const EquityProblem& problem, const Execution& execution)
      : problem_(problem),
        execution_(execution),
        counter_(problem),
        suits_(suits_that_matter(problem)),
        codes_(problem.player_count()),
        total_(std::size_t{1} << problem.player_count()) {
    for (std::size_t view = 0; view < suits_.size(); ++view)
      current_[view].suit = static_cast<std::int16_t>(first_alike(problem, suits_[view]));
    for (int p = 0; p < problem.player_count(); ++p) {
      for (const WeightedHole& hand : problem.players[p]) {
        Codes& codes = codes_[p].emplace_back();
        for (std::size_t view = 0; view < suits_.size(); ++view)
          codes[view] = HandInSuit::code(hand.cards, suits_[view]);
      }
    }
  }

  WinnerWeights run() {
    deal(0, {}, 1, 0, 1);
    count_waiting(1);
    return total_;
  }

 private:
  using Codes = std::array<std::uint16_t, views>;

  static constexpr std::size_t max_waiting = 1 << 20;  // about 90 MB
  static constexpr int signatures_a_block = 64;        // what a thread takes on at a time
  static constexpr int reporting_players = 2;          // the hands of later ones go by too fast to report

  /// Dealing and counting each make half of the progress. Both are given as parts of the whole walk.
  void report(double dealt, double counted) const { execution_.report({"enumerating", (dealt + counted) / 2}); }

  /// Goes through the hands of `player` and those after. For the progress, they make up the part of the walk that
  /// starts at `done` and is `share` long.
  void deal(int player, CardSet used, double weight, double done, double share) {
    if (player == problem_.player_count()) {
      for (std::size_t view = 0; view < suits_.size(); ++view) waiting_[current_[view]] += weight;
      if (waiting_.size() >= max_waiting) count_waiting(done);
      return;
    }
    if (execution_.stopped()) throw Interrupted();
    const HoleList& hands = problem_.players[player];
    const double share_of_hand = share / static_cast<double>(hands.size());
    const bool is_last = player + 1 == problem_.player_count();
    const bool reports = player < reporting_players && !is_last;
    for (std::size_t i = 0; i < hands.size(); ++i) {
      if (hands[i].cards.intersects(used)) continue;
      const double dealt = done + static_cast<double>(i) * share_of_hand;
      if (reports) report(dealt, counted_);
      for (std::size_t view = 0; view < suits_.size(); ++view) current_[view].hands[player] = codes_[player][i][view];
      deal(player + 1, used | hands[i].cards, weight * hands[i].weight, dealt, share_of_hand);
    }
  }

  /// Counts the boards of the signatures gathered while the walk went from `counted_` to `done`.
  void count_waiting(double done) {
    std::vector<std::pair<Signature, double>> batch(waiting_.begin(), waiting_.end());
    waiting_.clear();
    std::sort(batch.begin(), batch.end());  // a fixed order of addition
    const Blocks blocks{std::ssize(batch), signatures_a_block};
    std::vector<WinnerWeights> parts(execution_.thread_count());
    const auto work = [&](std::int64_t block, int worker) {
      parts[worker] = WinnerWeights(total_.size());
      for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i) {
        const Signature& signature = batch[i].first;
        const double weight = batch[i].second;
        const auto hands = std::span(signature.hands).first(problem_.player_count());
        counter_.add(hands, signature.suit, weight, parts[worker]);
      }
    };
    parallel_for(blocks.count(), quietly(execution_), "", work, [&](std::int64_t block, int worker) {
      add_to(total_, parts[worker]);
      const double part = static_cast<double>(block + 1) / static_cast<double>(blocks.count());
      report(done, counted_ + part * (done - counted_));
    });
    counted_ = done;
  }

  const EquityProblem& problem_;
  const Execution& execution_;
  BoardCounter counter_;
  std::vector<int> suits_;                 // by view
  std::vector<std::vector<Codes>> codes_;  // by player and hand
  std::array<Signature, views> current_;
  std::unordered_map<Signature, double, HashSignature> waiting_;
  double counted_ = 0;
  WinnerWeights total_;
};

/// The most signatures that the suits alike to `kind` can have: the product of each player's number of codes.
double most_signatures(const EquityProblem& problem, std::span<const int> suits, int kind) {
  assert(first_alike(problem, kind) == kind);
  double product = 1;
  for (const HoleList& hands : problem.players) {
    std::bitset<HandInSuit::count> seen;
    for (const int suit : suits) {
      if (first_alike(problem, suit) != kind) continue;
      for (const WeightedHole& hand : hands) seen.set(HandInSuit::code(hand.cards, suit));
    }
    product *= static_cast<double>(seen.count());
  }
  return product;
}

}  // namespace

double matchup_cost(const EquityProblem& problem) {
  // Rough nanoseconds.
  constexpr double to_file_a_signature = 25;
  constexpr double to_start_a_count = 500;
  constexpr int for_a_draw = 3;  // and one more for each player
  constexpr double for_a_set_of_winners = 2;
  constexpr double seconds_a_nanosecond = 1e-9;

  const std::vector<int> suits = suits_that_matter(problem);
  double matchups = 1;
  for (const HoleList& hands : problem.players) matchups *= static_cast<double>(hands.size());
  double signatures = 0;
  for (const int kind : suits) {
    if (first_alike(problem, kind) != kind) continue;
    signatures += std::min(most_signatures(problem, suits, kind), suit_count * matchups);
  }

  const int players = problem.player_count();
  const int to_come = problem.cards_to_come();
  const double draws = choose(rank_count - 1 + to_come, to_come);  // multisets of ranks
  const double to_count = to_start_a_count + draws * (for_a_draw + players) + for_a_set_of_winners * (1 << players);
  const double to_deal = to_file_a_signature * matchups * static_cast<double>(suits.size());
  return seconds_a_nanosecond * (to_deal + signatures * to_count);
}

WinnerWeights count_matchups(const EquityProblem& problem, const Execution& execution) {
  return MatchupWalk(problem, execution).run();
}

}  // namespace alphapo::inline poker
