#pragma once

#include <string_view>

#include "alphapo/base/metadata.h"

namespace alphapo::inline model {

/// The function that a classifier's hidden units apply to their sums.
struct Activation {
  enum Kind { sigmoid, tanh, relu, leaky_relu, elu, gelu, silu, softplus, identity };

  /// The entry of the metadata that names it.
  static constexpr const char* key = "activation";

  /// The sigmoid if `metadata` names none. Throws if it names one that is not known.
  static Activation named_in(const Metadata& metadata);

  std::string_view name() const;

  Kind kind = sigmoid;
  float negative_slope = 0.01F;  ///< of `leaky_relu`; the default is PyTorch's
};

}  // namespace alphapo::inline model
