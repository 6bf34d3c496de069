#include "alphapo/app/cli/program.h"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "alphapo/app/cli/named_files.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

std::string overview(const std::vector<Command>& commands) {
  std::string text = "AlphaPo, a poker-bot lab.\n\nUsage: alphapo COMMAND [OPTIONS]\n\n";
  for (const Command& command : commands) text += fmt::format("  {:14}{}\n", command.name, command.summary);
  return text +
         "\n'alphapo COMMAND --help' tells more, and 'alphapo --version' the version.\n\nExample:\n  alphapo decide "
         "--hole AhKh --board Qh7h2c\n";
}

std::string help(const Command& command) {
  std::string text = fmt::format("alphapo {}: {}\n\nUsage: alphapo {}{}{} [OPTIONS]\n\n", command.name, command.summary,
                                 command.name, command.operands.empty() ? "" : " ", command.operands);
  if (!command.details.empty()) text += command.details + "\n\n";
  for (const Option& option : command.options) {
    text += fmt::format("  {:26} {}{}\n", fmt::format("--{} {}", option.name, option.value), option.help,
                        option.fallback.empty() ? "" : fmt::format(" (default: {})", option.fallback));
  }
  return text + fmt::format("\nExample:\n  alphapo {} {}\n", command.name, command.example);
}

void run_or_help(const Command& command, std::span<const std::string> words, const Host& host) {
  if (std::ranges::count(words, "--help") + std::ranges::count(words, "-h") > 0) return print(help(command));
  try {
    run_command(command, words, host);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}\nTry 'alphapo {} --help'.", error.what(), command.name));
  }
}

void dispatch(const std::vector<Command>& commands, std::vector<std::string>& words, const Host& host) {
  if (words.empty()) throw UsageError("a command is required\n\n" + overview(commands));
  if (words[0] == "--version") return print("alphapo " ALPHAPO_VERSION "\n");
  if (words[0] == "help" || words[0] == "--help" || words[0] == "-h") {
    if (words.size() == 1) return print(overview(commands));
    words = {words[1], "--help"};
  }
  const auto command = std::ranges::find(commands, words[0], &Command::name);
  if (command == commands.end()) {
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    throw UsageError(unknown_name("command", words[0], names));
  }
  run_or_help(*command, std::span(words).subspan(1), host);
}

}  // namespace

void run_command(const Command& command, std::span<const std::string> words, const Host& host) {
  const Arguments arguments(command.options, words, host);
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() < command.min_operands)
    throw UsageError(fmt::format("{} needs {}", command.name, command.operands));
  if (operands.size() > command.max_operands) {
    throw UsageError(fmt::format("unexpected argument {}; quote a value that has spaces",
                                 in_quotes(operands[command.max_operands])));
  }
  const CheckedFiles files(command, arguments);
  command.run(arguments);
}

int run_program(const std::vector<Command>& commands, std::vector<std::string> words, const Host& host) {
  // A closed pipe or a file-size limit then fails a write, which gets a message, instead of killing the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    dispatch(commands, words, host);
    return some_output_failed() ? 1 : 0;
  } catch (const UsageError& error) {
    warn(error.what());
    return 2;
  } catch (const std::bad_alloc&) {
    warn("out of memory");
  } catch (const std::exception& error) {
    warn(error.what());
  }
  return 1;
}

}  // namespace alphapo::app
