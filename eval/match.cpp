#include "alphapo/eval/match.h"

#include <cmath>
#include <mutex>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/hand_runner.h"

namespace alphapo {
namespace {

constexpr std::int64_t timeline_points = 500;

/// What the statistics need of one hand, by player.
struct Outcome {
  int chips = 0;
  bool showdown = false;
  std::array<bool, 2> entered{}, folded{};
  std::array<std::uint8_t, 2> actions{}, raises{};
};

/// One instance of each player, and the hands that they played last.
struct alignas(128) Side {
  std::array<std::unique_ptr<Bot>, 2> bots;
  std::vector<Outcome> outcomes;
  std::vector<HandRecord> records;  // only if someone wants them
  std::optional<std::string> failure;
};

class Match {
 public:
  Match(const Player& first, const Player& second, const MatchSettings& settings, const Execution& execution)
      : players_{&first, &second},
        settings_(settings),
        execution_(execution),
        dealer_(settings.rules, settings.seed),
        sides_(settings.duplicate ? 2 : 1),
        tables_(execution.thread_count()) {
    if (settings.hands < 1 || settings.sessions < 1) fail("a match needs at least one hand and one session");
    deals_a_session_ = Blocks{settings.hands, std::int64_t{sides_} * settings.sessions}.count();
    deals_ = deals_a_session_ * settings.sessions;
  }

  MatchResult run() {
    seat_bots(tables_[0]);
    const std::array<std::unique_ptr<Bot>, 2>& bots = tables_[0][0].bots;
    try {
      bots[0]->traits().learns || bots[1]->traits().learns ? play_sides_apart() : play_blocks_apart();
    } catch (const Interrupted&) {
      if (!result_.failure) result_.failure = "interrupted";
    }
    for (int p = 0; p < 2; ++p) {
      result_.learned[p] = bots[p]->learned();
      try {
        bots[p]->end_match();
      } catch (const Error& error) {
        if (!result_.failure) result_.failure = error.what();
      }
    }
    const double to_mbb = settings_.rules.mbb_per_chip();
    result_.mbb = by_deal_.estimate().scaled(to_mbb / sides_);
    result_.ci95_without_duplicate = by_hand_.estimate().ci95 * to_mbb;
    return result_;
  }

 private:
  using Table = std::array<Side, 2>;

  void seat_bots(Table& table) const {
    for (int side = 0; side < sides_ && !table[side].bots[0]; ++side)
      table[side].bots = {players_[0]->make(), players_[1]->make()};
  }

  void play_blocks_apart() {
    const Blocks blocks{deals_, 512};
    const auto work = [&](std::int64_t block, int worker) {
      seat_bots(tables_[worker]);
      for (int side = 0; side < sides_; ++side)
        play(tables_[worker][side], side, blocks.begin(block), blocks.end(block));
    };
    parallel_for(blocks.count(), execution_, "playing", work,
                 [&](std::int64_t, int worker) { gather(tables_[worker]); });
  }

  void play_sides_apart() {
    // One thread plays the sides in turn, deal by deal, so that whole deals are finished whenever it is stopped.
    const Blocks blocks{deals_, execution_.thread_count() == 1 ? 1 : 256};
    for (std::int64_t block = 0; block < blocks.count(); ++block) {
      parallel_for(sides_, {.threads = execution_.threads}, "", [&](std::int64_t side, int) {
        play(tables_[0][side], static_cast<int>(side), blocks.begin(block), blocks.end(block));
      });
      gather(tables_[0]);
      execution_.report({"playing", static_cast<double>(block + 1) / static_cast<double>(blocks.count())});
    }
  }

  void play(Side& side, int index, std::int64_t begin, std::int64_t end) {
    side.outcomes.clear();
    side.records.clear();
    for (std::int64_t deal = begin; deal < end && !side.failure; ++deal) {
      const std::int64_t hand = deal * sides_ + index;
      const int seat = static_cast<int>((deal + index) % 2);
      if (hand > failed_hand_.load(std::memory_order_relaxed)) return;
      try {
        if (execution_.stopped()) throw Interrupted();
        play_hand(side, deal, seat, hand);
      } catch (const Interrupted&) {
        side.failure = "interrupted";
      } catch (const BotFailure& failure) {
        side.failure = fmt::format("hand {}: {}: {}", hand, players_[failure.seat() ^ seat]->name, failure.what());
        failed_hand_ = hand;
      }
    }
  }

  void play_hand(Side& side, std::int64_t deal, int first_seat, std::int64_t hand) const {
    HandRunner runner(settings_.rules, dealer_.deal(deal),
                      {side.bots[first_seat].get(), side.bots[1 - first_seat].get()}, settings_.seed, deal);
    const Betting& betting = runner.betting();
    Outcome outcome;
    while (!betting.finished()) {
      const int seat = betting.to_act(), player = seat ^ first_seat, before = betting.committed(seat);
      const bool first_street = betting.street() == 0;
      const Action action = runner.step().action;
      ++outcome.actions[player];
      outcome.raises[player] += action == Action::raise ? 1 : 0;
      outcome.folded[player] = action == Action::fold;
      if (first_street && betting.committed(seat) > before) outcome.entered[player] = true;
    }
    outcome.chips = runner.record().payoffs[first_seat];
    outcome.showdown = betting.showdown();
    side.outcomes.push_back(outcome);
    if (settings_.on_hand) side.records.emplace_back(runner.record()).number = hand;
  }

  /// Counts the deals that every side finished. Ends the match if a side did not finish all.
  void gather(const Table& table) {
    const Side& shorter = table[sides_ == 2 && table[1].outcomes.size() < table[0].outcomes.size() ? 1 : 0];
    for (std::size_t i = 0; i < shorter.outcomes.size(); ++i) {
      if (deals_done_ % deals_a_session_ == 0) result_.sessions.emplace_back();
      int chips = 0;
      for (int side = 0; side < sides_; ++side) {
        count(table[side].outcomes[i]);
        chips += table[side].outcomes[i].chips;
        if (settings_.on_hand) settings_.on_hand(table[side].records[i], static_cast<int>((deals_done_ + side) % 2));
      }
      by_deal_.add(chips);
      if (++deals_done_ * timeline_points >= deals_ * (std::ssize(result_.winnings) + 1)) {
        result_.winnings.emplace_back(result_.hands, by_deal_.estimate().scaled(by_deal_.count));
      }
    }
    result_.failure = shorter.failure ? shorter.failure : table[1].failure;
    if (result_.failure) throw Interrupted();
  }

  void count(const Outcome& outcome) {
    Session& session = result_.sessions.back();
    ++result_.hands, ++session.hands;
    session.chips += outcome.chips;
    session.hands_won += outcome.chips > 0 ? 1 : 0;
    session.showdowns += outcome.showdown ? 1 : 0;
    result_.showdowns += outcome.showdown ? 1 : 0;
    by_hand_.add(outcome.chips);
    for (int p = 0; p < 2; ++p) {
      PlayStyle& style = result_.styles[p];
      style.entered += outcome.entered[p] ? 1 : 0;
      style.folded += outcome.folded[p] ? 1 : 0;
      style.won += (p == 0 ? outcome.chips : -outcome.chips) > 0 ? 1 : 0;
      style.actions += outcome.actions[p];
      style.raises += outcome.raises[p];
    }
  }

  std::array<const Player*, 2> players_;
  const MatchSettings& settings_;
  const Execution& execution_;
  Dealer dealer_;
  int sides_;
  std::vector<Table> tables_;  // one for each worker
  std::int64_t deals_a_session_ = 0;
  std::int64_t deals_ = 0;
  std::atomic<std::int64_t> failed_hand_ = INT64_MAX;  // no hand after it is worth playing

  alignas(128) std::int64_t deals_done_ = 0;
  Moments by_deal_;
  Moments by_hand_;
  MatchResult result_;
};

}  // namespace

std::optional<double> MatchResult::hands_needed() const {
  if (mbb.mean == 0 || std::isnan(mbb.ci95)) return std::nullopt;
  return std::ceil(static_cast<double>(hands) * std::pow(mbb.ci95 / mbb.mean, 2));
}

MatchResult play_match(const Player& first, const Player& second, const MatchSettings& settings,
                       const Execution& execution) {
  return Match(first, second, settings, execution).run();
}

}  // namespace alphapo
