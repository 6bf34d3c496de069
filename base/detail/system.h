#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

/// All that AlphaPo asks of the system beyond POSIX. `system/linux.cpp` has the answers, and a port to another system
/// writes that one file again.
namespace alphapo::inline base {

/// The folder that holds the running program, with links resolved; empty if the system does not tell.
std::string own_program_folder();

/// A path that leads to what one of our descriptors has open.
std::string path_of_descriptor(int descriptor);
std::vector<int> open_descriptors();

struct PipeEnds {
  int reading;
  int writing;
};

/// A pipe that the programs which we start do not inherit. If there is none, `errno` says why.
std::optional<PipeEnds> open_private_pipe();

/// Opens a file in `folder` that has no name, and so vanishes however the process ends. Returns as `open` does, with
/// `EOPNOTSUPP` where the file system has no such files.
int open_unnamed_file(const std::string& folder, mode_t mode);
/// Gives such a file a name that nothing else has. If it returns false, `errno` says why.
bool give_name(int descriptor, const std::string& path);

/// How many more bytes this process can get: the least that the machine, its container and its own limits leave.
double available_memory();

/// Asks for 2 MB pages behind this memory. The system is free to refuse.
void prefer_huge_pages(void* memory, std::size_t bytes);

}  // namespace alphapo::inline base
