#include "alphapo/train/bayes_tables.h"

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

void run_bayes_tables_command(const Arguments& arguments) {
  const std::string& out = arguments.text("out");
  const std::int64_t deals = arguments.integer("deals", 1, max_bayes_deals);
  write_bayes_tables(out, deals, seed_of(arguments), execution_of(arguments));
  Document document;
  document.paragraph(fmt::format("Counted {} deals. Play with them as bayes:tables={}", with_commas(deals), out));
  Output(arguments).finish(document, {{"deals", deals}});
}

}  // namespace

Command bayes_tables_command() {
  return {.name = "bayes-tables",
          .summary = "regenerate the card tables of the bayes bot",
          .options = {output_option("out", ".safetensors", "where to write them"),
                      {"deals", "N", "hands to deal", "20000000"},
                      seed_option(),
                      threads_option(),
                      json_option()},
          .example = "--deals 1000000 --out tables.safetensors",
          .run = run_bayes_tables_command};
}

}  // namespace alphapo::app
