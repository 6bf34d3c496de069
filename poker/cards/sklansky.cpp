#include "alphapo/poker/sklansky.h"

namespace alphapo {
namespace {

const std::array<int, hole_count>& groups() {
  static const std::array<int, hole_count> table = [] {
    std::array<int, hole_count> found{};
    found.fill(sklansky_group_count - 1);
    int group = 0;
    for (const char* const hands :
         {"JJ+ AKs", "TT AQs AJs KQs AKo", "99 JTs QJs KJs ATs AQo", "88 T9s QTs 98s J9s KTs KQo AJo",
          "77 87s Q9s T8s 76s 97s 65s A9s-A2s KJo QJo JTo", "66 55 86s 54s K9s J8s 75s ATo KTo QTo",
          "44-22 64s 53s 43s T7s Q8s K8s-K2s J9o T9o 98o",
          "42s 32s 96s 85s J7s 74s 87o A9o Q9o 76o J8o 65o 54o K9o T8o"}) {
      const Range range = parse_range(hands);
      for (int hole = 0; hole < hole_count; ++hole) found[hole] = range.weights[hole] > 0 ? group : found[hole];
      ++group;
    }
    return found;
  }();
  return table;
}

}  // namespace

int sklansky_group(int hole) { return groups().at(hole); }

BySklanskyGroup sklansky_shares(const Range& range) {
  BySklanskyGroup shares{};
  const std::array<int, hole_count>& group_of = groups();
  for (int hole = 0; hole < hole_count; ++hole) shares[group_of[hole]] += range.weights[hole];
  const double total = range.total();
  for (double& share : shares) share /= total;
  return shares;
}

}  // namespace alphapo
