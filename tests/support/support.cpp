#include "alphapo/tests/support/support.h"

#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>
#include <sys/wait.h>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/file.h"

namespace alphapo::test {
namespace {

namespace fs = std::filesystem;

std::string setting(const char* name) {
  const char* const value = std::getenv(name);
  if (value == nullptr) fail("{} is not set; run the tests through CTest", name);
  return value;
}

}  // namespace

Scratch::Scratch() : folder_((fs::temp_directory_path() / "alphapo-test-XXXXXX").string()) {
  if (mkdtemp(folder_.data()) == nullptr) fail("cannot make {}", folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
  write_file(path(name), bytes);
  return path(name);
}

std::string Scratch::read(const std::string& name) const { return read_file(path(name), 1 << 30); }

int Scratch::file_count() const { return static_cast<int>(std::distance(fs::directory_iterator(folder_), {})); }

std::string source_path(const std::string& name) { return setting("ALPHAPO_SOURCE") + "/" + name; }

std::string reference_path(const std::string& name) {
  const std::string path = setting("ALPHAPO_REFERENCE") + "/" + name;
  return fs::exists(path) ? path : "";
}

testing::AssertionResult contains(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << part << "\" is not in \"" << text.substr(0, 2000) << "\"";
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

Outcome shell(const std::string& line) {
  const Scratch scratch;
  const std::string script = scratch.write(
      "line", fmt::format("PATH='{}':$PATH\n{}\n", fs::path(setting("ALPHAPO_PROGRAM")).parent_path().string(), line));
  const int status = std::system(
      fmt::format("bash '{}' </dev/null >'{}' 2>'{}'", script, scratch.path("out"), scratch.path("err")).c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, scratch.read("out"), scratch.read("err")};
}

}  // namespace alphapo::test
