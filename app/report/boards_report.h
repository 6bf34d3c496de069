#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/solver/spot_boards.h"

/// One spot on many boards. There must be some results, and there may be fewer than `asked` for.
namespace alphapo::app {

Document describe_boards(const Spot& spot, const std::vector<BoardResult>& results, std::size_t asked);
Json boards_json(const Spot& spot, const std::vector<BoardResult>& results, std::size_t asked);
std::string boards_csv(const Spot& spot, const std::vector<BoardResult>& results);

}  // namespace alphapo::app
