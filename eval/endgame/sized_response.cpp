#include "alphapo/eval/endgame/sized_response.h"

#include <numeric>
#include <optional>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/detail/range_tracker.h"
#include "alphapo/bot/referee.h"
#include "alphapo/eval/endgame/endings.h"
#include "alphapo/eval/endgame/street_response.h"
#include "alphapo/eval/response/policy_probe.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline eval {
namespace {

/// After a card that is still to come, the bot's own sizes are read from about this many hands.
constexpr std::size_t sizing_sample = 60;

void check_sized_start(const Betting& start) {
  const Rules& rules = start.rules();
  if (rules.seats() != seat_count) fail("a best response is for two seats, and this game has {}", rules.seats());
  const int streets_to_come = rules.street_count() - 1 - start.street();
  if (streets_to_come > 1) {
    fail(
        "in a game with all-ins, such as {}, a best response starts on one of the last two streets, and not on the "
        "{}; 'exploit --local' gives a lower bound for the whole game",
        rules.name, street_name(start.street()));
  }
  if (streets_to_come == 1 && rules.streets.back().board_cards != 1)
    fail("the last street of {} does not deal one card, so a best response must start on it", rules.name);
}

std::vector<CardSet> hands_beside(const CardList& board, const Rules& rules) {
  std::vector<CardSet> hands;
  for_each_combination(rules.deck() - board.set(), rules.hole_cards, [&](CardSet hand) { hands.push_back(hand); });
  return hands;
}

/// A whole board.
struct Runout {
  Runout(const CardList& cards, const std::vector<CardSet>& hands) : board(cards), ranked(hands) {
    ranked.rank(board.set());
  }

  /// Hands that are evenly spread from the best to the worst.
  std::vector<CardSet> sample_of(const std::vector<CardSet>& hands) const {
    const int step = std::max(1, ranked.size() / static_cast<int>(sizing_sample));
    std::vector<CardSet> sample;
    for (int place = ranked.size() - 1; place >= 0; place -= step) sample.push_back(hands[ranked.candidate(place)]);
    return sample;
  }

  CardList board;
  Showdown ranked;
};

/// The last street, or the last two, from one point of a hand.
class Endgame {
 public:
  Endgame(const Player& player, const Betting& start, const CardList& board, const Execution& execution)
      : player_(player),
        start_(start),
        board_(board),
        execution_(execution),
        hands_(hands_beside(board, start.rules())),
        endings_(hands_),
        bots_(execution.thread_count()),
        ranges_(bot(0), seat_bit(0) | seat_bit(1), hands_) {
    const Rules& rules = start.rules();
    for_each_combination(rules.deck() - board.set(), starts_on_last_street() ? 0 : 1,
                         [&](CardSet last_card) { runouts_.emplace_back(board.with(last_card), hands_); });
    ranges_.observe_all(start, board);
    arrivals_ = over_range(0, endings_.weight_apart(ranges_.reach(1)));
    if (!(arrivals_ > 0))
      fail("{} never plays '{}' against itself on this board, so it has no ranges there", player.name, start.history());
  }

  using Winnings = std::array<double, seat_count>;  ///< of the response, in each seat

  /// A trial on one whole board finds out early whether a menu is too much work, and counts the lines for the progress.
  Winnings winnings(const std::vector<ResponseMenu>& menus) {
    for (std::size_t tried = 0; tried < menus.size(); ++tried) {
      const std::optional<Winnings> on_one_board = trial(menus[tried]);
      if (!on_one_board) continue;
      if (tried > 0) execution_.note(player_.name + " has so many lines here that the response tries fewer sizes");
      if (starts_on_last_street()) return *on_one_board;
      lines_in_all_ = std::exchange(lines_done_, 0);
      is_trial_ = false;
      return walk_both_seats();
    }
    fail(
        "a best response to {} would follow more than {} moves on one board, because the bot has so many sizes; "
        "start later or with a smaller stack, or use 'exploit --local'",
        player_.name, with_commas(most_moves_a_card));
  }

 private:
  using Values = StreetResponse::Values;
  struct TooManyMoves : std::exception {};

  std::optional<Winnings> trial(const ResponseMenu& menu) {
    menu_ = menu;
    moves_ = 0;
    lines_done_ = 0;
    try {
      return walk_both_seats();
    } catch (const TooManyMoves&) {
      return std::nullopt;
    }
  }

  bool starts_on_last_street() const { return start_.street() + 1 == start_.rules().street_count(); }

  Bot& bot(int worker) {
    if (!bots_[worker]) bots_[worker] = player_.make();
    return *bots_[worker];
  }

  double over_range(int seat, const Values& values) const {
    return std::inner_product(values.begin(), values.end(), ranges_.reach(seat).begin(), 0.0);
  }

  Winnings walk_both_seats() {
    Winnings chips{};
    for (seat_ = 0; seat_ < seat_count; ++seat_) {
      const SizedLine line{start_, BotRange(bot(0), hands_, board_, ranges_.reach(1 - seat_))};
      reach_at_start_ = line.range.total_reach();
      chips[seat_] = over_range(seat_, on_first_street(line)) / arrivals_;
    }
    return chips;
  }

  StreetResponse::Task task_on(const CardList& board, std::vector<CardSet> sizing_hands) {
    return {.seat = seat_,
            .board = board,
            .hands = hands_,
            .menu = menu_,
            .sizing_hands = std::move(sizing_hands),
            .reach_at_start = reach_at_start_,
            .on_move = [this] { count_move(); }};
  }

  Values on_first_street(const SizedLine& line) {
    StreetResponse::Task task = task_on(board_, hands_);
    task.values_at_end = [this](const SizedLine& end) {
      report_progress();
      if (starts_on_last_street()) return settled(end, runouts_[0]);
      const bool is_folded = end.betting.finished() && !end.betting.showdown();
      return is_folded ? endings_.values(end.betting, seat_, end.range.reach(), nullptr) : over_last_cards(end);
    };
    return StreetResponse(bot(0), start_.street(), std::move(task)).respond(line);
  }

  /// The mean over the last card, with the cards shared out among the threads.
  Values over_last_cards(const SizedLine& line) {
    const std::vector<double> reach = line.range.reach();
    const auto cards_unseen = static_cast<double>(std::ssize(runouts_) - seat_count * start_.rules().hole_cards);
    std::vector<Values> by_worker(bots_.size());
    Values mean(hands_.size());
    const auto work = [&](std::int64_t card, int worker) {
      const Runout& runout = runouts_[card];
      const SizedLine dealt{line.betting, BotRange(bot(worker), hands_, runout.board, reach), line.raises};
      by_worker[worker] = on_last_street(bot(worker), dealt, runout);
    };
    const auto gather = [&](std::int64_t card, int worker) {
      for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
        if (!hands_[hand].intersects(runouts_[card].board.set())) mean[hand] += by_worker[worker][hand] / cards_unseen;
      }
    };
    parallel_for(is_trial_ ? 1 : std::ssize(runouts_), quietly(execution_), "", work, gather);
    if (!line.betting.finished()) ++lines_done_;
    return mean;
  }

  Values on_last_street(Bot& asked, const SizedLine& line, const Runout& runout) {
    if (line.range.total_reach() == 0) return Values(hands_.size());  // all its hands need the last card
    StreetResponse::Task task = task_on(runout.board, runout.sample_of(hands_));
    task.values_at_end = [&](const SizedLine& end) { return settled(end, runout); };
    return StreetResponse(asked, start_.street() + 1, std::move(task)).respond(line);
  }

  Values settled(const SizedLine& end, const Runout& runout) const {
    return endings_.values(end.betting, seat_, end.range.reach(), &runout.ranked);
  }

  void count_move() {
    if (execution_.stopped()) throw Interrupted();
    if (is_trial_ && ++moves_ > most_moves_a_card) throw TooManyMoves();
  }

  void report_progress() const {
    if (starts_on_last_street()) return execution_.report({"responding", static_cast<double>(seat_) / seat_count});
    if (is_trial_) return execution_.report({"counting the lines"});
    execution_.report({"responding", static_cast<double>(lines_done_) / std::max(1, lines_in_all_)});
  }

  const Player& player_;
  const Betting& start_;
  CardList board_;
  const Execution& execution_;
  std::vector<CardSet> hands_;
  Endings endings_;
  std::vector<std::unique_ptr<Bot>> bots_;  // by worker
  RangeTracker<double> ranges_;
  std::vector<Runout> runouts_;
  double arrivals_ = 0;  // the reach of all the pairs of hands at the start

  // The walk in progress.
  ResponseMenu menu_;
  bool is_trial_ = true;  // it sees one whole board, on one thread, and counts its moves
  int seat_ = 0;          // of the response
  double reach_at_start_ = 1;
  std::int64_t moves_ = 0;
  int lines_done_ = 0;  // that lead to betting on the last street
  int lines_in_all_ = 0;
};

}  // namespace

Exploitability sized_response_from(const Player& player, const Betting& start, const CardList& board,
                                   const std::vector<ResponseMenu>& menus, const Execution& execution) {
  const Rules& rules = start.rules();
  check_sized_start(start);
  Referee::admit(*player.make(), player.name, rules);
  probe_policy(player, rules);

  Exploitability result{.by_seat = Endgame(player, start, board, execution).winnings(menus),
                        .suits_folded = false,
                        .lower_bound = rules.structure != Structure::limit};
  result.chips.mean = (result.by_seat[0] + result.by_seat[1]) / 2;
  return result;
}

}  // namespace alphapo::inline eval
