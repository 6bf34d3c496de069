// How exploitable `search` is in no-limit, where its estimates come from its own first iterations. `exploit` measures
// limit games only, so the best response here is a plain one that shares no code with it or with the solver.

#include <algorithm>
#include <map>
#include <numeric>

#include "alphapo/bot/registry.h"
#include "alphapo/bot/search_bot.h"
#include "alphapo/poker/pots.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// A best response in a game in which each player holds one card, and each later street deals one to the board.
/// On the first street it makes only the least raise, and after that any legal one.
class SizedResponse {
 public:
  SizedResponse(const Player& player, const Rules& rules) : bot_(player.make()), rules_(rules) {
    for (const Card card : rules.deck()) deck_.push_back(card);
  }

  /// The chips a hand that it wins, as the mean of the two seats.
  double winnings() {
    const auto size = static_cast<double>(deck_.size());
    double total = 0;
    for (int seat = 0; seat < seat_count; ++seat) {
      const ByCard won = respond(seat, Betting(rules_), {}, ByCard(deck_.size(), 1));
      total += std::accumulate(won.begin(), won.end(), 0.0);
    }
    return total / (seat_count * size * (size - 1));
  }

 private:
  using ByCard = std::vector<double>;

  static void add(ByCard& sums, const ByCard& more, double factor = 1) {
    for (std::size_t card = 0; card < sums.size(); ++card) sums[card] += factor * more[card];
  }

  /// What `seat` wins with each card, summed over the bot's cards. `reach` is the chance that the bot plays each so.
  ByCard respond(int seat, const Betting& betting, const CardList& board, const ByCard& reach) {
    if (std::ranges::max(reach) == 0) return ByCard(deck_.size());
    if (board.size() < rules_.board_size(betting.street())) return deal(seat, betting, board, reach);
    if (betting.finished()) return settle(seat, betting, board, reach);
    return betting.to_act() == seat ? choose(seat, betting, board, reach) : ask(seat, betting, board, reach);
  }

  ByCard deal(int seat, const Betting& betting, const CardList& board, const ByCard& reach) {
    const auto unseen = static_cast<double>(deck_.size() - seat_count - board.size());
    ByCard sums(deck_.size());
    for (std::size_t dealt = 0; dealt < deck_.size(); ++dealt) {
      if (board.set().contains(deck_[dealt])) continue;
      ByCard others = reach;
      others[dealt] = 0;
      ByCard won = respond(seat, betting, board.with(CardSet() | deck_[dealt]), others);
      won[dealt] = 0;
      add(sums, won, 1 / unseen);
    }
    return sums;
  }

  ByCard settle(int seat, const Betting& betting, const CardList& board, const ByCard& reach) const {
    const Pots pots(betting);
    ByCard won(deck_.size());
    for (std::size_t own = 0; own < deck_.size(); ++own) {
      for (std::size_t other = 0; other < deck_.size(); ++other) {
        if (own == other) continue;
        BySeat<HandValue> values{};
        values[seat] = evaluate(board.set() | deck_[own]);
        values[1 - seat] = evaluate(board.set() | deck_[other]);
        won[own] += reach[other] * pots.payoffs(values)[seat];
      }
    }
    return won;
  }

  ByCard choose(int seat, const Betting& betting, const CardList& board, const ByCard& reach) {
    const LegalMoves legal = betting.legal();
    std::vector<Move> others;
    if (legal.fold) others.emplace_back(Action::fold);
    const int most = betting.street() == 0 ? legal.min_raise_to : legal.max_raise_to;
    for (int to = legal.min_raise_to; legal.raise && to <= most; ++to) others.emplace_back(Action::raise, to);

    ByCard best = respond(seat, betting.after(Action::call), board, reach);
    for (const Move move : others) {
      const ByCard won = respond(seat, betting.after(move), board, reach);
      for (std::size_t card = 0; card < best.size(); ++card) best[card] = std::max(best[card], won[card]);
    }
    return best;
  }

  ByCard ask(int seat, const Betting& betting, const CardList& board, const ByCard& reach) {
    std::map<std::pair<Action, int>, ByCard> reach_after;
    for (std::size_t card = 0; card < deck_.size(); ++card) {
      if (reach[card] == 0) continue;
      const auto note = [&](Action action, int to, double chance) {
        if (chance == 0) return;
        ByCard& next = reach_after.try_emplace({action, to}, deck_.size()).first->second;
        next[card] += reach[card] * chance;
      };
      const View view{1 - seat, CardSet() | deck_[card], board, betting};
      const ActionMix mix = bot_->act(view);
      note(Action::fold, 0, mix.fold);
      note(Action::call, 0, mix.call);
      if (mix.raise == 0) continue;
      for (const RaiseSize& size : bot_->raise_sizes(view)) note(Action::raise, size.to, mix.raise * size.share);
    }

    ByCard sums(deck_.size());
    for (const auto& [move, next] : reach_after)
      add(sums, respond(seat, betting.after({move.first, move.second}), board, next));
    return sums;
  }

  std::unique_ptr<Bot> bot_;
  const Rules& rules_;
  std::vector<Card> deck_;
};

/// Leduc poker in which a raise may be of any size from the usual one up to a stack of 21 chips.
Rules no_limit_leduc() {
  Rules rules = preset_rules("leduc");
  rules.name = "no-limit leduc";
  rules.structure = Structure::no_limit;
  rules.stacks = {21, 21};
  rules.validate();
  return rules;
}

/// Plays limit Leduc's equilibrium, and takes no notice of the size of a raise.
class SizeBlindLeduc final : public Bot {
 public:
  ActionMix act(const View& view) override {
    Betting as_limit(limit_);
    for_each_action(view.betting, [&](const Betting& /*state*/, Action action) { as_limit.apply(action); });
    const ActionMix mix = exact_->act({view.seat, view.hole, view.board, as_limit});
    return view.betting.is_legal(Action::raise) ? mix : ActionMix{mix.fold, mix.call + mix.raise, 0};
  }
  BotTraits traits() const override { return {.any_structure = true}; }

 private:
  Rules limit_ = preset_rules("leduc");
  std::unique_ptr<Bot> exact_ = BotRegistry::builtin().player("equilibrium", {limit_}).make();
};

TEST(SizedResponse, WinsThePublishedAmountFromUniformPlayInLeduc) {
  const Rules leduc = preset_rules("leduc");
  // Half of OpenSpiel's NashConv for the uniform policy, which is 4.7472.
  EXPECT_NEAR(SizedResponse(BotRegistry::builtin().player("uniform", {leduc}), leduc).winnings(), 2.3736, 1e-4);
}

TEST(ExhaustiveSearch, InNoLimitLeducItGivesAwayFarLessThanItsBase) {
  const Rules rules = no_limit_leduc();
  const Player blind{"size-blind", [] { return std::make_unique<SizeBlindLeduc>(); }};
  EXPECT_GT(SizedResponse(blind, rules).winnings(), 0.8);
  // It gives away 0.18 chips a hand. With estimates of 0 for every hand, that would be 0.73.
  EXPECT_LT(SizedResponse(search_player(blind, rules, {.threads = 1}), rules).winnings(), 0.25);
}

TEST(ExhaustiveSearch, OverTwoStreetsOfNoLimitItComesCloseToAnEquilibrium) {
  // Nobody may bet before the first board card, so search makes every decision, and could give away nothing.
  Rules rules = no_limit_leduc();
  rules.ranks = 4;
  rules.stacks = {9, 9};
  rules.streets = {{0, 1, 0, 0}, {1, 1, Street::no_cap, 0}, {1, 1, Street::no_cap, 0}};
  rules.validate();
  const Player caller = BotRegistry::builtin().player("call", {rules});
  // It gives away 0.11 chips a hand. After a fifth of its iterations, that would be 0.57.
  const double lost = SizedResponse(search_player(caller, rules, {.threads = 1}), rules).winnings();
  EXPECT_GE(lost, 0);
  EXPECT_LT(lost, 0.16);
}

}  // namespace
}  // namespace alphapo::test
