#pragma once

#include "alphapo/base/random.h"
#include "alphapo/model/classifier.h"

namespace alphapo::test {

/// The built-in network with noise on every weight: often right, often wrong, and sensitive to the order of the cards.
inline Classifier weak_network(double noise = 0.3) {
  Rng rng(5);
  std::vector<float> parameters = Classifier::builtin().parameters();
  for (float& value : parameters) value += static_cast<float>(noise * rng.normal());
  return Classifier(parameters);
}

}  // namespace alphapo::test
