#include "alphapo/app/commands/spot_of_hand.h"

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"
#include "alphapo/eval/review.h"

namespace alphapo::app {
namespace {

int street_after_flop_of(const Arguments& arguments) {
  const std::string name = to_lower(arguments.text("street"));
  for (int street = 1; street < max_streets; ++street) {
    if (name == street_name(street)) return street;
  }
  throw UsageError("--street takes flop, turn or river, not " + in_quotes(name));
}

}  // namespace

std::vector<Option> spot_of_hand_options() {
  return {input_option("from", "take the spot from a hand of this history, as 'review --cost' does"),
          {"place", "N", "with --from, the Nth hand of the file", "1"},
          {"street", "STREET", "with --from: flop, turn or river"},
          bot_option("coach", "with --from, the bot whose ranges the players have", "neural")};
}

Spot spot_from_history(const Arguments& arguments) {
  const int street = street_after_flop_of(arguments);
  const std::int64_t place = arguments.integer("place", 1, max_count);
  std::optional<RecordedHand> found;
  read_recorded_hands(arguments.text("from"), [&](const RecordedHand& hand) {
    if (!found && hand.place == place) found = hand;
  });
  if (!found) fail("{} has no hand at place {} that can be read", arguments.text("from"), place);

  const Rules& rules = found->played.betting.rules();
  const Player player = all_bots(arguments).player(arguments.text("coach"), {rules});
  const std::unique_ptr<Bot> coach = player.make();
  Referee::admit(*coach, player.name, rules);
  return spot_of_hand(*found, street, *coach);
}

}  // namespace alphapo::app
