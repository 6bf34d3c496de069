#include "alphapo/app/commands/solve_options.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/questions/command_line_form.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/position.h"

namespace alphapo::app {
namespace {

constexpr double largest_prize = 1e15;

std::vector<Option> tree_options() {
  return {{"opens", "SIZES", "the first raise before the flop (the defaults depend on the table; --memory shows them)"},
          {"three-bets", "SIZES", "a raise over that, or over a limp"},
          {"four-bets", "SIZES", "the raise after that; the next one is all-in"},
          {"bets", "SIZES", "a bet after the flop"},
          {"raises", "SIZES", "a raise after the flop"},
          {"cap", "N", "bets and raises of those sizes on a street; the next one is all-in"},
          {"limpers", "SEATS", "who may call the big blind"},
          {"callers", "SEATS", "who may call the first raise"},
          {"most-players", "N", "that may call to see a flop"},
          {"keep", "STREET", "preflop or river: the last street to store (default: river with two seats)"},
          {"memory", "", "only say how large the tree is, and how much memory it needs"}};
}

std::vector<Option> payoff_options() {
  return {{"rake", "P%", "the house's share of a pot that sees a flop"},
          {"rake-cap", "X", "the most that it takes, in big blinds"},
          {"prizes", "P,P,...", "play for a tournament's prizes, from the first place down"}};
}

Payoff payoff_of(const Arguments& arguments, const Rules& rules) {
  if (arguments.has("rake-cap") && !arguments.has("rake")) throw UsageError("--rake-cap needs --rake");
  Payoff payoff;
  if (arguments.has("rake")) payoff.rake.share = CommandLineForm(arguments).share("rake", 0);
  if (arguments.has("rake-cap")) payoff.rake.cap = rules.big_blind() * arguments.number("rake-cap", 0, max_chips);
  if (arguments.has("prizes")) payoff.prizes = arguments.numbers("prizes", 0, largest_prize);
  return payoff;
}

void read_tree_sizes(const Arguments& arguments, const std::string& option, BetSizes& sizes) {
  if (!arguments.has(option)) return;
  sizes = CommandLineForm(arguments).sizes(option, option);
  // `spot` would take it as chips, and whoever thinks in big blinds would get the least raise without a word.
  if (std::ranges::count(sizes, BetSize::Kind::chips, &BetSize::kind) > 0)
    throw UsageError(
        fmt::format("--{} takes no bare number: write 3x for three times the last bet, or 75% of the pot", option));
}

void read_tree_seats(const Arguments& arguments, const std::string& option, int seats, SeatSet& set) {
  if (!arguments.has(option)) return;
  const std::string text = to_lower(trim(arguments.text(option)));
  set = text == "all" ? TreeMenu::every_seat : 0;
  if (text == "all" || text == "none") return;
  try {
    for (const std::string_view position : split_words(text, ",; ")) set |= seat_bit(seat_at(position, seats));
  } catch (const Error& error) {
    throw UsageError(fmt::format("--{}: {}", option, error.what()));
  }
}

TreeMenu tree_menu_of(const Arguments& arguments, const Rules& rules) {
  TreeMenu menu = TreeMenu::usual(rules);
  read_tree_sizes(arguments, "opens", menu.opens);
  read_tree_sizes(arguments, "three-bets", menu.three_bets);
  read_tree_sizes(arguments, "four-bets", menu.four_bets);
  read_tree_sizes(arguments, "bets", menu.bets);
  read_tree_sizes(arguments, "raises", menu.raises);
  if (arguments.has("cap")) menu.cap = static_cast<int>(arguments.integer("cap", 1, 100));
  read_tree_seats(arguments, "limpers", rules.seats(), menu.limpers);
  read_tree_seats(arguments, "callers", rules.seats(), menu.callers);
  if (arguments.has("most-players"))
    menu.most_players = static_cast<int>(arguments.integer("most-players", 2, max_table_seats));
  return menu;
}

}  // namespace

std::vector<Option> solve_options() {
  const std::vector<Option> own{
      {"push-fold", "", "no-limit in which every player folds or goes all-in"},
      {"accuracy", "X", "for --push-fold: stop once no seat could gain more big blinds",
       fmt::format("{}", PushFoldSettings().accuracy)},
      {"buckets", "N", "hold'em: buckets on each street after the flop", std::to_string(SolveSettings().buckets)}};
  return own + payoff_options() + tree_options();
}

int buckets_of(const Arguments& arguments) { return static_cast<int>(arguments.integer("buckets", 1, 20'000)); }

bool has_table_solve_options(const Arguments& arguments) {
  return std::ranges::any_of(payoff_options() + tree_options(),
                             [&](const Option& option) { return arguments.has(option.name); });
}

TableSolveSettings table_solve_settings_of(const Arguments& arguments, const Rules& rules) {
  TableSolveSettings settings;
  settings.rules = rules;
  settings.buckets = buckets_of(arguments);
  settings.menu = tree_menu_of(arguments, rules);
  settings.payoff = payoff_of(arguments, rules);
  if (arguments.has("keep")) {
    const std::string street = to_lower(arguments.text("keep"));
    if (street != "preflop" && street != "river")
      throw UsageError("--keep takes preflop or river, not " + in_quotes(street));
    settings.whole_game = street == "river";
  }
  return settings;
}

PushFoldSettings push_fold_settings_of(const Arguments& arguments) {
  for (const Option& option : tree_options()) arguments.exclude("push-fold", option.name);
  for (const char* const option : {"buckets", "iterations", "resume", "checkpoint"})
    arguments.exclude("push-fold", option);
  Arguments with_game = arguments;
  if (!arguments.has("game")) with_game.give("game", "no-limit");

  PushFoldSettings settings{
      .rules = rules_of(with_game), .accuracy = arguments.number("accuracy", 1e-6, 1), .seed = seed_of(arguments)};
  settings.payoff = payoff_of(arguments, settings.rules);
  if (arguments.has("minutes")) settings.minutes = arguments.number("minutes", 1e-4, 1e7);
  return settings;
}

}  // namespace alphapo::app
