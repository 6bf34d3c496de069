#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "alphapo/base/execution.h"

namespace alphapo::app {

/// The Python package sets this when it starts a program that trains. The result then goes to that file, in all its
/// forms, and the progress is shown although no terminal is there.
inline constexpr const char* result_file_variable = "ALPHAPO_RESULT_FILE";

/// Writes to stdout at once. Throws if that fails.
void print(std::string_view text);
/// Writes "alphapo: <message>" to stderr, with any control characters written out.
void warn(std::string_view message);

/// Says why an output could not be written, once for each cause. The command goes on, and ends with status 1.
void report_output_failure(std::string_view cause);
bool some_output_failed();

/// `text` in an SGR style such as "1" (bold), if stdout is a terminal and NO_COLOR is not set.
std::string styled(std::string_view text, std::string_view style);

/// Draws a bar with the time left on stderr, if that is a terminal. The next `print` or `warn` erases it.
void show_progress(const Progress& progress);

/// From now on, the first Ctrl-C, SIGTERM or hang-up raises the returned flag, and the second ends the program.
const std::atomic<bool>* catch_interrupts();
const std::atomic<bool>* interrupt_flag();
bool was_interrupted();

}  // namespace alphapo::app
