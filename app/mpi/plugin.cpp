// A module of its own, loaded only under mpirun, so that the program neither needs MPI nor pays for it at start-up.

#include <cstdint>

#include <mpi.h>

extern "C" {

void alphapo_mpi_join(int* rank, int* size) {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, rank);
  MPI_Comm_size(MPI_COMM_WORLD, size);
}

void alphapo_mpi_add_up(std::int64_t* values, int count) {
  MPI_Allreduce(MPI_IN_PLACE, values, count, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD);
}

void alphapo_mpi_leave() { MPI_Finalize(); }
}
