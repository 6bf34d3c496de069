#include <algorithm>
#include <bitset>
#include <unordered_map>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/error.h"
#include "alphapo/poker/internal/board_counter.h"

namespace alphapo {
namespace {

constexpr int views = suit_count + 1;  // without suits, then from each suit

/// The players' hands as one suit sees them. Combinations of hands with the same signature share one count of boards.
struct Signature {
  std::array<std::uint16_t, max_players> hands{};
  std::int16_t suit = -1;

  friend auto operator<=>(const Signature&, const Signature&) = default;
};

struct HashSignature {
  std::size_t operator()(const Signature& signature) const {
    std::size_t hash = signature.suit + 1;
    for (const std::uint16_t hand : signature.hands) hash = hash * 367 + hand;
    return hash;
  }
};

/// The first suit that the board and the dead cards treat as they treat `suit`.
int first_alike(const EquityProblem& problem, int suit) {
  for (int other = 0; other < suit; ++other) {
    if (problem.board.suit_mask(other) == problem.board.suit_mask(suit) &&
        problem.dead.suit_mask(other) == problem.dead.suit_mask(suit))
      return other;
  }
  return suit;
}

/// -1, then each suit in which the board can still reach three cards.
std::vector<int> suits_that_matter(const EquityProblem& problem) {
  std::vector<int> suits{-1};
  for (int suit = 0; suit < suit_count; ++suit) {
    if (std::popcount(problem.board.suit_mask(suit)) + problem.cards_to_come() >= 3) suits.push_back(suit);
  }
  return suits;
}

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
        std::ranges::transform(suits_, codes_[p].emplace_back().begin(),
                               [&](int suit) { return HandInSuit::code(hand.cards, suit); });
      }
    }
  }

  WinnerWeights run() {
    deal(0, {}, 1, 0, 1);
    count_waiting(1);
    return total_;
  }

 private:
  static constexpr std::size_t max_waiting = 1 << 20;  // about 90 MB

  /// Goes through the hands of `player` and those after. They make up the part of the walk from `done` to `done +
  /// share`.
  void deal(int player, CardSet used, double weight, double done, double share) {
    if (player == problem_.player_count()) {
      for (std::size_t view = 0; view < suits_.size(); ++view) waiting_[current_[view]] += weight;
      if (waiting_.size() >= max_waiting) count_waiting(done);
      return;
    }
    if (execution_.stopped()) throw Interrupted();
    const HoleList& hands = problem_.players[player];
    share /= static_cast<double>(hands.size());
    for (std::size_t i = 0; i < hands.size(); ++i, done += share) {
      if (hands[i].cards.intersects(used)) continue;
      if (player < 2 && player + 1 < problem_.player_count()) execution_.report({"enumerating", (done + counted_) / 2});
      for (std::size_t view = 0; view < suits_.size(); ++view) current_[view].hands[player] = codes_[player][i][view];
      deal(player + 1, used | hands[i].cards, weight * hands[i].weight, done, share);
    }
  }

  void count_waiting(double done) {
    std::vector<std::pair<Signature, double>> batch(waiting_.begin(), waiting_.end());
    waiting_.clear();
    std::sort(batch.begin(), batch.end());  // a fixed order of addition
    const Blocks blocks{std::ssize(batch), 64};
    std::vector<WinnerWeights> parts(execution_.thread_count());
    const auto work = [&](std::int64_t block, int worker) {
      parts[worker] = WinnerWeights(total_.size());
      for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i) {
        const Signature& signature = batch[i].first;
        counter_.add(std::span(signature.hands).first(problem_.player_count()), signature.suit, batch[i].second,
                     parts[worker]);
      }
    };
    parallel_for(blocks.count(), quietly(execution_), "", work, [&](std::int64_t block, int worker) {
      add_to(total_, parts[worker]);
      const double part = static_cast<double>(block + 1) / static_cast<double>(blocks.count());
      execution_.report({"enumerating", (done + counted_ + part * (done - counted_)) / 2});
    });
    counted_ = done;
  }

  const EquityProblem& problem_;
  const Execution& execution_;
  BoardCounter counter_;
  std::vector<int> suits_;
  std::vector<std::vector<std::array<std::uint16_t, views>>> codes_;  // by player, hand and view
  std::array<Signature, views> current_;
  std::unordered_map<Signature, double, HashSignature> waiting_;
  double counted_ = 0;
  WinnerWeights total_;
};

}  // namespace

double matchup_cost(const EquityProblem& problem) {
  const std::vector<int> suits = suits_that_matter(problem);
  double matchups = 1, signatures = 0;
  for (const HoleList& hands : problem.players) matchups *= static_cast<double>(hands.size());
  for (const int kind : suits) {
    if (first_alike(problem, kind) != kind) continue;
    double product = 1;
    for (const HoleList& hands : problem.players) {
      std::bitset<HandInSuit::count> seen;
      for (const int suit : suits) {
        if (first_alike(problem, suit) != kind) continue;
        for (const WeightedHole& hand : hands) seen.set(HandInSuit::code(hand.cards, suit));
      }
      product *= static_cast<double>(seen.count());
    }
    signatures += std::min(product, suit_count * matchups);
  }
  const double draws = choose(rank_count - 1 + problem.cards_to_come(), problem.cards_to_come());
  const double each = 500 + draws * (3 + problem.player_count()) + 2.0 * (1 << problem.player_count());
  return 1e-9 * (25 * matchups * static_cast<double>(suits.size()) + signatures * each);
}

WinnerWeights count_matchups(const EquityProblem& problem, const Execution& execution) {
  return MatchupWalk(problem, execution).run();
}

}  // namespace alphapo
