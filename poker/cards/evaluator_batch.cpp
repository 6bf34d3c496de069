#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/evaluator.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/poker/cards/evaluator_batch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline poker::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

std::size_t evaluate_vectors(const CardSet* /*hands*/, std::size_t /*count*/, HandValue* /*values*/) { return 0; }

#else

// The scalar evaluator without branches or tables: a 16-bit lane holds one hand's ranks. A lane of all ones is "true",
// and also -1, so adding it counts.
namespace hn = hwy::HWY_NAMESPACE;
using Lanes = hn::ScalableTag<std::int16_t>;
using Ranks = hn::Vec<Lanes>;

HWY_INLINE Ranks constant(int value) { return hn::Set(Lanes(), static_cast<std::int16_t>(value)); }
HWY_INLINE Ranks is_empty(Ranks x) { return hn::VecFromMask(Lanes(), hn::Eq(x, hn::Zero(Lanes()))); }
HWY_INLINE Ranks exceeds(Ranks x, Ranks y) { return hn::VecFromMask(Lanes(), hn::Gt(x, y)); }
HWY_INLINE Ranks pick(Ranks condition, Ranks yes, Ranks no) {
  return hn::IfThenElse(hn::MaskFromVec(condition), yes, no);
}
HWY_INLINE Ranks drop_lowest_if(Ranks condition, Ranks x) { return hn::And(x, hn::Add(x, condition)); }
HWY_INLINE Ranks drop_lowest(Ranks x) { return drop_lowest_if(constant(-1), x); }
HWY_INLINE Ranks at_most_two(Ranks x) { return is_empty(drop_lowest(drop_lowest(x))); }

/// Looks up each byte of `x`, which must be below 16.
HWY_INLINE Ranks look_up(const std::uint8_t (&table)[16], Ranks x) {
  const hn::Repartition<std::uint8_t, Lanes> bytes;
  return hn::BitCast(Lanes(), hn::TableLookupBytes(hn::LoadDup128(bytes, table), hn::BitCast(bytes, x)));
}

HWY_INLINE Ranks count_ranks(Ranks x) {
  alignas(16) static constexpr std::uint8_t ones[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  const Ranks nibbles = constant(0x0f0f);
  const Ranks by_byte =
      hn::Add(look_up(ones, hn::And(x, nibbles)), look_up(ones, hn::And(hn::ShiftRight<4>(x), nibbles)));
  return hn::ShiftRight<8>(hn::Mul(by_byte, constant(0x0101)));
}

HWY_INLINE Ranks straight_top(Ranks ranks) {
  const Ranks with_low_ace = hn::Or(hn::Add(ranks, ranks), hn::ShiftRight<12>(ranks));
  Ranks runs = hn::And(ranks, with_low_ace);
  runs = hn::And(runs, hn::ShiftLeft<2>(runs));
  runs = hn::And(runs, hn::ShiftLeft<3>(with_low_ace));
  return hn::AndNot(hn::ShiftRight<1>(runs), runs);  // seven cards hold one run at most, so this is its top
}

constexpr std::size_t block_size = 256;

/// What passes between the stages. In one pass the chain of dependent steps is too long for the processor to overlap
/// neighbouring vectors, so three short passes over a block are faster.
struct Block {
  using Column = std::int16_t[block_size];
  HWY_ALIGN Column once, twice, thrice, four, suit;  // the ranks held that often, and those of the longest suit
  HWY_ALIGN Column ranks, flush, made, kickers, kind;
};

using Bits [[gnu::may_alias]] = std::int16_t;

HWY_INLINE Ranks load(const std::int16_t* from) { return hn::Load(Lanes(), from); }
HWY_INLINE void store(Ranks value, std::int16_t* to) { hn::Store(value, Lanes(), to); }

HWY_INLINE void count_copies(const CardSet* hands, Block& block, std::size_t at) {
  Ranks c, d, h, s;
  hn::LoadInterleaved4(Lanes(), reinterpret_cast<const Bits*>(hands + at), c, d, h, s);
  const Ranks cd = hn::Or(c, d), hs = hn::Or(h, s), both_cd = hn::And(c, d), both_hs = hn::And(h, s);
  store(hn::Or(cd, hs), block.once + at);
  store(hn::OrAnd(hn::Or(both_cd, both_hs), cd, hs), block.twice + at);
  store(hn::OrAnd(hn::And(both_cd, hs), both_hs, cd), block.thrice + at);
  store(hn::And(both_cd, both_hs), block.four + at);

  // Beside a flush the other suits hold two cards at most, so two questions find the only suit that might be one.
  const Ranks in_cd = at_most_two(hs);
  const Ranks left = pick(in_cd, c, h), right = pick(in_cd, d, s);
  store(pick(at_most_two(right), left, right), block.suit + at);
}

HWY_INLINE void find_kind(Block& block, std::size_t at) {
  const Ranks twice = load(block.twice + at), thrice = load(block.thrice + at), four = load(block.four + at),
              suit = load(block.suit + at);
  const Ranks flush = exceeds(count_ranks(suit), constant(4));
  const Ranks ranks = pick(flush, suit, load(block.once + at));

  const Ranks upper_pairs = drop_lowest(twice), upper_set = drop_lowest(thrice);
  const Ranks no_set = is_empty(thrice), one_group = is_empty(upper_pairs), no_four = is_empty(four);
  const Ranks pairs = pick(is_empty(drop_lowest(upper_pairs)), twice, upper_pairs);
  const Ranks groups = pick(no_set, pairs, pick(no_four, pick(is_empty(upper_set), thrice, upper_set), four));
  const Ranks full_house = hn::AndNot(hn::Or(no_set, one_group), no_four);
  const Ranks made = hn::AndNot(flush, groups);

  // Two for a set and one for a second group give the three lowest kinds; a full house needs two more.
  const Ranks by_groups = hn::Add(hn::Add(hn::Add(no_set, no_set), one_group), constant(3));
  const Ranks by_copies = hn::Sub(hn::Sub(by_groups, full_house), full_house);
  store(hn::Max(hn::Max(by_copies, hn::And(flush, constant(HandValue::flush))),
                hn::AndNot(no_four, constant(HandValue::quads))),
        block.kind + at);
  store(hn::Xor(pick(full_house, twice, ranks), made), block.kickers + at);
  store(made, block.made + at);
  store(ranks, block.ranks + at);
  store(flush, block.flush + at);
}

/// Trims the kickers, lets a straight override the rest, and writes the two halves of `HandValue::bits`.
HWY_INLINE void finish(const Block& block, std::size_t at, HandValue* values) {
  alignas(16) static constexpr std::uint8_t kickers_of_kind[16] = {3, 1, 2, 0, 0, 1, 1};
  const Ranks kind = load(block.kind + at), made = load(block.made + at);
  const Ranks wanted =
      hn::Max(hn::And(look_up(kickers_of_kind, kind), constant(3)), hn::And(is_empty(made), constant(5)));
  Ranks kickers = load(block.kickers + at);
  const Ranks surplus = hn::Sub(count_ranks(kickers), wanted);
  kickers = drop_lowest_if(exceeds(surplus, constant(1)), drop_lowest_if(exceeds(surplus, constant(0)), kickers));

  const Ranks top = straight_top(load(block.ranks + at)), no_straight = is_empty(top);
  const Ranks straight_kind =
      hn::OrAnd(constant(HandValue::straight << 13), load(block.flush + at), constant(HandValue::flush << 13));
  const Ranks upper = pick(no_straight, hn::Or(hn::ShiftLeft<13>(kind), made), hn::Or(straight_kind, top));
  hn::StoreInterleaved2(hn::And(no_straight, kickers), upper, Lanes(), reinterpret_cast<Bits*>(values + at));
}

/// Ranks as many whole vectors of hands as there are, and returns how many hands that was.
std::size_t evaluate_vectors(const CardSet* hands, std::size_t count, HandValue* values) {
  const std::size_t lanes = hn::Lanes(Lanes()), total = count - count % lanes;
  Block block;
  for (std::size_t first = 0; first < total; first += block_size) {
    const std::size_t size = HWY_MIN(block_size, total - first);
    for (std::size_t at = 0; at < size; at += lanes) count_copies(hands + first, block, at);
    for (std::size_t at = 0; at < size; at += lanes) find_kind(block, at);
    for (std::size_t at = 0; at < size; at += lanes) finish(block, at, values + first);
  }
  return total;
}

#endif

}  // namespace alphapo::inline poker::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo {

static_assert(std::endian::native == std::endian::little && sizeof(CardSet) == 8 && sizeof(HandValue) == 4);

HWY_EXPORT(evaluate_vectors);

void evaluate(std::span<const CardSet> hands, std::span<HandValue> values) {
  if (hands.size() != values.size()) fail("{} hands cannot fill {} values", hands.size(), values.size());
  const std::size_t done = HWY_DYNAMIC_DISPATCH(evaluate_vectors)(hands.data(), hands.size(), values.data());
  for (std::size_t i = done; i < hands.size(); ++i) values[i] = evaluate(hands[i]);
}

}  // namespace alphapo
#endif
