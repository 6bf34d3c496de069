#pragma once

#include <functional>
#include <vector>

#include "alphapo/bot/registry.h"
#include "alphapo/python/bindings/bindings.h"

namespace alphapo::python {

/// Called with the GIL, while a bot's exception is being handled. The bot then fails as any other would.
using OnException = std::function<void(const py::error_already_set&)>;

/// An entry for each of a list of `alphapo._seating.Entry`. They may be used and destroyed without the GIL.
std::vector<BotEntry> python_entries(const py::list& entries, const OnException& on_exception);

}  // namespace alphapo::python
