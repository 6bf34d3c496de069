#include <tuple>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/detail/suit_symmetry.h"
#include "alphapo/solver/spot_boards.h"

namespace alphapo {
namespace {

constexpr int cards_of_flop = 3;
constexpr double all_flops = 22'100;

/// In the order in which flops are sorted, so that neighbours play alike.
struct FlopTexture {
  explicit FlopTexture(CardSet flop) {
    const std::vector<Card> cards = flop.sorted();
    low = cards[0].rank();
    middle = cards[1].rank();
    high = cards[2].rank();
    is_paired = low == middle || middle == high;
    for (int suit = 0; suit < suit_count; ++suit)
      longest_suit = std::max(longest_suit, std::popcount(flop.suit_mask(suit)));
  }

  /// Whether two cards can make a straight with it.
  bool is_connected() const {
    constexpr int widest = 4;
    constexpr int five = 3;
    return !is_paired && (high - low <= widest || (high == rank_count - 1 && middle <= five));
  }

  friend auto operator<=>(const FlopTexture&, const FlopTexture&) = default;

  bool is_paired = false;
  int longest_suit = 0;
  int high = 0;
  int middle = 0;
  int low = 0;
};

CardList from_the_top(CardSet cards) {
  std::vector<Card> sorted = cards.sorted();
  std::ranges::reverse(sorted);
  return CardList(sorted);
}

}  // namespace

std::vector<WeightedBoard> sample_of_flops(int count) {
  if (count < 1 || count > distinct_flops) fail("a sample has from 1 to 1,755 flops, not {}", count);
  std::vector<Orbit> flops = draws_up_to_symmetry(CardSet::full_deck(), cards_of_flop, all_suit_renamings());
  std::ranges::stable_sort(flops, std::greater(), [](const Orbit& flop) { return FlopTexture(flop.cards); });

  // The sorted flops are cut into groups of about equal weight. One is drawn from each, so the sample has no bias.
  Rng rng(1, stream::flop_sample, count);
  std::vector<WeightedBoard> sample;
  auto next = flops.begin();
  double weight_left = all_flops;
  for (int groups_left = count; groups_left > 0; --groups_left) {
    CardSet drawn;
    int weight = 0;
    do {
      weight += next->count;
      if (static_cast<int>(rng.below(weight)) < next->count) drawn = next->cards;
      ++next;
    } while (flops.end() - next >= groups_left && weight + next->count / 2.0 <= weight_left / groups_left);
    weight_left -= weight;
    sample.push_back({from_the_top(drawn), weight / all_flops});
  }
  return sample;
}

const std::vector<std::string_view>& all_kinds_of_flop() {
  static const std::vector<std::string_view> kinds{
      "rainbow",           "two-tone",           "monotone",  "unpaired",    "paired", "ace high", "king or queen high",
      "jack to nine high", "eight high or less", "connected", "disconnected"};
  return kinds;
}

std::vector<std::string_view> kinds_of_flop(const CardList& board) {
  enum Place { suits = 0, pairs = 3, height = 5, connection = 9 };
  constexpr std::array least_of_height{12, 10, 7};  // an ace, a queen and a nine
  const FlopTexture texture(board.first(cards_of_flop).set());
  const auto heights_above = std::ranges::count_if(least_of_height, [&](int least) { return texture.high < least; });
  const std::vector<std::string_view>& kinds = all_kinds_of_flop();
  return {kinds[suits + texture.longest_suit - 1], kinds[pairs + (texture.is_paired ? 1 : 0)],
          kinds[height + heights_above], kinds[connection + (texture.is_connected() ? 0 : 1)]};
}

}  // namespace alphapo
