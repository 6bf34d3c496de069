#include "alphapo/eval/play_hands.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo {
namespace {

/// A block's hands wait in memory until their turn with the observer. This many fit the second-level cache.
constexpr std::int64_t hands_a_block = 1024;
/// For slow hands, and for play that may end at any deal.
constexpr std::int64_t hands_a_small_block = 128;

std::int64_t deals_a_block(const Schedule& schedule, const HandObserver& observer) {
  const bool small = schedule.reduction.method == Reduction::aivat || observer.has_enough;
  return std::max<std::int64_t>(1, (small ? hands_a_small_block : hands_a_block) / std::ssize(schedule.lineups));
}

void check(const Schedule& schedule) {
  schedule.rules.validate();
  if (schedule.lineups.empty() || schedule.deals < 1) fail("a schedule needs a lineup and a deal");
  const int seats = schedule.rules.seats();
  for (const Lineup& lineup : schedule.lineups) {
    if (std::ssize(lineup.players) != seats)
      fail("{} has {} seats, but there are {} players", schedule.rules.name, seats, lineup.players.size());
    const auto is_listed = [&](int player) { return player >= 0 && player < std::ssize(schedule.players); };
    const auto sits_once = [&](int player) { return std::ranges::count(lineup.players, player) == 1; };
    if (!std::ranges::all_of(lineup.players, is_listed) || !std::ranges::all_of(lineup.players, sits_once))
      fail("a lineup must name different players of its schedule");
    if (lineup.first_seat < 0 || lineup.first_seat >= seats) fail("there is no seat {}", lineup.first_seat);
  }
}

/// The bots of some lineups, which one thread at a time plays with.
class Cast {
 public:
  explicit Cast(const Schedule& schedule) : schedule_(&schedule), bots_(schedule.players.size()) {}

  /// Makes the instance when it is first needed.
  Bot& operator[](int player) {
    if (!bots_[player]) bots_[player] = schedule_->players[player].make();
    return *bots_[player];
  }

 private:
  const Schedule* schedule_;
  std::vector<std::unique_ptr<Bot>> bots_;
};

/// The earliest hand that could not be finished. Later ones are not worth playing, and earlier ones still are, so that
/// the hand that is named does not depend on the threads.
class FirstFailure {
 public:
  bool precedes(std::int64_t hand) const { return hand_.load(std::memory_order_relaxed) < hand; }
  const std::optional<std::string>& cause() const { return cause_; }

  void record(std::int64_t hand, std::string cause) {
    const std::lock_guard lock(mutex_);
    if (precedes(hand)) return;
    hand_ = hand;
    cause_ = std::move(cause);
  }

 private:
  std::atomic<std::int64_t> hand_ = INT64_MAX;
  std::mutex mutex_;
  std::optional<std::string> cause_;
};

/// One of many hands that are in progress at once.
struct OpenHand {
  OpenHand(LineupHand& hand, const Referee::Bots& seated, std::uint64_t seed)
      : played(hand), bots(seated), referee(hand.hand, seated, seed) {}

  const Betting& betting() const { return referee.betting(); }

  LineupHand& played;
  Referee::Bots bots;
  Referee referee;
};

class Loop {
 public:
  Loop(const Schedule& schedule, const HandObserver& observer, const Execution& execution)
      : schedule_(schedule),
        observer_(observer),
        execution_(execution),
        dealer_(schedule.rules, schedule.seed),
        lineups_(std::ssize(schedule.lineups)),
        blocks_{schedule.deals, deals_a_block(schedule, observer)},
        reducer_(schedule.rules, schedule.reduction) {
    casts_.emplace_back(schedule);
    bool all_fixed = true;
    bool any_slow = false;
    for (int player = 0; player < std::ssize(schedule.players); ++player) {
      Referee::admit(casts_[0][player], schedule.players[player].name, schedule.rules);
      const BotTraits traits = casts_[0][player].traits();
      learning_ |= traits.learns;
      side_by_side_ |= traits.prefers_batches;
      all_fixed &= traits.has_fixed_policy();
      any_slow |= traits.slow_from_street < max_streets;
    }
    // An interrupted block keeps none of the hands that it plays side by side, and a slow bot takes minutes over them.
    side_by_side_ &= all_fixed && !any_slow && !observer.on_turn;
  }

  PlayOutcome run() {
    if (observer_.on_start) observer_.on_start(learning_);
    try {
      learning_ ? share_out_lineups() : share_out_deals();
    } catch (const Interrupted&) {  // stopped, or a block is not whole
      outcome_.interrupted = !failure_.cause();
      outcome_.failure = failure_.cause().value_or("interrupted");
    } catch (const HadEnough&) {
      outcome_.had_enough = true;
    }
    end_match();
    return outcome_;
  }

 private:
  /// A block of deals, with a hand for each lineup in each.
  using Hands = std::vector<LineupHand>;
  /// Thrown to leave the parallel loop.
  struct HadEnough {};

  void share_out_deals() {
    outcome_.shared_by = execution_.cluster;
    const Share share{execution_.cluster, blocks_.count()};
    const int workers = execution_.thread_count();
    while (std::ssize(casts_) < workers) casts_.emplace_back(schedule_);
    std::vector<Hands> hands(workers);
    std::vector<std::int64_t> finished(workers);
    const auto work = [&](std::int64_t step, int worker) {
      make_room(hands[worker]);
      const auto own_cast = [&](std::int64_t) -> Cast& { return casts_[worker]; };
      finished[worker] = side_by_side_ ? play_side_by_side(share[step], hands[worker], casts_[worker])
                                       : play(share[step], 0, lineups_, hands[worker], own_cast);
    };
    parallel_for(share.count(), execution_, "playing", work,
                 [&](std::int64_t step, int worker) { report(share[step], hands[worker], finished[worker]); });
  }

  void share_out_lineups() {
    while (std::ssize(casts_) < lineups_) casts_.emplace_back(schedule_);
    const Blocks parts{lineups_, Blocks{lineups_, execution_.thread_count()}.count()};
    Hands hands;
    make_room(hands);
    std::vector<std::int64_t> finished(parts.count());
    for (std::int64_t block = 0; block < blocks_.count(); ++block) {
      parallel_for(parts.count(), {.threads = execution_.threads}, "", [&](std::int64_t part, int) {
        finished[part] = play(block, parts.begin(part), parts.end(part), hands,
                              [&](std::int64_t lineup) -> Cast& { return casts_[lineup]; });
      });
      report(block, hands, std::ranges::min(finished));
      execution_.report({"playing", static_cast<double>(block + 1) / static_cast<double>(blocks_.count())});
    }
  }

  void make_room(Hands& hands) const {
    if (hands.empty()) hands.assign(blocks_.end(0) * lineups_, {{.betting = Betting(rules_)}});
  }

  /// Plays some lineups of a block, deal by deal, so that whole deals are finished whenever it ends. Returns how many.
  template <typename CastOf>
  std::int64_t play(std::int64_t block, std::int64_t first_lineup, std::int64_t end_lineup, Hands& hands,
                    const CastOf& cast_of) {
    const Betting fresh(rules_);
    const std::int64_t count = blocks_.end(block) - blocks_.begin(block);
    for (std::int64_t done = 0; done < count; ++done) {
      const std::int64_t deal = schedule_.first_deal + blocks_.begin(block) + done;
      const DealtCards cards = dealer_.cards(deal);
      for (std::int64_t lineup = first_lineup; lineup < end_lineup; ++lineup) {
        if (execution_.stopped() || failure_.precedes(deal * lineups_ + lineup)) return done;
        LineupHand& played = hands[done * lineups_ + lineup];
        played.hand.cards = cards;
        played.hand.betting = fresh;
        if (!play_hand(deal, lineup, cast_of(lineup), played)) return done;
      }
    }
    return count;
  }

  /// Returns whether the hand was finished.
  bool play_hand(std::int64_t deal, std::int64_t lineup, Cast& cast, LineupHand& played) {
    const Referee::Bots bots = seat(deal, lineup, cast, played);
    return attempt(deal * lineups_ + lineup, played, [&] {
      Referee referee(played.hand, bots, schedule_.seed);
      played.hand.number = deal * lineups_ + lineup;
      while (!referee.betting().finished()) {
        if (observer_.on_turn) observer_.on_turn(played, referee);
        referee.step();
      }
      sum_up(referee, bots, deal, played);
    });
  }

  /// Plays a block with all its hands in progress at once, so that a bot can answer for many together. Each seat draws
  /// from its own stream, so the hands are those that `play` would give. Returns all the deals, or none.
  std::int64_t play_side_by_side(std::int64_t block, Hands& hands, Cast& cast) {
    const std::int64_t first_deal = schedule_.first_deal + blocks_.begin(block);
    const std::int64_t deals = blocks_.end(block) - blocks_.begin(block);
    std::deque<OpenHand> open;
    for (std::int64_t index = 0; index < deals * lineups_; ++index) {
      const std::int64_t deal = first_deal + index / lineups_;
      const std::int64_t number = first_deal * lineups_ + index;
      LineupHand& played = hands[index];
      played.hand.cards = dealer_.cards(deal);
      played.hand.betting = Betting(rules_);
      const Referee::Bots bots = seat(deal, index % lineups_, cast, played);
      if (!attempt(number, played, [&] { open.emplace_back(played, bots, schedule_.seed); })) return 0;
      played.hand.number = number;
    }
    while (!std::ranges::all_of(open, &Betting::finished, &OpenHand::betting)) {
      for (int player = 0; player < std::ssize(schedule_.players); ++player) {
        if (!move_everywhere(cast[player], open)) return 0;
      }
    }
    for (const OpenHand& hand : open) {
      const std::int64_t number = hand.played.hand.number;
      if (!attempt(number, hand.played, [&] { sum_up(hand.referee, hand.bots, number / lineups_, hand.played); }))
        return 0;
    }
    return deals;
  }

  /// Lets a bot make a move in each hand that waits for one. Returns whether it did.
  bool move_everywhere(Bot& bot, std::deque<OpenHand>& open) {
    std::vector<const LineupHand*> waiting;
    std::vector<Referee*> referees;
    for (OpenHand& hand : open) {
      if (hand.betting().finished() || hand.bots[hand.betting().to_act()] != &bot) continue;
      waiting.push_back(&hand.played);
      referees.push_back(&hand.referee);
    }
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const auto move = [&] {
        if (next == 0) Referee::forewarn(bot, referees);
        referees[next]->step();
      };
      if (execution_.stopped() || !attempt(waiting[next]->hand.number, *waiting[next], move)) return false;
    }
    return true;
  }

  /// Seats a lineup for a deal. Until its referee is made, the hand has the deal's number, so that a seat's random
  /// stream is the same in every lineup, as its cards are.
  Referee::Bots seat(std::int64_t deal, std::int64_t index, Cast& cast, LineupHand& played) const {
    const Lineup& lineup = schedule_.lineups[index];
    const int seats = played.hand.betting.seats();
    played.hand.number = deal;
    played.first_seat = lineup.rotates ? static_cast<int>((lineup.first_seat + deal) % seats) : lineup.first_seat;
    Referee::Bots bots{};
    for (int place = 0; place < seats; ++place) bots[played.seat_of(place)] = &cast[lineup.players[place]];
    return bots;
  }

  void sum_up(const Referee& referee, const Referee::Bots& bots, std::int64_t deal, LineupHand& played) const {
    for (int seat = 0; seat < played.hand.betting.seats(); ++seat) played.activity[seat] = referee.activity(seat);
    if (schedule_.reduction.method != Reduction::none)
      played.adjusted = reducer_.payoffs(played.hand, bots, Rng(schedule_.seed, stream::imagined_cards, deal));
  }

  /// Plays some of the hand with this number. Returns false if that was stopped, or a bot failed.
  template <typename Work>
  bool attempt(std::int64_t number, const LineupHand& played, const Work& work) {
    try {
      work();
      return true;
    } catch (const Interrupted&) {
      return false;
    } catch (const BotFailure& failure) {
      const int seats = played.hand.betting.seats();
      const Lineup& lineup = schedule_.lineups[number % lineups_];
      const int player = lineup.players[(failure.seat() - played.first_seat + seats) % seats];
      failure_.record(number, fmt::format("hand {}: {}: {}", number, schedule_.players[player].name, failure.what()));
      return false;
    }
  }

  /// Shows the observer a block's finished deals, and ends the loop if those are not all.
  void report(std::int64_t block, std::span<const LineupHand> hands, std::int64_t finished) {
    for (std::int64_t deal = 0; deal < finished; ++deal) {
      observer_.on_deal(hands.subspan(deal * lineups_, lineups_));
      ++outcome_.deals;
      if (observer_.has_enough && observer_.has_enough()) throw HadEnough();
    }
    if (blocks_.begin(block) + finished < blocks_.end(block)) throw Interrupted();
  }

  /// The instance that speaks for a player is that of its first lineup.
  void end_match() {
    for (int player = 0; player < std::ssize(schedule_.players); ++player) {
      const auto seats_it = [&](const Lineup& lineup) { return std::ranges::count(lineup.players, player) > 0; };
      const std::int64_t first =
          learning_ ? std::ranges::find_if(schedule_.lineups, seats_it) - schedule_.lineups.begin() : 0;
      Bot& bot = casts_[first % lineups_][player];
      outcome_.learned.push_back(bot.learned());
      try {
        if (player < schedule_.dismissed && execution_.cluster.leads()) Referee::dismiss(bot);
      } catch (const Error& error) {
        if (!outcome_.failure) outcome_.failure = error.what();
      }
    }
  }

  const Schedule& schedule_;
  const HandObserver& observer_;
  const Execution& execution_;
  std::shared_ptr<const Rules> rules_ = std::make_shared<const Rules>(schedule_.rules);
  Dealer dealer_;
  std::int64_t lineups_;
  Blocks blocks_;
  VarianceReducer reducer_;
  bool learning_ = false;
  bool side_by_side_ = false;
  std::vector<Cast> casts_;  // one for each worker, or if a bot learns for each lineup
  FirstFailure failure_;
  alignas(128) PlayOutcome outcome_;  // written all the time, so kept off the lines that the other threads read
};

}  // namespace

PlayOutcome play_hands(const Schedule& schedule, const HandObserver& observer, const Execution& execution) {
  check(schedule);
  return Loop(schedule, observer, execution).run();
}

}  // namespace alphapo
