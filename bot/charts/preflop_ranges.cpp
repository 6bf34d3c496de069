#include "alphapo/bot/preflop_ranges.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/charts/line_piece.h"
#include "alphapo/bot/detail/sized_tables.h"
#include "alphapo/poker/all_in_move.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {
namespace {

/// Moves through the tree of a strategy, and narrows each seat's range on the way.
class ChartWalk {
 public:
  explicit ChartWalk(const SizedStrategy& strategy)
      : tables_(SizedTables::of(strategy)),
        point_{.betting = Betting(tables_.rules).detached(),
               .ranges = std::vector(tables_.rules.seats(), Range::random())} {
    arrive(MoveTree::root);
  }

  const PreflopPoint& point() const { return point_; }

  void fold_up_to(int seat) {
    if (!point_.betting.is_in(seat)) fail("{} has already folded", position(seat));
    while (point_.kind == PreflopPoint::Kind::decision && point_.betting.to_act() != seat) {
      const PreflopMove& first = point_.moves[0];
      if (first.move.action != Action::fold)
        fail("{} acts before {}, and cannot fold", position(point_.betting.to_act()), position(seat));
      take(first);
    }
    if (point_.kind != PreflopPoint::Kind::decision)
      fail("the betting before the flop is over before {} can act", position(seat));
  }

  void play(const LinePiece& piece) {
    const PreflopMove move = move_meant(piece);
    const std::string words = position(piece.seat) + " " + move.words();
    if (!(move.frequency > 0)) fail("the strategy never plays '{}' here, so no range follows it", words);
    point_.line += (point_.line.empty() ? "" : ", ") + words;
    take(move);
  }

 private:
  std::string position(int seat) const { return seat_position(seat, tables_.rules.seats()); }

  void take(const PreflopMove& move) {
    point_.ranges[point_.betting.to_act()] = move.range;
    point_.betting.apply(move.move);
    arrive(tables_.tree[node_].child(tables_.tree.find(node_, move.move)));
  }

  void arrive(int node) {
    node_ = node;
    point_.moves.clear();
    if (tables_.tree[node].kind != MoveTree::Kind::decision) {
      point_.kind = point_.betting.finished() ? PreflopPoint::Kind::end : PreflopPoint::Kind::flop;
      return;
    }
    for (int place = 0; place < tables_.tree[node].child_count; ++place) point_.moves.push_back(move_at(place));
  }

  PreflopMove move_at(int place) const {
    const Betting& betting = point_.betting;
    const int seat = betting.to_act();
    const Move move = tables_.tree[tables_.tree[node_].child(place)].move;
    const bool checks = move.action == Action::call && !betting.is_legal(Action::fold);
    const double bet = betting.after(move).staked(seat) - betting.street_base();
    PreflopMove result{.move = move,
                       .name = std::string(checks ? "check" : action_name(move.action)),
                       .to = std::max(0.0, bet) / tables_.rules.big_blind(),
                       .all_in = goes_all_in(betting, move),
                       .range = point_.ranges[seat]};
    for (int hole = 0; hole < hole_count; ++hole)
      result.range.weights[hole] *= chance_of(place, starting_hand_of(all_holes[hole]));
    result.frequency = result.range.total() / point_.ranges[seat].total();
    return result;
  }

  /// Where the solve never came, a hand folds or checks.
  double chance_of(int place, int starting_hand) const {
    const std::span<const std::uint8_t> weights = tables_.weights_at(node_, starting_hand);
    const double total = std::accumulate(weights.begin(), weights.end(), 0);
    if (total == 0) return place == 0 ? 1 : 0;
    return weights[place] / total;
  }

  const PreflopMove& move_meant(const LinePiece& piece) const {
    constexpr double rounding = 0.051;  // big blinds
    const auto fits = [&](const PreflopMove& move) {
      if (piece.to && std::abs(*piece.to - move.to) > rounding) return false;
      return piece.all_in ? move.all_in : move.move.action == piece.action;
    };
    const auto preference = [&](const PreflopMove& move) {
      return std::tuple(fits(move), move.frequency > 0, move.all_in == piece.all_in, move.frequency);
    };
    const PreflopMove& best = *std::ranges::max_element(point_.moves, {}, preference);
    if (fits(best)) return best;

    std::vector<std::string> offered;
    for (const PreflopMove& move : point_.moves) offered.push_back(move.words());
    fail("the tree has no such move for {} here, but only {}", position(piece.seat), join_choices(offered));
  }

  const SizedTables& tables_;
  int node_ = MoveTree::root;
  PreflopPoint point_;
};

}  // namespace

std::string PreflopMove::words() const {
  if (move.action != Action::raise) return name;
  return all_in ? "allin" : fmt::format("raise {:g}", to);
}

std::vector<int> PreflopPoint::seats_on_the_flop() const {
  std::vector<int> seats;
  for (int turn = 0; turn < betting.seats(); ++turn) {
    const int seat = (betting.rules().streets[1].first_seat + turn) % betting.seats();
    if (betting.is_in(seat)) seats.push_back(seat);
  }
  return seats;
}

int PreflopPoint::stack_behind() const {
  std::vector<int> stacks;
  for (const int seat : seats_on_the_flop()) stacks.push_back(betting.stack(seat));
  std::ranges::sort(stacks, std::greater());
  return stacks[1];
}

PreflopPoint follow_preflop_line(const SizedStrategy& strategy, std::string_view line) {
  const std::string plain = plain_punctuation(line);
  const std::vector<std::string_view> texts = split_words(plain, ",;\n");
  ChartWalk walk(strategy);
  for (const std::string_view& text : texts) {
    try {
      const LinePiece piece = parse_line_piece(text, strategy.rules().seats());
      if (!piece.action && &text != &texts.back()) fail("only the last position may stand without a move");
      walk.fold_up_to(piece.seat);
      if (piece.action) walk.play(piece);
    } catch (const Error& error) {
      fail("cannot follow {} in the line: {}", in_quotes(text), error.what());
    }
  }
  return walk.point();
}

std::vector<PreflopPoint> first_in_decisions(const SizedStrategy& strategy) {
  std::vector<PreflopPoint> points;
  for (ChartWalk walk(strategy); walk.point().kind == PreflopPoint::Kind::decision;) {
    const PreflopPoint& point = points.emplace_back(walk.point());
    if (point.moves[0].move.action != Action::fold) break;
    const Betting next = point.betting.after(Action::fold);
    if (next.finished() || next.street() > 0) break;
    walk.fold_up_to(next.to_act());
  }
  return points;
}

}  // namespace alphapo
