#include "alphapo/app/cli/named_files.h"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

using Files = std::vector<NamedFile>;

void add_bot_files(Files& files, const std::string& description, const Arguments& arguments) {
  const BotRegistry registry = all_bots(arguments);
  const std::string source = "the bot " + in_quotes(description);
  const std::vector<std::string> written = registry.files(description, FileUse::written);
  for (const std::string& path : written) files.push_back({source, path, true});
  for (const std::string& path : registry.files(description, FileUse::read)) {
    // With load=x,save=x a bot brings its own file up to date.
    const auto is_it = [&](const std::string& output) { return same_file(output, path); };
    if (std::ranges::none_of(written, is_it)) files.push_back({source, path});
  }
}

void add_folder_files(Files& files, const Option& option, const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) fail("cannot make the folder {}: {}", folder, error.message());
  for (const std::string& name : option.files_inside) files.push_back({"--" + option.name, folder + "/" + name, true});
}

void note_extension(const Arguments& arguments, const Option& option, const std::string& path) {
  const std::string extension = file_extension(path);
  if (option.extension.empty() || extension.empty() || extension == option.extension) return;
  warn(arguments, fmt::format("note: --{} writes the format of a {} file, although the name {} ends in {}", option.name,
                              option.extension, path, extension));
}

Files files_of(const Command& command, const Arguments& arguments) {
  Files files = command.further_files ? command.further_files(arguments) : Files();
  const auto add = [&](Role role, const std::string& source, const std::string& value) {
    if (role == Role::bot) add_bot_files(files, value, arguments);
    if (role == Role::input || role == Role::output) files.push_back({source, value, role == Role::output});
  };
  for (std::size_t i = 0; i < std::min(arguments.operands().size(), command.operands_in_role); ++i)
    add(command.operand_role, command.operands, arguments.operands()[i]);
  for (const Option& option : command.options) {
    for (const std::string& value : arguments.texts(option.name)) {
      add(option.role, "--" + option.name, value);
      note_extension(arguments, option, value);
      if (!option.files_inside.empty()) add_folder_files(files, option, value);
    }
  }
  return files;
}

void require_apart(const NamedFile& first, const NamedFile& second) {
  if (first.path == standard_stream || second.path == standard_stream) {
    if (first.path == second.path && !first.written && !second.written)
      throw UsageError(fmt::format("{} and {} cannot both read standard input", first.source, second.source));
    return;
  }
  if (!first.written && !second.written) return;
  // An input that does not exist is no file at all, but a built-in name such as `--profile tuned`, or an error to come.
  const auto absent_input = [](const NamedFile& file) {
    std::error_code ignored;
    return !file.written && !std::filesystem::exists(file.path, ignored);
  };
  if (absent_input(first) || absent_input(second) || !same_file(first.path, second.path)) return;
  throw UsageError(fmt::format("{} and {} name the same file, {}, which would be overwritten", first.source,
                               second.source, first.path));
}

}  // namespace

CheckedFiles::CheckedFiles(const Command& command, const Arguments& arguments) {
  if (command.hands_over) return;
  const Files files = files_of(command, arguments);
  for (std::size_t i = 0; i < files.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) require_apart(files[j], files[i]);
  }
  for (const NamedFile& file : files) {
    if (!file.written) continue;
    if (is_written_directly(file.path)) {
      pipes_.emplace_back(file.path);
    } else {
      check_writable(file.path);
    }
  }
}

}  // namespace alphapo::app
