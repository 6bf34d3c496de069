#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/policy_listing.h"

namespace alphapo::app {
namespace {

/// Where raises have sizes, each further one multiplies the lines of betting by up to six.
constexpr int usual_most_raises = 4;
constexpr int longest_raising_war = 1000;

/// Such as "r250=0.25 r300=0.5", with the chance of each.
std::string sizes_text(const PolicyRow& row) {
  std::vector<std::string> sizes;
  for (const RaiseSize& size : row.sizes)
    sizes.push_back(fmt::format("r{}={:.7g}", size.to, size.share * row.mix.raise));
  return join(sizes, " ");
}

std::string line_of(const PolicyRow& row, bool with_sizes) {
  std::vector<std::string> cells{std::to_string(row.betting.to_act()),
                                 row.cards,
                                 to_string(row.board.cards()),
                                 std::string(row.betting.history()),
                                 csv_number(row.mix.fold),
                                 csv_number(row.mix.call),
                                 csv_number(row.mix.raise)};
  if (with_sizes) cells.push_back(sizes_text(row));
  return csv_line(cells);
}

void run_export_command(const Arguments& arguments) {
  const std::string& out = arguments.text("out");
  const BotContext context = context_of(arguments);
  const Player player = all_bots(arguments).player(arguments.operands()[0], context);
  const bool with_sizes = context.rules.structure != Structure::limit;
  ListingSettings settings{context.rules};
  if (with_sizes) settings.most_raises = usual_most_raises;
  if (arguments.has("max-raises")) settings.most_raises = arguments.integer("max-raises", 0, longest_raising_war);

  AtomicFile file(out);
  file.write(fmt::format("seat,cards,board,betting,fold,call,raise{}\n", with_sizes ? ",raise_sizes" : ""));
  const auto on_row = [&](const PolicyRow& row) { file.write(line_of(row, with_sizes)); };
  const Listing listing = list_policy(player, settings, on_row, execution_of(arguments));
  file.commit();

  Document document;
  document.paragraph(fmt::format("Wrote {} rows to {}: how {} plays {}{}, after {} lines of betting.",
                                 with_commas(listing.rows), out, player.name, context.rules.name,
                                 context.rules.is_holdem() ? " before the flop" : "", with_commas(listing.lines)));
  if (listing.cut) {
    document.paragraph(fmt::format("Decisions after more than {} raises on a street are left out; see --max-raises.",
                                   settings.most_raises.value()));
  }
  Output(arguments).finish(document, {{"rows", listing.rows}, {"lines", listing.lines}, {"cut", listing.cut}});
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .summary = "write a bot's fixed policy as CSV",
      .operands = "BOT",
      .min_operands = 1,
      .max_operands = 1,
      .operand_role = Role::bot,
      .details = "It lists hold'em before the flop, and any other game whole.",
      .options = std::vector<Option>{output_option("out", ".csv", "where to write it"),
                                     game_option("limit"),
                                     {"max-raises", "N",
                                      fmt::format("list up to this many raises a street (default: {}; in limit, all)",
                                                  usual_most_raises)}} +
                 table_options() + std::vector{model_option(), threads_option(), json_option()},
      .example = "equilibrium --game leduc --out leduc.csv",
      .run = run_export_command};
}

}  // namespace alphapo::app
