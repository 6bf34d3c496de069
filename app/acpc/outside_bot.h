#pragma once

#include "alphapo/bot/registry.h"

namespace alphapo::app {

/// `exec:PATH`: a program that plays over the ACPC protocol, with us as its dealer. It has `timeout` seconds to
/// connect, and as long for each answer. Raising `stop` ends any such wait.
BotEntry outside_bot_entry(double timeout, const std::atomic<bool>* stop = nullptr);

}  // namespace alphapo::app
