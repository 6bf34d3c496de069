#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "alphapo/base/error.h"

namespace alphapo::app {

/// The command line itself is wrong: exit status 2.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// What the value of an option, or an operand, names. The files are checked against each other before a command runs.
enum class Role { plain, input, output, bot };

struct Option {
  std::string name;
  std::string value;  ///< what the help calls its value; empty for a flag
  std::string help;
  std::string fallback;
  bool repeats = false;
  Role role = Role::plain;
  /// Of an output: its usual extension. Another one gets a note.
  std::string extension;
  /// Of an output that is a folder: the names of the files that go into it.
  std::vector<std::string> files_inside;
};

inline Option input_option(std::string name, std::string help) {
  return {.name = std::move(name), .value = "FILE", .help = std::move(help), .role = Role::input};
}

/// `extension` is empty for an output that checks its own name, or that has no usual one.
inline Option output_option(std::string name, const std::string& extension, std::string help) {
  return {.name = std::move(name),
          .value = "FILE" + extension,
          .help = std::move(help),
          .role = Role::output,
          .extension = extension};
}

inline Option bot_option(std::string name, std::string help, std::string fallback = "") {
  return {.name = std::move(name),
          .value = "BOT",
          .help = std::move(help),
          .fallback = std::move(fallback),
          .role = Role::bot};
}

/// A file that a command line names.
struct NamedFile {
  std::string source;  ///< such as "--csv"
  std::string path;
  bool written = false;
};

struct Host;
/// The host of the programs `alphapo`, `alphapo-train` and `alphapo-learn`.
const Host& terminal_host();

/// A parsed command line. Each getter throws a `UsageError` if the value is missing or not of its kind.
class Arguments {
 public:
  /// `words` follow the command's name. The host must outlive it.
  Arguments(const std::vector<Option>& options, std::span<const std::string> words, const Host& host = terminal_host());

  const Host& host() const { return *host_; }

  /// Whether the user gave the option.
  bool has(const std::string& name) const { return given_.contains(name); }
  /// The given value, or else the option's fallback.
  const std::string& text(const std::string& name) const;
  std::vector<std::string> texts(const std::string& name) const;
  std::int64_t integer(const std::string& name, std::int64_t low, std::int64_t high) const;
  double number(const std::string& name, double low, double high) const;
  std::vector<double> numbers(const std::string& name, double low, double high) const;

  const std::vector<std::string>& operands() const { return operands_; }
  const std::vector<std::string>& words() const { return words_; }

  /// As if the user had given this value.
  void give(const std::string& name, const std::string& value) { given_[name] = {value}; }

  /// Throws if both options were given.
  void exclude(const std::string& first, const std::string& second) const;

 private:
  const Host* host_;
  std::map<std::string, std::vector<std::string>> given_;
  std::map<std::string, std::string> fallbacks_;
  std::vector<std::string> operands_;
  std::vector<std::string> words_;
};

inline constexpr std::size_t any_number = SIZE_MAX;

struct Command {
  std::string name;
  std::string summary;
  std::string operands;  ///< as the help shows them
  std::size_t min_operands = 0;
  std::size_t max_operands = 0;
  Role operand_role = Role::plain;
  std::size_t operands_in_role = any_number;  ///< how many operands, from the first, have that role
  std::string details;
  std::vector<Option> options;
  std::string example;
  std::function<void(const Arguments&)> run;
  /// Files that it reads or writes without an option of their own.
  std::function<std::vector<NamedFile>(const Arguments&)> further_files;
  bool hands_over = false;  ///< `run` starts another program, which checks the files
};

}  // namespace alphapo::app
