#include "alphapo/data/results/stated_results.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace alphapo::inline data {
namespace {

constexpr double tolerance = 1e-4;  // in chips; ACPC's dealer writes thirds with six decimals
/// Card rooms take up to a tenth of the pot, and some a fixed sum for a jackpot too. More than this is a mistake.
constexpr double largest_rake_share = 0.2;

double sum_of(const BySeat<double>& amounts) { return std::accumulate(amounts.begin(), amounts.end(), 0.0); }

/// One way to settle a hand, in chips.
class Settlement {
 public:
  /// `rake_allowed` is a share of a seat's winnings.
  Settlement(RecordedHand& hand, const Pots& pots, const BySeat<double>& winnings, double rake_allowed)
      : hand_(hand), winnings_(winnings), rake_allowed_(rake_allowed) {
    const Betting& betting = hand.played.betting;
    for (int seat = 0; seat < betting.seats(); ++seat) {
      with_uncalled_[seat] = winnings[seat] + pots.uncalled(seat);
      payoffs_[seat] = winnings[seat] + (pots.uncalled(seat) - betting.committed(seat));
    }
  }

  const BySeat<double>& payoffs() const { return payoffs_; }

  /// Gives the hand these payoffs, if all that its file states fits them.
  bool adopt_if_stated() const {
    const std::optional<double> rake = stated_rake();
    if (!rake) return false;
    hand_.played.payoffs = payoffs_;
    hand_.rake = *rake;
    hand_.agrees = true;
    return true;
  }

 private:
  std::optional<double> stated_rake() const {
    std::optional<double> rake = 0;
    if (hand_.stated_payoffs) rake = rake_between(payoffs_, *hand_.stated_payoffs);
    if (!rake || !hand_.stated_winnings) return rake;

    // Some sites count a bet that nobody called as won.
    for (const BySeat<double>& winnings : {winnings_, with_uncalled_}) {
      const std::optional<double> taken = rake_between(winnings, *hand_.stated_winnings);
      // The stacks may leave the rake out, but may not show another.
      if (taken && (*rake == 0 || std::abs(*taken - *rake) < tolerance)) return taken;
    }
    return std::nullopt;
  }

  /// The rake that explains why `stated` falls short of `due`; none if nothing does. Only winners pay it.
  std::optional<double> rake_between(const BySeat<double>& due, const BySeat<double>& stated) const {
    double rake = 0;
    for (int seat = 0; seat < hand_.played.betting.seats(); ++seat) {
      if (std::isnan(stated[seat])) continue;  // an endless stack shows no change
      const double shortfall = due[seat] - stated[seat] / hand_.chip;
      if (std::abs(shortfall) < tolerance) continue;
      if (shortfall < 0 || shortfall > rake_allowed_ * winnings_[seat]) return std::nullopt;
      rake += shortfall;
    }
    return rake;
  }

  RecordedHand& hand_;
  BySeat<double> winnings_;
  BySeat<double> with_uncalled_{};
  BySeat<double> payoffs_{};
  double rake_allowed_;
};

/// Each way to read what the file says the seats took out of the pots, in chips. None if it does not say.
std::vector<BySeat<double>> stated_takings(const RecordedHand& hand, const Pots& pots) {
  const Betting& betting = hand.played.betting;
  const auto in_chips = [&](const BySeat<double>& amounts, const auto& adjustment) {
    BySeat<double> chips{};
    for (int seat = 0; seat < betting.seats(); ++seat) chips[seat] = amounts[seat] / hand.chip + adjustment(seat);
    return chips;
  };
  if (hand.stated_winnings) {
    return {in_chips(*hand.stated_winnings, [](int) { return 0; }),
            in_chips(*hand.stated_winnings, [&](int seat) { return -pots.uncalled(seat); })};
  }
  if (!hand.stated_payoffs || std::isnan(sum_of(*hand.stated_payoffs))) return {};
  return {in_chips(*hand.stated_payoffs, [&](int seat) { return betting.committed(seat) - pots.uncalled(seat); })};
}

/// The least and the most that each seat could take out of the pots, before any rake.
struct Leeway {
  BySeat<double> least{};
  BySeat<double> most{};
};

/// Takes the file's word for who won how much, if that is within the leeway. The winners bear any rake in proportion.
bool adopt_takings(RecordedHand& hand, const Claims& claims, const Leeway& leeway) {
  const double in_pots = sum_of(claims.winnings(OddChips::fractions));
  for (BySeat<double> takings : stated_takings(hand, claims.pots())) {
    const double paid = sum_of(takings);
    if (paid <= 0) continue;
    const double least_share = in_pots - paid > tolerance ? 1 - largest_rake_share : 1;
    bool fits = true;
    for (int seat = 0; seat < max_seats; ++seat) {
      fits = fits && takings[seat] > least_share * leeway.least[seat] - tolerance &&
             takings[seat] < leeway.most[seat] + tolerance;
      const double before_rake = takings[seat] * in_pots / paid;
      const bool is_whole = std::abs(before_rake - std::round(before_rake)) < tolerance;
      takings[seat] = is_whole ? std::abs(std::round(before_rake)) : before_rake;
    }
    if (fits && Settlement(hand, claims.pots(), takings, largest_rake_share).adopt_if_stated()) return true;
  }
  return false;
}

/// On each board, each pot leaves fewer odd chips than it has winners, and a house may give them to any of those.
Leeway leeway_of_odd_chips(const Claims& claims) {
  const BySeat<double> due = claims.winnings(OddChips::fractions);
  const bool is_whole = std::ranges::all_of(due, [](double chips) { return chips == std::floor(chips); });
  if (is_whole && due == claims.winnings(OddChips::left_of_button)) return {due, due};

  const auto winners = std::ranges::count_if(due, [](double chips) { return chips > 0; });
  const auto odd_chips = static_cast<double>((winners - 1) * std::ssize(claims.pots().pots()) * claims.boards());
  Leeway leeway;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (due[seat] == 0) continue;
    leeway.least[seat] = std::max(0.0, due[seat] - odd_chips);
    leeway.most[seat] = due[seat] + odd_chips;
  }
  return leeway;
}

/// A seat does worst if every other hidden hand is unbeaten, and best if none is but its own.
Leeway leeway_of_hidden_hands(const Claims& claims) {
  Leeway leeway;
  for (int seat = 0; seat < max_seats; ++seat) {
    const SeatSet own = claims.hidden() & seat_bit(seat);
    const SeatSet others = claims.hidden() & ~seat_bit(seat);
    leeway.least[seat] = std::floor(claims.winnings(OddChips::fractions, others)[seat]);
    leeway.most[seat] = std::ceil(claims.winnings(OddChips::fractions, own)[seat]);
  }
  return leeway;
}

}  // namespace

void settle_and_compare(RecordedHand& hand, const Claims& claims, RakeTaken rake) {
  const OddChips by_the_rules = hand.played.betting.rules().odd_chips;
  for (const double rake_allowed : {0.0, rake == RakeTaken::possible ? largest_rake_share : 0.0}) {
    for (const OddChips odd_chips : {by_the_rules, OddChips::fractions}) {
      if (Settlement(hand, claims.pots(), claims.winnings(odd_chips), rake_allowed).adopt_if_stated()) return;
    }
  }
  hand.played.payoffs = Settlement(hand, claims.pots(), claims.winnings(by_the_rules), 0).payoffs();
  hand.agrees = false;
}

Verdict settle_as_stated(RecordedHand& hand, const Claims& claims) {
  settle_and_compare(hand, claims, RakeTaken::possible);
  if (claims.hidden() == 0) {
    const bool only_odd_chips_differ = !hand.agrees && adopt_takings(hand, claims, leeway_of_odd_chips(claims));
    return only_odd_chips_differ ? Verdict::other_odd_chips : Verdict::rules;
  }
  if (stated_takings(hand, claims.pots()).empty())
    return hand.agrees && !claims.hidden_hands_contend() ? Verdict::hidden_hands_lose : Verdict::unknown;
  const bool is_possible = hand.agrees || adopt_takings(hand, claims, leeway_of_hidden_hands(claims));
  return is_possible ? Verdict::stated_winners : Verdict::unknown;
}

}  // namespace alphapo::inline data
