#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/hand_table.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::app {
namespace {

void run_table_command(const Arguments& arguments) {
  const std::string& path = arguments.text("out");
  const Execution execution = interruptible_execution_of(arguments);
  std::int64_t rows = starting_hand_count;
  if (arguments.has("preflop")) {
    if (file_extension(path) != ".csv") throw UsageError("--preflop writes CSV, so the name must end in .csv");
    write_file(path, preflop_table(execution));
  } else {
    rows = write_hand_table(path, execution);
  }
  Document document;
  document.paragraph(fmt::format("Wrote {} rows to {}.", with_commas(rows), path));
  Output(arguments).finish(document, {{"rows", rows}});
}

}  // namespace

Command table_command() {
  return {.name = "table",
          .summary = "write all 2,598,960 hands with their prime keys and ranks",
          .options = {output_option("out", "", "a name that ends in .sqlite or .csv"),
                      {"preflop", "", "write the wins of each starting hand against each other one instead"},
                      threads_option(),
                      json_option()},
          .example = "--out hands.sqlite",
          .run = run_table_command};
}

}  // namespace alphapo::app
