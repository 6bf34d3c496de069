#pragma once

#include <string>

#include "alphapo/poker/rules.h"

namespace alphapo::inline poker {

/// A text that two games share exactly when they play the same, whatever their names.
///
/// This is a stored format: strategies and checkpoints carry it, and are refused if it differs. The text of a game must
/// therefore never change, and a new rule may appear only in the games that use it.
std::string rules_signature(const Rules& rules);

}  // namespace alphapo::inline poker
