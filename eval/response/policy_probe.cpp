#include "alphapo/eval/response/policy_probe.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/suit_symmetry.h"

namespace alphapo::inline eval {
namespace {

constexpr int probe_hands = 300;
constexpr double probe_rounding = 1e-9;

bool differ(const ActionMix& a, const ActionMix& b) {
  return std::abs(a.fold - b.fold) + std::abs(a.raise - b.raise) > probe_rounding;
}

/// The same cards, with those of each street in the opposite order.
CardList reordered(const CardList& board, const Rules& rules, int street) {
  std::vector<Card> cards(board.cards().begin(), board.cards().end());
  for (int i = 0; i <= street; ++i)
    std::reverse(cards.begin() + rules.board_size(i) - rules.streets[i].board_cards,
                 cards.begin() + rules.board_size(i));
  return CardList(cards);
}

View with_suits_renamed(const View& view, const SuitRenaming& rename) {
  CardList board;
  for (const Card card : view.board.cards()) board.push_back(rename(card));
  return {view.seat, rename(view.hole), board, view.betting};
}

/// A raise one time in three. It never folds, so that the later streets are reached.
Action random_probe_action(const Betting& state, Rng& rng) {
  return state.is_legal(Action::raise) && rng.below(3) == 0 ? Action::raise : Action::call;
}

std::uint64_t hash_with(std::uint64_t hash, const ActionMix& mix) {
  constexpr double millionths = 1e6;
  return Rng(hash, std::lround(millionths * mix.fold), std::lround(millionths * mix.raise)).next();
}

bool differ(const RaiseSizes& a, const RaiseSizes& b) {
  const auto alike = [](const RaiseSize& one, const RaiseSize& other) {
    return one.to == other.to && std::abs(one.share - other.share) <= probe_rounding;
  };
  return !std::ranges::equal(a, b, alike);
}

void require_fixed_policy(const Bot& bot, const std::string& name) {
  if (bot.traits().has_fixed_policy()) return;
  fail(
      "{} {}, and a best response needs a fixed policy that depends on the bot's view alone. Any opponent's "
      "winnings in 'alphapo match' are a lower bound on what it gives away. A Python bot promises a fixed policy "
      "with fixed = True.",
      name, bot.traits().learns ? "may learn from hand to hand" : "keeps beliefs or plans during a hand");
}

RaiseSizes sizes_after(Bot& bot, const View& view, const ActionMix& mix) {
  const bool has_sizes = mix.raise > 0 && view.betting.rules().structure != Structure::limit;
  return has_sizes ? bot.raise_sizes(view) : RaiseSizes();
}

/// The bot's answer. Throws if it gives another when the cards of each street come in the opposite order.
ActionMix steady_answer(Bot& bot, const std::string& name, const View& view) {
  const ActionMix mix = bot.act(view);
  const RaiseSizes sizes = sizes_after(bot, view, mix);
  const View again{view.seat, view.hole, reordered(view.board, view.betting.rules(), view.betting.street()),
                   view.betting};
  if (differ(mix, bot.act(again)) || differ(sizes, sizes_after(bot, again, mix)))
    fail("{} answered one situation in two ways: it is random by itself, or reads the order of the flop's cards", name);
  return mix;
}

}  // namespace

PolicyProbe probe_policy(const Player& player, const Rules& rules, int streets) {
  const std::unique_ptr<Bot> bot = player.make();
  require_fixed_policy(*bot, player.name);
  streets = std::min(streets, bot->traits().slow_from_street);  // hundreds of slow answers would take minutes
  const SuitGroup renamings = keeping(all_suit_renamings(), rules.deck());
  const Dealer dealer(rules, 0);
  Rng rng(0);

  bool reads_suit_names = bot->reads_suit_names();
  std::uint64_t hash = 0;
  for (int number = 0; number < probe_hands; ++number) {
    const DealtCards deal = dealer.cards(number);
    const SuitRenaming& renaming = renamings[rng.below(renamings.size())];
    Betting state(rules);
    while (!state.finished() && state.street() < streets) {
      const int seat = state.to_act();
      const View view{seat, deal.holes[seat].set(), deal.board.first(rules.board_size(state.street())), state};
      const ActionMix mix = steady_answer(*bot, player.name, view);
      hash = hash_with(hash, mix);
      if (!reads_suit_names) reads_suit_names = differ(mix, bot->act(with_suits_renamed(view, renaming)));
      state.apply(random_probe_action(state, rng));
    }
  }
  return {reads_suit_names, fmt::format("{:016x}", hash)};
}

}  // namespace alphapo::inline eval
