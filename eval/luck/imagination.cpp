#include "alphapo/eval/luck/imagination.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/detail/blaming.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline eval {
namespace {

constexpr std::size_t real_hand = 0;

/// Looking ahead stops at a line that is less likely than this, and takes the appraiser's guess there.
constexpr double least_chance_followed = 0.004;

double sum_of(const std::vector<double>& numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0.0); }

}  // namespace

std::vector<CardSet> imagine_draws(CardSet deck, CardSet real, int count, Rng& rng) {
  std::vector<CardSet> draws{real};
  for_each_combination(deck, real.size(), [&](CardSet draw) {
    if (draw != real) draws.push_back(draw);
  });
  const std::size_t kept = std::min<std::size_t>(count, draws.size());
  for (std::size_t place = 1; place < kept; ++place)
    std::swap(draws[place], draws[place + rng.below(static_cast<std::uint32_t>(draws.size() - place))]);
  draws.resize(kept);
  return draws;
}

Imagination::Weighted& Imagination::Weighted::operator+=(const Weighted& other) {
  value += other.value;
  weight += other.weight;
  return *this;
}

Imagination::Imagination(ImaginedDeals deals, const Referee::Bots& known, Appraiser& appraiser)
    : deals_(std::move(deals)), appraiser_(appraiser) {
  for (int seat = 0; seat < deals_.seats; ++seat) {
    if (known[seat] == nullptr) continue;
    ranges_[seat].emplace(*known[seat], seat_bit(seat), deals_.hands[seat]);
    first_slow_street_ = std::min(first_slow_street_, known[seat]->traits().slow_from_street);
  }
}

void Imagination::catch_up(const Betting& betting, const CardList& board) {
  deals_.board = board;
  for (int seat = 0; seat < deals_.seats; ++seat) {
    std::optional<RangeTracker<double>>& range = ranges_[seat];
    if (!range || range->hands().size() == 1) continue;  // a lone hand's reach is the same in every deal
    range->drop_impossible(deals_.certain());
    blaming(seat, [&] { range->observe_all(betting, board); });
  }
  show(board);
}

void Imagination::show(const CardList& board) {
  deals_.board = board;
  for (int seat = 0; seat < deals_.seats; ++seat) {
    std::optional<RangeTracker<double>>& range = ranges_[seat];
    if (!range || deals_.hands[seat].size() == 1) continue;  // the cards of a lone hand are among the certain ones
    range->drop_impossible(deals_.certain());
    deals_.hands[seat] = range->hands();
  }
  options_.clear();
  appraiser_.consider(deals_);
}

double Imagination::observe(const Betting& betting, Move move) {
  const int actor = betting.to_act();
  if (!ranges_[actor]) return 0;
  const std::vector<MoveChances>& options = options_at(betting);
  const auto made = std::ranges::find(options, move, &MoveChances::move);
  if (made == options.end() || made->by_hand[real_hand] == 0) {
    throw BotFailure(actor, fmt::format("its traits promise a policy that depends on its view alone, but when asked "
                                        "again it gives no chance to its own {} after '{}'",
                                        action_name(move.action), betting.history()));
  }
  Weighted after_all;
  Weighted after_move;
  for (const MoveChances& option : options) {
    const Weighted sum = look_ahead(betting, option, reaches(), 1);
    after_all += sum;
    if (option.move == move) after_move = sum;
  }
  ranges_[actor]->observe(actor, *made);
  return after_move.mean() - after_all.mean();
}

double Imagination::luck_of_betting_on(CardSet real, const Betting& betting, int count, Rng& rng) const {
  if (!can_foresee(betting)) return 0;
  Weighted on_all;
  Weighted on_real;
  for (const CardSet draw : imagine_draws(betting.rules().deck() - deals_.certain(), real, count, rng)) {
    Imagination other(*this);
    other.show(deals_.board.with(draw));
    if (other.deals_.count() == 0) continue;
    // A draw weighs as much as the deals that allow it.
    Weighted gain = other.weigh(betting, other.reaches());
    if (gain.weight == 0) continue;
    gain.value = -gain.value;
    for (const MoveChances& option : other.options_at(betting))
      gain.value += other.look_ahead(betting, option, other.reaches(), 1).value;
    on_all += gain;
    if (draw == real) on_real = gain;
  }
  return on_real.mean() - on_all.mean();
}

double Imagination::mean_value(const Betting& betting) { return weigh(betting, reaches()).mean(); }

double Imagination::real_value(const Betting& betting) {
  appraiser_.appraise(betting, values_);
  return values_[deals_.index(real_hand, real_hand)];
}

bool Imagination::can_foresee(const Betting& betting) const {
  return ranges_[betting.to_act()] && betting.street() < first_slow_street_;
}

Imagination::Reaches Imagination::reaches() const {
  Reaches reaches;
  for (int seat = 0; seat < deals_.seats; ++seat)
    reaches[seat] = ranges_[seat] ? ranges_[seat]->reach(seat) : std::vector{1.0};
  return reaches;
}

const std::vector<MoveChances>& Imagination::options_at(const Betting& betting) {
  const int actor = betting.to_act();
  std::vector<MoveChances>& options = options_[std::string(betting.history())];
  if (options.empty())
    options = blaming(actor, [&] { return ranges_[actor]->policy(betting, deals_.board).moves(betting); });
  return options;
}

Imagination::Weighted Imagination::weigh(const Betting& betting, const Reaches& reaches) {
  appraiser_.appraise(betting, values_);
  double bystanders_reach = 1;
  for (int seat = 0; seat < deals_.seats; ++seat) {
    if (seat != deals_.seat && seat != deals_.rival) bystanders_reach *= reaches[seat][real_hand];
  }
  const std::vector<double>& own_reach = reaches[deals_.seat];
  Weighted sum;
  for (std::size_t rival = 0; rival < deals_.rival_hands().size(); ++rival) {
    const double others_reach = reaches[deals_.rival][rival] * bystanders_reach;
    if (others_reach == 0) continue;
    const CardSet rival_hand = deals_.rival_hands()[rival];
    for (std::size_t own = 0; own < own_reach.size(); ++own) {
      const double weight = deals_.own_hands()[own].intersects(rival_hand) ? 0 : others_reach * own_reach[own];
      sum.value += weight * values_[deals_.index(own, rival)];
      sum.weight += weight;
    }
  }
  return sum;
}

/// The deals after one option. The appraiser can only guess how a bet will be answered, where a known policy can be
/// asked. So this plays on through the likely moves of the street. `chance` is that of coming this far.
Imagination::Weighted Imagination::look_ahead(const Betting& betting, const MoveChances& option, Reaches reaches,
                                              double chance) {
  std::vector<double>& reach = reaches[betting.to_act()];
  const double before = sum_of(reach);
  std::ranges::transform(reach, option.by_hand, reach.begin(), std::multiplies());
  chance *= sum_of(reach) / before;
  if (chance == 0) return {};

  const Betting next = betting.after(option.move);
  const bool goes_on = !next.finished() && next.street() == betting.street() && next.is_in(deals_.seat);
  if (!goes_on || !can_foresee(next) || chance < least_chance_followed) return weigh(next, reaches);
  Weighted sum;
  for (const MoveChances& answer : options_at(next)) sum += look_ahead(next, answer, reaches, chance);
  return sum;
}

}  // namespace alphapo::inline eval
