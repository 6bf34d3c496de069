#pragma once

#include <ATen/Context.h>

namespace alphapo::torch_network {

/// Confident outputs make subnormal gradients, which some processors handle a hundred times more slowly.
struct FlushSubnormals {
  FlushSubnormals() { at::globalContext().setFlushDenormal(true); }
  ~FlushSubnormals() { at::globalContext().setFlushDenormal(false); }
};

}  // namespace alphapo::torch_network
