#pragma once

#include <exception>

#include "alphapo/base/execution.h"
#include "alphapo/bot/referee.h"

namespace alphapo::inline bot {

/// Runs one call into a bot, so that whatever it throws names its seat.
template <typename Call>
auto blaming(int seat, const Call& call) {
  try {
    return call();
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    throw BotFailure(seat, error.what());
  }
}

}  // namespace alphapo::inline bot
