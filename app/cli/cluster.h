#pragma once

#include "alphapo/app/cli/host.h"

namespace alphapo::app {

/// Joins the other processes if mpirun started this one, and otherwise stands alone.
/// A process that fails never leaves in good order, which makes mpirun end the others instead of letting them wait.
class ClusterMembership {
 public:
  explicit ClusterMembership(const Host& host);
  ClusterMembership(const ClusterMembership&) = delete;
  ClusterMembership& operator=(const ClusterMembership&) = delete;
  ~ClusterMembership();

  const Cluster& cluster() const { return cluster_; }

 private:
  Cluster cluster_;
  void (*leave_)() = nullptr;
};

}  // namespace alphapo::app
