#include "alphapo/app/server/spot_fields.h"

namespace alphapo::app {
namespace {

std::string sizes_by_player(const BetSizes& first, const std::optional<BetSizes>& second) {
  return to_string(first) + (second && *second != first ? "/" + to_string(*second) : "");
}

}  // namespace

Json spot_fields(const Spot& spot) {
  const double unit = spot.chips_a_unit;
  Json json;
  json["ranges"] = {range_text(spot.ranges[0]), range_text(spot.ranges[1])};
  json["board"] = to_string(spot.board.cards());
  json["pot"] = spot.pot / unit;
  json["stack"] = spot.stack / unit;
  json["flop_bets"] = sizes_by_player(spot.flop_bets, spot.second.flop_bets);
  json["turn_bets"] = sizes_by_player(spot.turn_bets, spot.second.turn_bets);
  json["river_bets"] = sizes_by_player(spot.river_bets, spot.second.river_bets);
  json["raises"] = sizes_by_player(spot.raises, spot.second.raises);
  if (spot.turn_leads) json["turn_leads"] = to_string(*spot.turn_leads);
  if (spot.river_leads) json["river_leads"] = to_string(*spot.river_leads);
  if (spot.cap != Street::no_cap) json["cap"] = spot.cap;
  if (spot.all_in_below > 0) json["allin_below"] = spot.all_in_below;
  if (spot.rake.share > 0) json["rake"] = spot.rake.share;
  if (spot.rake.share > 0 && spot.rake.cap < max_chips) json["rake_cap"] = spot.rake.cap / unit;
  json["lock"] = spot.locks;
  return json;
}

}  // namespace alphapo::app
