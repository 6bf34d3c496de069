#pragma once

#include <atomic>

#include "alphapo/bot/registry.h"

namespace alphapo {

/// `exec:PATH`: a program that plays over the ACPC protocol, with us as its dealer. It has `timeout` seconds to
/// connect, and as long for each answer. Raising `stop` ends any such wait.
/// It is not among the built-in bots, so that a registry runs programs only if you add this to it.
BotEntry outside_bot_entry(double timeout, const std::atomic<bool>* stop = nullptr);

/// `run:COMMAND`: the same for a program with arguments. The command is split into words as a shell would split it, but
/// no shell runs it, so nothing is expanded. The program is looked for on the PATH.
BotEntry outside_command_entry(double timeout, const std::atomic<bool>* stop = nullptr);

}  // namespace alphapo
