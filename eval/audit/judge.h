#pragma once

#include <optional>
#include <span>
#include <vector>

#include "alphapo/poker/rules.h"

/// What the exact evaluator says of a hand, over every way to finish the board.
namespace alphapo::inline eval {

/// The hands that could be dealt without the cards that are `gone`, the strongest so far on `board` first.
std::vector<CardSet> hands_by_strength(const Rules& rules, CardSet board, CardSet gone);

/// Whether no other hand beats this one, whatever comes. It is false where more than two cards are to come.
bool cannot_lose(const Rules& rules, CardSet hole, CardSet board);

/// A hand's share of the pot against each of `others`, on average. Before the flop in hold'em it comes from the table
/// of starting hands. In other games there is none where more than two cards are to come.
std::optional<double> equity_against(const Rules& rules, CardSet hole, CardSet board, std::span<const CardSet> others);

}  // namespace alphapo::inline eval
