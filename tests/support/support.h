#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "alphapo/poker/card.h"

namespace alphapo::test {

inline CardSet cards(std::string_view text) { return parse_card_set(text); }

/// A folder that goes away with the test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(const std::string& name) const { return folder_ + "/" + name; }
  /// Writes a file, and returns its path.
  std::string write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;
  int file_count() const;

 private:
  std::string folder_;
};

std::string source_path(const std::string& name);
/// A file of the reference folder; empty if it is not there.
std::string reference_path(const std::string& name);

testing::AssertionResult contains(const std::string& text, std::string_view part);
/// The message of the `Error` that `action` throws; empty if it throws none.
std::string error_of(const std::function<void()>& action);

std::string utf16(std::string_view ascii, bool big_endian = false);
std::string replace_all(std::string text, std::string_view from, std::string_view to);

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// Runs a shell line, in which `alphapo` is the program under test.
Outcome shell(const std::string& line);

}  // namespace alphapo::test

#define EXPECT_ERROR(statement, part) \
  EXPECT_TRUE(::alphapo::test::contains(::alphapo::test::error_of([&] { statement; }), part))
#define EXPECT_CONTAINS(text, part) EXPECT_TRUE(::alphapo::test::contains(text, part))
#define SKIP_WITHOUT(path) \
  if ((path).empty()) GTEST_SKIP() << "the reference folder is not here"
