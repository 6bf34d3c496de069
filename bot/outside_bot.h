#pragma once

#include <atomic>

#include "alphapo/bot/registry.h"

namespace alphapo {

/// `exec:PATH`: a program that plays over the ACPC protocol, with us as its dealer. It has `timeout` seconds to
/// connect, and as long for each answer. Raising `stop` ends any such wait.
/// It is not among the built-in bots, so that a registry runs programs only if you add this to it.
BotEntry outside_bot_entry(double timeout, const std::atomic<bool>* stop = nullptr);

}  // namespace alphapo
