#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "alphapo/poker/deal.h"

/// The pieces that all sites write alike.
namespace alphapo::inline data {

inline bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
/// Removes `prefix` from the front of `text`, if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix);
/// What follows the first `marker`, or nothing if there is none.
std::string_view text_after(std::string_view text, std::string_view marker);

/// The first amount in a text, such as "$1,250.50" or "0,25 €". Throws if there is none.
double amount_in(std::string_view text);
/// The known cards between the first brackets, or between the last.
CardList first_cards_in(std::string_view text);
CardList last_cards_in(std::string_view text);

/// For `RecordedHand::money`, by the sign or the code in a text. Without any it is play money.
std::string money_in(std::string_view text);
/// For `RecordedHand::time`, from the first date that has its year first.
std::int64_t time_in(std::string_view text);
Structure structure_in(std::string_view heading);
/// For `SiteHand::other_game`.
std::string other_game_in(std::string_view heading);

}  // namespace alphapo::inline data
