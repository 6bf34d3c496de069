#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/train/torch/policy/learn.h"

namespace alphapo::app {

Json learning_json(const Learned& learned, const Rules& rules);
Document describe_learning(const Learned& learned, const LearnSettings& settings);

}  // namespace alphapo::app
