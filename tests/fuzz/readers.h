#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace alphapo::test {

/// One of our parsers, or a loader of stored files. On any bytes it must either succeed or throw an `Error`.
struct Reader {
  std::string name;
  std::string sample;  ///< a file of tests/fixtures that it accepts
  std::function<void(const std::string& path, std::string_view bytes)> read;
};

const std::vector<Reader>& all_readers();

/// Writes `bytes` to `path` and reads them. Returns the message if they were refused, and otherwise nothing.
std::string feed(const Reader& reader, const std::string& path, std::string_view bytes);

}  // namespace alphapo::test
