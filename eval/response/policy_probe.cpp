#include "alphapo/eval/response/policy_probe.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/suit_symmetry.h"

namespace alphapo::inline eval {
namespace {

constexpr int probe_hands = 300;

bool differ(const ActionMix& a, const ActionMix& b) {
  return std::abs(a.fold - b.fold) + std::abs(a.raise - b.raise) > 1e-9;
}

/// The same cards, with those of each street in the opposite order.
CardList reordered(const CardList& board, const Rules& rules, int street) {
  std::vector<Card> cards(board.cards().begin(), board.cards().end());
  for (int i = 0; i <= street; ++i)
    std::reverse(cards.begin() + rules.board_size(i) - rules.streets[i].board_cards,
                 cards.begin() + rules.board_size(i));
  return CardList(cards);
}

}  // namespace

PolicyProbe probe_policy(const Player& player, const Rules& rules) {
  const std::unique_ptr<Bot> bot = player.make();
  if (!bot->traits().has_fixed_policy()) {
    fail(
        "{} {}, and a best response needs a fixed policy that depends on the bot's view alone. Any opponent's "
        "winnings in 'alphapo match' are a lower bound on what it gives away. A Python bot promises a fixed policy "
        "with fixed = True.",
        player.name, bot->traits().learns ? "may learn from hand to hand" : "keeps beliefs or plans during a hand");
  }
  PolicyProbe probe{bot->reads_suit_names()};
  const SuitGroup renamings = keeping(all_suit_renamings(), rules.deck());
  const Dealer dealer(rules, 0);
  Rng rng(0);
  std::uint64_t hash = 0;
  const int slow_from_street = bot->traits().slow_from_street;  // hundreds of its answers would take minutes
  for (int number = 0; number < probe_hands; ++number) {
    const Deal deal = dealer.deal(number);
    const SuitRenaming& rename = renamings[rng.below(renamings.size())];
    for (Betting state(rules); !state.finished() && state.street() < slow_from_street;
         state.apply(state.is_legal(Action::raise) && rng.below(3) == 0 ? Action::raise : Action::call)) {
      const View view{state.to_act(), deal.holes[state.to_act()].set(),
                      deal.board.first(rules.board_size(state.street())), state};
      const ActionMix mix = bot->act(view);
      hash = Rng(hash, std::lround(1e6 * mix.fold), std::lround(1e6 * mix.raise)).next();
      if (differ(mix, bot->act({view.seat, view.hole, reordered(view.board, rules, state.street()), state}))) {
        fail("{} answered one situation in two ways: it is random by itself, or reads the order of the flop's cards",
             player.name);
      }
      if (probe.reads_suit_names) continue;
      CardList board;
      for (const Card card : view.board.cards()) board.push_back(rename(card));
      probe.reads_suit_names = differ(mix, bot->act({view.seat, rename(view.hole), board, state}));
    }
  }
  probe.fingerprint = fmt::format("{:016x}", hash);
  return probe;
}

}  // namespace alphapo::inline eval
