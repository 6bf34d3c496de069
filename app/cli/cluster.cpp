#include "alphapo/app/cli/cluster.h"

#include <cstdlib>
#include <exception>

#include <dlfcn.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// Open MPI gives the number of processes in the first of these, and MPICH and its relatives in the second. PMIx, which
/// Slurm's srun may use, gives only the rank.
bool started_as_one_of_many() {
  for (const char* const name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const char* const value = std::getenv(name)) return parse_integer(value) > 1;
  }
  const char* const tasks = std::getenv("SLURM_STEP_NUM_TASKS");
  return std::getenv("PMIX_RANK") != nullptr && (tasks == nullptr || parse_integer(tasks) > 1);
}

template <typename Function>
Function* find(void* module, const char* name) {
  void* const address = dlsym(module, name);
  if (address == nullptr) fail("the MPI module lacks {}", name);
  return reinterpret_cast<Function*>(address);
}

}  // namespace

ClusterMembership::ClusterMembership(const Host& host) {
  if (!host.owns_process || !started_as_one_of_many()) return;
  void* const module =
      dlopen((host.program_folder / ALPHAPO_MPI_MODULE).lexically_normal().c_str(), RTLD_NOW | RTLD_GLOBAL);
  if (module == nullptr)
    fail("running under mpirun needs the MPI module ({}). Install MPI (libopenmpi-dev on Debian) and build again.",
         dlerror());
  find<void(int*, int*)>(module, "alphapo_mpi_join")(&cluster_.rank, &cluster_.size);
  cluster_.sum = [add_up = find<void(std::int64_t*, int)>(module, "alphapo_mpi_add_up")](
                     std::span<std::int64_t> values) { add_up(values.data(), static_cast<int>(values.size())); };
  leave_ = find<void()>(module, "alphapo_mpi_leave");
}

ClusterMembership::~ClusterMembership() {
  if (leave_ != nullptr && std::uncaught_exceptions() == 0) leave_();
}

}  // namespace alphapo::app
