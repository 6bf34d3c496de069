#pragma once

#include <cstddef>
#include <string>

#include "alphapo/poker/rules.h"

namespace alphapo::inline eval {

/// How many bots to keep at once, where a file mixes games.
inline constexpr std::size_t most_kinds_of_game = 100;

/// A text that is the same for all the games that one bot can serve.
std::string kind_of_game(Rules rules);

}  // namespace alphapo::inline eval
