#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_story.h"
#include "alphapo/app/sitting/keyboard.h"
#include "alphapo/app/sitting/sitting.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/hand_description.h"

namespace alphapo::app {
namespace {

std::string painted(const CardList& cards) {
  static constexpr std::array<std::string_view, suit_count> symbols{"♣", "♦", "♥", "♠"},
      styles{"1;32", "1;34", "1;31", "1"};
  std::string text;
  for (const Card card : cards.cards())
    text += " " + styled(rank_letters[card.rank()] + std::string(symbols[card.suit()]), styles[card.suit()]);
  return text;
}

/// Tells each hand as it happens.
class Narrator {
 public:
  explicit Narrator(const Sitting& sitting) : sitting_(sitting) {}

  std::string news() {
    const SeatedHand& hand = sitting_.hand();
    const HandRecord record = hand.visible();
    SeatNames names = sitting_.names(hand);
    for (std::string& name : names) name = printable(name);
    std::string text;
    if (std::exchange(number_, record.number) != record.number) {
      text = fmt::format("\n{}  You hold{}\n", styled(fmt::format("Hand {}", record.number + 1), "1"),
                         painted(record.deal.holes[hand.seat]));
      told_ = 0;
    }
    std::size_t seen = 0;
    for_each_action(record.betting, [&](const Betting& state, Action action) {
      if (seen++ < told_) return;
      text += fmt::format("  {}: {}\n", names[state.to_act()], action_label(state, action));
      if (const int street = state.after(action).street(); street != state.street()) {
        text += fmt::format("{:6}{}\n", street_name(street),
                            painted(record.deal.board.first(sitting_.rules().board_size(street))));
      }
    });
    told_ = seen;
    if (!record.betting.finished()) return text;
    for (int seat = 0; seat < seat_count && record.betting.showdown(); ++seat) {
      const CardList& hole = record.deal.holes[seat];
      text += fmt::format("  {}:{}  {}\n", names[seat], painted(hole),
                          describe(evaluate(hole.set() | record.deal.board.set())));
    }
    return text + fmt::format("{:+} for you; {:+} in all\n", record.payoffs[hand.seat], sitting_.winnings().sum);
  }

 private:
  const Sitting& sitting_;
  std::int64_t number_ = -1;
  std::size_t told_ = 0;
};

std::string prompt(const Betting& betting) {
  std::string text = fmt::format("Pot {}:", betting.pot());
  for (const Action action : all_actions) {
    if (betting.is_legal(action))
      text += fmt::format("  [{}] {}", action_name(action)[0], action_label(betting, action));
  }
  return styled(text + "  [h] hint  [q] quit", "2") + "\n";
}

std::string hint_text(const Hint& hint) {
  return fmt::format(
      "Equity against a random hand {}, pot odds {}. equilibrium would fold {}, check or call {}, and raise {}.\n",
      percent(hint.equity, 0), percent(hint.break_even, 0), percent(hint.equilibrium.fold, 0),
      percent(hint.equilibrium.call, 0), percent(hint.equilibrium.raise, 0));
}

void run(const Arguments& arguments) {
  const BotContext context = context_of(arguments);
  Sitting sitting(context.rules, all_bots(arguments).player(arguments.operands()[0], context),
                  arguments.has("seed") ? seed_of(arguments) : secret_seed());
  const auto say = [&](const std::string& text) {
    arguments.has("json") ? static_cast<void>(std::fputs(text.c_str(), stderr)) : print(text);
  };
  Narrator narrator(sitting);
  for (Keyboard keyboard;;) {
    say(narrator.news());
    const Betting& betting = sitting.hand().record.betting;
    if (betting.finished() && sitting.hands().size() == Sitting::max_hands) break;
    if (betting.finished()) {
      sitting.deal();
      continue;
    }
    say(prompt(betting));
    const char key = keyboard.next();
    if (key == 'q') break;
    try {
      key == 'h' ? say(hint_text(sitting.hint())) : sitting.act(parse_action(key));
    } catch (const BotFailure&) {
      throw;
    } catch (const Error& error) {
      say(fmt::format("No: {}.\n", error.what()));
    }
  }
  sitting.leave();

  const Moments& chips = sitting.winnings();
  const Estimate mbb = chips.estimate().scaled(context.rules.mbb_per_chip());
  say(fmt::format("\nYou played {} hands, and won {:+} chips: {} mbb a hand.\n", chips.count, chips.sum,
                  with_interval(mbb, 0)));
  if (arguments.has("json"))
    print(to_text({{"hands", std::llround(chips.count)},
                   {"chips", std::llround(chips.sum)},
                   {"mbb_per_hand", mbb.mean},
                   {"ci95", mbb.ci95}}) +
          "\n");
}

}  // namespace

Command play_command() {
  return {.name = "play",
          .summary = "play a bot in the terminal",
          .operands = "BOT",
          .min_operands = 1,
          .max_operands = 1,
          .operand_role = Role::bot,
          .details =
              "One key acts: f folds, c checks or calls, r bets or raises, h hints and q quits. Keys may be piped in.",
          .options = {game_option("limit"),
                      {"seed", "N", "repeat the same cards (default: new ones each time)"},
                      timeout_option(),
                      model_option(),
                      threads_option(),
                      json_option()},
          .example = "equilibrium",
          .run = run};
}

}  // namespace alphapo::app
