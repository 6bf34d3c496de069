#include <algorithm>
#include <cassert>

#include "alphapo/eval/local_response.h"
#include "alphapo/eval/matches/match_schedule.h"
#include "alphapo/eval/response/hand_kind.h"
#include "alphapo/eval/standings.h"

namespace alphapo {
namespace {

/// Shares out one player's winnings among named parts. As in the match itself, a deal is one observation.
class PartTally {
 public:
  PartTally(std::vector<std::string> names, const MatchSettings& settings)
      : names_(std::move(names)),
        hands_a_deal_(sides_of(settings)),
        mbb_per_chip_(settings.rules.mbb_per_chip()),
        standings_(names_.size(), hands_a_deal_),
        hands_(names_.size()),
        chips_of_deal_(names_.size()) {}

  /// The hands of a deal must come together.
  void add_hand(std::string_view name, double chips) {
    const auto part = std::ranges::find(names_, name) - names_.begin();
    assert(part < std::ssize(names_));
    ++hands_[part];
    chips_of_deal_[part] += chips;
    if (++all_hands_ % hands_a_deal_ != 0) return;
    standings_.add_deal(chips_of_deal_);
    std::ranges::fill(chips_of_deal_, 0);
  }

  std::vector<ResponsePart> parts() const {
    std::vector<ResponsePart> parts;
    parts.reserve(names_.size());
    for (std::size_t part = 0; part < names_.size(); ++part)
      parts.push_back({names_[part], hands_[part], standings_.chips_a_hand(part).scaled(mbb_per_chip_)});
    return parts;
  }

 private:
  std::vector<std::string> names_;
  int hands_a_deal_;
  double mbb_per_chip_;
  Standings standings_;  // with a part in the place of each player
  std::vector<std::int64_t> hands_;
  std::vector<double> chips_of_deal_;
  std::int64_t all_hands_ = 0;
};

std::vector<std::string> street_names_of(const Rules& rules) {
  std::vector<std::string> names;
  names.reserve(rules.street_count());
  for (int street = 0; street < rules.street_count(); ++street) names.emplace_back(street_name(street));
  return names;
}

}  // namespace

LocalResponseResult measure_local_response(const Player& target, const MatchSettings& settings, int first_street,
                                           const Execution& execution) {
  const Player response = local_best_response(target, settings.rules, first_street);
  PartTally by_street(street_names_of(settings.rules), settings);
  PartTally by_move(kinds_of_move(), settings);
  MatchSettings watched = settings;
  watched.on_played_hand = [&](const PlayedHand& hand, int seat) {
    by_street.add_hand(street_name(street_of_last_move(hand.betting)), hand.payoffs[seat]);
    by_move.add_hand(kind_of_move(hand, seat), hand.payoffs[seat]);
    if (settings.on_played_hand) settings.on_played_hand(hand, seat);
  };

  LocalResponseResult result{.match = play_match(response, target, watched, execution)};

  result.by_street = by_street.parts();
  result.by_move = by_move.parts();
  std::erase_if(result.by_move, [](const ResponsePart& part) { return part.hands == 0; });
  return result;
}

}  // namespace alphapo
