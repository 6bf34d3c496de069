#include "alphapo/app/commands/commands.h"

#include <algorithm>
#include <map>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/program.h"
#include "alphapo/app/report/document.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/standard_output.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/python/bindings/call.h"
#include "alphapo/python/bindings/findings.h"
#include "alphapo/python/bindings/hand.h"
#include "alphapo/python/bindings/nesting.h"
#include "alphapo/python/bindings/python_bot.h"

namespace alphapo::python {
namespace {

using Words = std::vector<std::string>;

/// Threads that call Python bots would spend their time handing over the GIL.
int usual_threads(bool has_python_bots) { return has_python_bots ? 1 : 0; }

const app::Command& command_named(const std::string& name) {
  static const std::vector<app::Command> commands = app::all_commands();
  const auto found = std::ranges::find(commands, name, &app::Command::name);
  if (found == commands.end()) fail("there is no command {}", name);
  return *found;
}

/// Each with whether it is a flag.
std::map<std::string, bool> options_of(const std::string& command) {
  std::map<std::string, bool> options;
  for (const app::Option& option : command_named(command).options) options[option.name] = option.value.empty();
  return options;
}

/// The exception that `work` raises in Python, or None.
py::object exception_from(const std::function<void()>& work) {
  try {
    work();
    return py::none();
  } catch (const py::error_already_set& error) {
    if (error.trace()) PyException_SetTraceback(error.value().ptr(), error.trace().ptr());
    return error.value();
  }
}

/// Returns the `Findings`; why the command failed, or nothing; the
/// exception that ended it, or None; and with `keeps_hands`, the hands of a match.
py::tuple run_command(const std::string& name, const Words& words, const NamedRanges& ranges,
                      const NamedVerdicts& models, const py::list& entries, bool has_python_bots, bool keeps_hands) {
  Findings findings;
  std::string failure;
  std::vector<NamedHand> hands;
  Call call;
  app::Host host = call.host(usual_threads(has_python_bots));
  add_ranges(host, ranges);
  add_models(host, models);
  host.bots = python_entries(entries, [&](const py::error_already_set&) { call.keep_exception(); });
  host.execution.on_output_failure = [&](std::string_view cause) { failure = cause; };
  host.on_result = [&](const app::Document& document, const app::Json& figures) { findings = {document, figures}; };
  if (keeps_hands) {
    host.on_hand = [&](const PlayedHand& hand, std::span<const std::string> names) {
      hands.push_back({hand, {names.begin(), names.end()}});
    };
  }
  const auto work = [&] {
    try {
      app::run_command(command_named(name), words, host);
    } catch (const Error& error) {
      failure = error.what();
    }
  };
  const py::object exception = exception_from([&] { has_python_bots ? call.run_here(work) : call.run_aside(work); });
  return py::make_tuple(findings.to_python(), text_of(printable_lines(failure)), exception, std::move(hands));
}

/// The whole command line. Returns the exit status.
int run_program(const Words& words, const py::list& entries, bool has_python_bots, const std::string& program_folder,
                const py::function& on_exception) {
  app::Host host = app::terminal_host();
  host.execution.threads = usual_threads(has_python_bots);
  host.program_folder = program_folder;
  if (has_python_bots) reserve_standard_output();  // so that what they print cannot spoil the JSON
  host.bots = python_entries(entries, [&](const py::error_already_set& error) {
    on_exception(error.value(), error.trace() ? error.trace() : py::none());
  });
  const py::gil_scoped_release unlocked;
  return app::run_program(app::all_commands(), words, host);
}

}  // namespace

void bind_commands(py::module_& module) {
  std::vector<std::string> names{"exec", "run"};
  const BotRegistry built_in = BotRegistry::builtin();
  for (const BotEntry& entry : built_in.entries()) names.push_back(entry.name);
  module.attr("bot_names") = names;
  module.def("nesting_depth", Nesting::depth);
  module.def("options_of", options_of);
  module.def("run_command", run_command);
  module.def("run_program", run_program);
}

}  // namespace alphapo::python
