#pragma once

#include "alphapo/base/execution.h"
#include "alphapo/model/classifier.h"

namespace alphapo {

/// How far the logit of `truth` is above the highest of the others.
float margin(const ByClass<float>& logits, HandClass truth);

/// The least margin on all hands. It is negative if any hand is misjudged.
double smallest_margin(const Classifier& classifier, const Execution& execution = {});

}  // namespace alphapo
