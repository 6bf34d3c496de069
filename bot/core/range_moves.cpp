#include "alphapo/bot/detail/range_moves.h"

#include <algorithm>

namespace alphapo::inline bot {

std::vector<ActionMix> mixes_by_group(const RangePolicy& policy, const Betting& betting) {
  std::vector<ActionMix> mixes(policy.group_count);
  policy.act(betting, mixes);
  for (const ActionMix& mix : mixes) mix.check(betting);
  return mixes;
}

RangeMoves::RangeMoves(Bot& bot, int street, const CardList& board, std::vector<CardSet> hands)
    : bot_(bot), board_(board), hands_(std::move(hands)), policy_(bot.range_policy(street, board_, hands_)) {}

std::vector<ActionMix> RangeMoves::mixes(const Betting& betting) const {
  const std::vector<ActionMix> by_group = mixes_by_group(policy_, betting);
  std::vector<ActionMix> by_hand(hands_.size());
  for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
    if (!hands_[hand].intersects(board_.set())) by_hand[hand] = by_group[policy_.groups[hand]];
  }
  return by_hand;
}

RaiseSizes RangeMoves::sizes(const Betting& betting, std::size_t hand) const {
  RaiseSizes sizes = policy_.raise_sizes ? policy_.raise_sizes(betting, policy_.groups[hand])
                                         : bot_.raise_sizes({betting.to_act(), hands_[hand], board_, betting});
  check_sizes(sizes, betting);
  return sizes;
}

std::vector<MoveChances> RangeMoves::moves(const Betting& betting) const {
  std::vector<MoveChances> moves;
  const auto add = [&](Move move, std::size_t hand, double chance) {
    if (chance == 0) return;
    auto found = std::ranges::find(moves, move, &MoveChances::move);
    if (found == moves.end()) found = moves.insert(found, {move, std::vector<double>(hands_.size())});
    found->by_hand[hand] += chance;
  };

  const std::vector<ActionMix> by_hand = mixes(betting);
  const int least_raise = betting.legal().min_raise_to;
  std::vector<RaiseSizes> of_group(policy_.group_count);
  for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
    const ActionMix& mix = by_hand[hand];
    add(Action::fold, hand, mix.fold);
    add(Action::call, hand, mix.call);
    if (mix.raise == 0 || betting.rules().structure == Structure::limit) {
      add({Action::raise, least_raise}, hand, mix.raise);
      continue;
    }
    RaiseSizes& known = of_group[policy_.groups[hand]];
    if (known.empty() || !policy_.raise_sizes) known = sizes(betting, hand);
    for (const RaiseSize& size : known) add({Action::raise, size.to}, hand, mix.raise * size.share);
  }
  return moves;
}

}  // namespace alphapo::inline bot
