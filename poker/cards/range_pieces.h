#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

#include "alphapo/poker/hole.h"

/// The hands that one piece of a range names. Pieces come in lower case, without spaces or a weight.
namespace alphapo::inline poker {

using Holes = std::bitset<hole_count>;

inline constexpr std::string_view piece_examples =
    "write pieces such as AhKh, QQ, AK, AKs, AJo+, 77+, 99-22, T9s-65s, 15% or random";

/// Throws if the piece cannot be read.
Holes holes_of(std::string_view piece);

/// The place in `all_holes` of a text that is two cards, in any spelling.
std::optional<int> try_two_cards(std::string_view text);

/// For a piece such as 54s+, which other tools read as 54s, 65s and so on up: what it means here, and how to write
/// that.
std::optional<std::string> note_on_connectors(std::string_view piece);

}  // namespace alphapo::inline poker
