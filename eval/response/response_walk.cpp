#include "alphapo/eval/response/response_walk.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <unordered_map>

#include "alphapo/base/error.h"
#include "alphapo/bot/detail/range_moves.h"
#include "alphapo/eval/response/last_street_tree.h"
#include "alphapo/poker/detail/betting_tree.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline eval {
namespace {

/// Whether the bot plays this way with no hand at all.
bool never_reached(const ResponseWalk::Line& line) { return std::ranges::max(line.reach) == 0; }

/// How many of the first lines can go through the lanes together: up to eight, with one responder.
std::size_t lanes_filled(std::span<const ResponseWalk::Line> lines) {
  const std::size_t most = std::min<std::size_t>(lines.size(), Lanes::count);
  for (std::size_t count = 1; count < most; ++count) {
    if (lines[count].responder != lines[0].responder) return count;
  }
  return most;
}

}  // namespace

void add_times(ResponseWalk::Values& sums, const ResponseWalk::Values& values, int times) {
  assert(sums.size() == values.size());
  for (std::size_t line = 0; line < sums.size(); ++line) {
    for (std::size_t hand = 0; hand < sums[line].size(); ++hand) {
      sums[line][hand] += static_cast<float>(times) * values[line][hand];
    }
  }
}

/// A node of one street's betting. It has children, or a value, or a line that goes on.
struct ResponseWalk::Step {
  bool responder_acts = false;
  std::vector<Step> children;
  ByHand value;
  std::size_t onward = 0;  ///< the line's place among those that go on
};

/// One complete board.
struct ResponseWalk::Runout {
  const Showdown* showdown;
  RangePolicy policy;
  float weight;  ///< how many boards it stands for
};

ResponseWalk::ResponseWalk(const Rules& rules, Bot& bot, SuitGroup symmetries, const Execution& execution)
    : rules_(rules), bot_(bot), symmetries_(std::move(symmetries)), execution_(execution) {
  for_each_combination(rules.deck(), rules.hole_cards, [&](CardSet hand) { hands_.push_back(hand); });
  Rng(0).shuffle(hands_);  // neighbours that share a card would wait for each other's additions to that card's sum
  for (const CardSet hand : hands_) slots_.emplace_back(hand);
  showdowns_.assign(card_count, Showdown(hands_));
}

double ResponseWalk::bytes_needed(const Rules& rules) {
  const double hands = choose(rules.deck().size(), rules.hole_cards);

  // Before the last street, all the lines on one board are held at once, with the responder in either seat. A decision
  // has at most one fold, with its values, and one line that goes on, with its reach, its values and their sums.
  constexpr int rows_a_decision = 4;
  const double bytes_a_decision =
      rows_a_decision * (sizeof(ByHand) + hands * sizeof(float)) + sizeof(Line) + all_actions.size() * sizeof(Step);
  const std::array<double, max_streets> decisions = count_decisions(rules);
  double bytes = 0;
  for (int street = 0; street + 1 < rules.street_count(); ++street) {
    bytes += seat_count * decisions[street] * bytes_a_decision;
  }

  // The last street has one tree, whatever the number of lines. Either seat may face each number of raises, and each
  // action of a decision has a node and a row of chances.
  const std::size_t last_decisions = seat_count * (rules.streets.back().max_raises + 1);
  const std::size_t last_nodes = all_actions.size() * last_decisions;
  const std::size_t last_rows = last_nodes + LastStreet::scratch_rows(last_nodes);
  return bytes + static_cast<double>(last_rows) * hands * sizeof(Lanes);
}

std::vector<ResponseWalk::Line> ResponseWalk::roots() const {
  const ByHand certain(hands_.size(), 1);
  return {{Betting(rules_), 0, certain}, {Betting(rules_), 1, certain}};
}

SuitGroup ResponseWalk::symmetries_on(const CardList& board, int street) const {
  SuitGroup group = symmetries_;
  for (int earlier = 0; earlier < street; ++earlier)
    group = keeping(group, board.first(rules_.board_size(earlier)).set());
  return group;
}

void ResponseWalk::clear_blocked(CardSet board, ByHand& numbers) const {
  for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
    numbers[hand] = hands_[hand].intersects(board) ? 0 : numbers[hand];
  }
}

ResponseWalk::Values ResponseWalk::respond(int street, const CardList& board, const std::vector<Line>& lines) {
  if (!is_last(street)) {
    const auto deal_next = [&](const std::vector<Line>& onward) { return deal(street + 1, board, onward); };
    return respond(street, board, lines, deal_next);
  }
  Showdown& showdown = showdowns_[0];
  showdown.rank(board.set());
  const Runout only{&showdown, bot_.range_policy(street, board, hands_), 1};
  return respond_on_last_street({&only, 1}, lines);
}

ResponseWalk::Values ResponseWalk::respond(int street, const CardList& board, const std::vector<Line>& lines,
                                           const Continuation& next) {
  assert(!is_last(street));
  if (execution_.stopped()) throw Interrupted();
  const RangePolicy policy = bot_.range_policy(street, board, hands_);

  // Gather every line that goes on before following any, so that each later board is ranked once for them all.
  std::vector<Step> trees;
  std::vector<Line> onward;
  for (Line line : lines) {
    clear_blocked(board.set(), line.reach);
    trees.push_back(expand(line, policy, onward));
  }

  Values later = onward.empty() ? Values() : next(onward);
  assert(later.size() == onward.size());

  Values values;
  for (const Step& tree : trees) {
    values.push_back(back_up(tree, later));
    clear_blocked(board.set(), values.back());
  }
  return values;
}

ResponseWalk::Step ResponseWalk::expand(const Line& line, const RangePolicy& policy, std::vector<Line>& onward) const {
  const Betting& state = line.betting;
  if (never_reached(line)) return {.value = ByHand(hands_.size(), 0)};
  if (state.finished()) return {.value = value_of_fold(line)};

  Step step{.responder_acts = state.to_act() == line.responder};
  const std::vector<ActionMix> mixes = step.responder_acts ? std::vector<ActionMix>() : mixes_by_group(policy, state);
  for (const Action action : all_actions) {
    if (!state.is_legal(action)) continue;
    Line next{state.after(action), line.responder, line.reach};
    if (!step.responder_acts) {
      for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
        next.reach[hand] *= static_cast<float>(mixes[policy.groups[hand]][action]);
      }
    }
    const bool goes_on = next.betting.street() != state.street() && !never_reached(next);
    if (goes_on) {
      step.children.push_back({.onward = onward.size()});
      onward.push_back(std::move(next));
    } else {
      step.children.push_back(expand(next, policy, onward));
    }
  }
  return step;
}

ResponseWalk::ByHand ResponseWalk::reach_apart(const ByHand& reach) const {
  CardSums<float> sums;
  for (std::size_t hand = 0; hand < hands_.size(); ++hand) sums.add(slots_[hand], reach[hand]);
  ByHand apart(hands_.size());
  for (std::size_t hand = 0; hand < hands_.size(); ++hand) apart[hand] = sums.apart_from(slots_[hand], reach[hand]);
  return apart;
}

ResponseWalk::ByHand ResponseWalk::value_of_fold(const Line& line) const {
  assert(line.betting.finished() && !line.betting.showdown());
  const auto payoff = static_cast<float>(line.betting.payoff(line.responder));
  ByHand values = reach_apart(line.reach);
  for (float& value : values) value *= payoff;
  return values;
}

ResponseWalk::ByHand ResponseWalk::back_up(const Step& step, Values& onward) const {
  if (!step.value.empty()) return step.value;
  if (step.children.empty()) return std::move(onward[step.onward]);

  // The responder picks its best action for each hand. The bot's chances are already in its reach, so its actions add.
  ByHand value = back_up(step.children[0], onward);
  for (const Step& child : std::span(step.children).subspan(1)) {
    const ByHand other = back_up(child, onward);
    for (std::size_t hand = 0; hand < value.size(); ++hand) {
      value[hand] = step.responder_acts ? std::max(value[hand], other[hand]) : value[hand] + other[hand];
    }
  }
  return value;
}

ResponseWalk::Values ResponseWalk::deal(int street, const CardList& board, const std::vector<Line>& lines) {
  const SuitGroup symmetries = symmetries_on(board, street);
  const std::vector<Orbit> draws =
      draws_up_to_symmetry(rules_.deck() - board.set(), rules_.streets[street].board_cards, symmetries);
  Values sums(lines.size(), ByHand(hands_.size()));
  if (is_last(street)) {
    // The boards go in batches, within which they may share the trees of the betting.
    for (std::size_t first = 0; first < draws.size(); first += showdowns_.size()) {
      const std::size_t count = std::min(showdowns_.size(), draws.size() - first);
      std::vector<Runout> runouts;
      for (std::size_t i = 0; i < count; ++i) {
        const Orbit& draw = draws[first + i];
        const CardList next = board.with(draw.cards);
        showdowns_[i].rank(next.set());
        runouts.push_back({&showdowns_[i], bot_.range_policy(street, next, hands_), static_cast<float>(draw.count)});
      }
      add_times(sums, respond_on_last_street(runouts, lines), 1);
    }
  } else {
    for (const Orbit& draw : draws) add_times(sums, respond(street, board.with(draw.cards), lines), draw.count);
  }
  average(street, symmetries, sums);
  return sums;
}

std::vector<std::size_t> ResponseWalk::representatives(const SuitGroup& symmetries) const {
  std::vector<std::size_t> representative(hands_.size());
  if (symmetries.size() == 1) {
    std::iota(representative.begin(), representative.end(), 0);
    return representative;
  }
  // The hands of one orbit have the same renamings, so the least of those identifies it.
  std::unordered_map<std::uint64_t, std::size_t> first_of_orbit;
  for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
    std::uint64_t least = hands_[hand].bits();
    for (const SuitRenaming& renaming : symmetries) least = std::min(least, renaming(hands_[hand]).bits());
    const auto entry = first_of_orbit.try_emplace(least, hand).first;
    representative[hand] = entry->second;
  }
  return representative;
}

/// A hand is worth as much on a renamed draw as the hand renamed back is on the draw that was walked. So a hand's sum
/// over all the draws is the mean of `sums` over the hands of its orbit.
void ResponseWalk::average(int street, const SuitGroup& symmetries, Values& sums) const {
  const std::vector<std::size_t> representative = representatives(symmetries);
  std::vector<int> members(hands_.size());
  for (const std::size_t orbit : representative) ++members[orbit];

  const int dealt = rules_.streets[street].board_cards;
  const int earlier_board = rules_.board_size(street) - dealt;
  const int cards_left = rules_.deck().size() - earlier_board - seat_count * rules_.hole_cards;
  const double draws = choose(cards_left, dealt);

  std::vector<double> totals;
  for (ByHand& values : sums) {
    totals.assign(hands_.size(), 0);
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) totals[representative[hand]] += values[hand];
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
      const std::size_t orbit = representative[hand];
      values[hand] = static_cast<float>(totals[orbit] / (members[orbit] * draws));
    }
  }
}

ResponseWalk::Values ResponseWalk::respond_on_last_street(std::span<const Runout> runouts,
                                                          std::span<const Line> lines) {
  Values values(lines.size(), ByHand(hands_.size()));
  // The lines of one responder stand together, so nearly every batch fills the lanes.
  std::size_t first = 0;
  while (first < lines.size()) {
    if (execution_.stopped()) throw Interrupted();
    const std::size_t count = lanes_filled(lines.subspan(first));
    respond_in_lanes(runouts, lines.subspan(first, count), std::span(values).subspan(first, count));
    first += count;
  }
  return values;
}

void ResponseWalk::respond_in_lanes(std::span<const Runout> runouts, std::span<const Line> lines,
                                    std::span<ByHand> values) {
  assert(lines.size() <= Lanes::count && values.size() == lines.size());
  std::vector<Betting> starts;
  starts.reserve(lines.size());
  std::vector<Lanes> reach(hands_.size());  // a spare lane keeps a reach of 0
  for (std::size_t lane = 0; lane < lines.size(); ++lane) {
    starts.push_back(lines[lane].betting);
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) reach[hand].values[lane] = lines[lane].reach[hand];
  }

  std::vector<Lanes> sums(hands_.size());
  for (std::size_t board = 0; board < runouts.size(); ++board) {
    const Runout& runout = runouts[board];
    const bool tree_is_current = board > 0 && runout.policy.same_on_every_board;
    if (!tree_is_current) build_last_street(starts, lines[0].responder, runout.policy, last_street_.nodes);
    last_street_.respond(*runout.showdown, runout.policy.groups, reach, runout.weight, sums);
  }

  for (std::size_t lane = 0; lane < lines.size(); ++lane) {
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) values[lane][hand] = sums[hand].values[lane];
  }
}

}  // namespace alphapo::inline eval
