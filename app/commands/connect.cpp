
#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/acpc_client.h"
#include "alphapo/eval/play_hands.h"

namespace alphapo::app {
namespace {

/// A whole number stays one. Split pots at a ring dealer leave fractions.
Json chips_json(double chips) { return chips == std::floor(chips) ? Json(std::llround(chips)) : Json(chips); }

void run_connect_command(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  const std::int64_t port = parse_integer(operands[2]).value_or(0);
  if (port < 1 || port > 65535)
    throw UsageError(fmt::format("a port is a number from 1 to 65535, not {}", in_quotes(operands[2])));
  const BotContext context = context_of(arguments);
  const Player player = all_bots(arguments).player(operands[0], context);
  const DealerSettings settings{operands[1], static_cast<int>(port), context.rules, seed_of(arguments)};

  const DealerResult result = play_at_dealer(player, settings, interruptible_execution_of(arguments));

  if (result.hands > 0 || !result.failure) {
    Document document;
    document.paragraph(fmt::format("{} hands, {:+} chips: {} mbb a hand.", with_commas(result.hands), result.chips,
                                   with_interval(result.mbb, 1)));
    Output(arguments).finish(document, {{"hands", result.hands},
                                        {"chips", chips_json(result.chips)},
                                        {"mbb_per_hand", result.mbb.mean},
                                        {"ci95", result.mbb.ci95}});
  }
  throw_if_ended_early(result);
}

}  // namespace

Command connect_command() {
  return {.name = "connect",
          .summary = "play a bot at someone else's ACPC dealer",
          .operands = "BOT HOST PORT",
          .min_operands = 3,
          .max_operands = 3,
          .operand_role = Role::bot,
          .operands_in_role = 1,
          .options = table_options() + playing_options("limit"),
          .example = "alphapo 127.0.0.1 18791",
          .run = run_connect_command};
}

}  // namespace alphapo::app
