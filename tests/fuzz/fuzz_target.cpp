// A libFuzzer target for the reader that ALPHAPO_READER names. scripts/fuzz runs it.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>

#include <unistd.h>

#include "readers.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using alphapo::test::Reader;
  static const Reader& reader = *std::ranges::find(alphapo::test::all_readers(), ALPHAPO_READER, &Reader::name);
  static const std::string path = std::filesystem::temp_directory_path() / ("alphapo-fuzz-" + std::to_string(getpid()));
  feed(reader, path, {reinterpret_cast<const char*>(data), size});
  return 0;
}
