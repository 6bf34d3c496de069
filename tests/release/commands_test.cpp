// tests/fixtures/v1/commands.json lists what the first release offered to scripts. It may only grow.

#include <sstream>

#include "alphapo/base/detail/file.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

nlohmann::json offered(const char* part) {
  return nlohmann::json::parse(read_file(source_path("tests/fixtures/v1/commands.json"), 1 << 20)).at(part);
}

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

TEST(Release, EveryOptionIsStillThere) {
  const nlohmann::json commands = offered("options");
  for (const auto& [command, options] : commands.items()) {
    const std::string help = shell("alphapo " + command + " --help").out;
    for (const std::string& option : words_of(options)) EXPECT_CONTAINS(help, "\n  --" + option + " ");
  }
}

TEST(ExhaustiveRelease, EveryJsonKeyIsStillThere) {
  const Scratch scratch;
  const nlohmann::json lines = offered("keys");
  for (const auto& [line, keys] : lines.items()) {
    const nlohmann::json result =
        json_of(replace_all(replace_all(line, "$FIXTURES", source_path("tests/fixtures")), "$OUT", scratch.path("")));
    for (const std::string& key : words_of(keys))
      EXPECT_TRUE(result.contains(nlohmann::json::json_pointer("/" + key))) << line << " lacks " << key;
  }
}

}  // namespace
}  // namespace alphapo::test
