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
#include "alphapo/base/detail/string_escapes.h"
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
    const PlayedHand record = hand.visible();
    std::vector<std::string> names = hand.names;
    for (std::string& name : names) name = printable(name);
    std::string text;
    if (std::exchange(number_, record.number) != record.number) {
      text = fmt::format("\n{}  You hold{}\n", styled(fmt::format("Hand {}", record.number + 1), "1"),
                         painted(record.cards.holes[hand.seat]));
      told_ = 0;
    }
    std::size_t seen = 0;
    for_each_move(record.betting, [&](const Betting& state, Move move) {
      if (seen++ < told_) return;
      text += fmt::format("  {}: {}\n", names[state.to_act()], action_label(state, move));
      if (const int street = state.after(move).street(); street != state.street()) {
        text += fmt::format("{:6}{}\n", street_name(street),
                            painted(record.cards.board.first(sitting_.rules().board_size(street))));
      }
    });
    told_ = seen;
    if (!record.betting.finished()) return text;
    for (int seat = 0; seat < record.betting.seats() && record.betting.showdown(); ++seat) {
      if (!record.betting.is_in(seat)) continue;
      const CardList& hole = record.cards.holes[seat];
      text += fmt::format("  {}:{}  {}\n", names[seat], painted(hole),
                          describe(evaluate(hole.set() | record.cards.board.set())));
    }
    return text + fmt::format("{:+} for you; {:+} in all\n", record.payoffs[hand.seat], sitting_.winnings().sum);
  }

 private:
  const Sitting& sitting_;
  std::int64_t number_ = -1;
  std::size_t told_ = 0;
};

/// The raises that are on offer beside the least, in pot-limit and no-limit. The keys 1, 2 and 3 pick them.
std::vector<Move> larger_raises(const Betting& betting) {
  if (betting.rules().structure == Structure::limit || !betting.is_legal(Action::raise)) return {};
  return {{Action::raise, betting.raise_to_share_of_pot(0.5)},
          {Action::raise, betting.raise_to_share_of_pot(1)},
          {Action::raise, betting.legal().max_raise_to}};
}

Move move_for(char key, const Betting& betting) {
  const std::vector<Move> raises = larger_raises(betting);
  const int place = key - '1';
  return place >= 0 && place < std::ssize(raises) ? raises[place] : parse_action(key);
}

std::string prompt(const Betting& betting) {
  std::string text = fmt::format("Pot {}:", betting.pot());
  for (const Action action : all_actions) {
    if (betting.is_legal(action))
      text += fmt::format("  [{}] {}", action_name(action)[0], action_label(betting, action));
  }
  int key = 0;
  for (const Move raise : larger_raises(betting)) text += fmt::format("  [{}] {}", ++key, action_label(betting, raise));
  return styled(text + "  [h] hint  [q] quit", "2") + "\n";
}

std::string hint_text(const Hint& hint, const Betting& betting) {
  return fmt::format("Hint: {}. {}\n", action_label(betting, hint.move), hint.reason);
}

/// With `--json`, the game goes to stderr, so that stdout holds nothing but the result.
void say(const Arguments& arguments, const std::string& text) {
  if (arguments.has("json")) {
    std::fputs(text.c_str(), stderr);
  } else {
    print(text);
  }
}

/// A key that is no legal move gets a reason, and the game goes on.
void obey_key(const Arguments& arguments, Sitting& sitting, char key) {
  const Betting& betting = sitting.hand().record.betting;
  try {
    if (key == 'h') {
      say(arguments, hint_text(sitting.hint(), betting));
    } else {
      sitting.act(move_for(key, betting));
    }
  } catch (const BotFailure&) {
    throw;
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    say(arguments, fmt::format("No: {}.\n", error.what()));
  }
}

void play_until_quit(const Arguments& arguments, Sitting& sitting) {
  Narrator narrator(sitting);
  Keyboard keyboard(interruptible_execution_of(arguments).stop);
  while (true) {
    say(arguments, narrator.news());
    const Betting& betting = sitting.hand().record.betting;
    if (betting.finished()) {
      if (sitting.hands().size() == Sitting::max_hands) return;
      sitting.deal();
      continue;
    }
    say(arguments, prompt(betting));
    const char key = keyboard.next();
    if (key == 'q') return;
    obey_key(arguments, sitting, key);
  }
}

void show_winnings(const Arguments& arguments, const Sitting& sitting) {
  const Moments& chips = sitting.winnings();
  const Estimate mbb = chips.estimate().scaled(sitting.rules().mbb_per_chip());
  say(arguments, fmt::format("\nYou played {} hands, and won {:+} chips: {} mbb a hand.\n", chips.count, chips.sum,
                             with_interval(mbb, 0)));
  if (!arguments.has("json")) return;
  Json json;
  json["hands"] = std::llround(chips.count);
  json["chips"] = std::llround(chips.sum);
  json["mbb_per_hand"] = mbb.mean;
  json["ci95"] = mbb.ci95;
  print(with_string_escapes(to_text(json)) + "\n");
}

void run_play_command(const Arguments& arguments) {
  const BotContext context = context_of(arguments, static_cast<int>(arguments.operands().size()) + 1);
  const std::vector<Player> opponents = seated_players_of(arguments, context.rules.seats() - 1, context);
  Sitting sitting(context.rules, opponents, arguments.has("seed") ? seed_of(arguments) : secret_seed());

  try {
    play_until_quit(arguments, sitting);
  } catch (const Interrupted&) {
    say(arguments, "Interrupted, so this hand does not count.\n");
  }
  sitting.leave();

  show_winnings(arguments, sitting);
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = "play one to eight bots in the terminal",
      .operands = "BOT [BOT...]",
      .min_operands = 1,
      .max_operands = max_table_seats - 1,
      .operand_role = Role::bot,
      .details =
          "One key acts: f folds, c checks or calls, r bets or raises, h hints and q quits. Keys may be piped in.\n"
          "In no-limit and pot-limit, r is the least raise, and 1, 2 and 3 raise half the pot, the pot and the most.",
      .options =
          table_options() + std::vector<Option>{game_option("limit"),
                                                {"seed", "N", "repeat the same cards (default: new ones each time)"},
                                                timeout_option(),
                                                model_option(),
                                                threads_option(),
                                                json_option()},
      .example = "equilibrium",
      .run = run_play_command};
}

}  // namespace alphapo::app
