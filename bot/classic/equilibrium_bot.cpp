#include "alphapo/bot/equilibrium_bot.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/bot/core/entries.h"
#include "alphapo/poker/detail/rules_signature.h"

namespace alphapo {
namespace {

ActionMix as_mix(const Strategy::Chances& chances) { return {chances[0], chances[1], chances[2]}; }

class EquilibriumBot final : public Bot {
 public:
  explicit EquilibriumBot(Strategy strategy) : strategy_(std::move(strategy)) {}

  ActionMix act(const View& view) override { return as_mix(strategy_.chances(view.betting, bucket(view))); }

  Explanation explain(const View& view) override {
    const ActionMix mix = act(view);
    return {.rule = fmt::format("with hands like this one (bucket {} of {}), self-play came to fold {:.0f}%, check or "
                                "call {:.0f}% and bet or raise {:.0f}% of the time",
                                bucket(view) + 1, strategy_.bucket_count(view.betting.street()), 100 * mix.fold,
                                100 * mix.call, 100 * mix.raise)};
  }

  bool reads_suit_names() const override { return !strategy_.ignores_suit_names(); }

  RangePolicy range_policy(int street, const CardList& board, std::span<const CardSet> holes) override {
    return {strategy_.buckets(street, board, holes), strategy_.bucket_count(street),
            [this](const Betting& betting, std::span<ActionMix> mixes) {
              std::ranges::transform(strategy_.chances(betting), mixes.begin(), as_mix);
            },
            true};
  }

 private:
  int bucket(const View& view) {
    const int street = view.betting.street();
    if (street != street_ || view.hole != hole_ || !std::ranges::equal(view.board.cards(), board_.cards())) {
      bucket_ = strategy_.buckets(street, view.board, {&view.hole, 1})[0];
      street_ = street, hole_ = view.hole, board_ = view.board;
    }
    return bucket_;
  }

  Strategy strategy_;
  // The cards last asked about.
  int street_ = -1;
  CardSet hole_;
  CardList board_;
  int bucket_ = 0;
};

SizedStrategy builtin_for(const Rules& rules) {
  if (!SizedStrategy::plays_builtin(rules)) {
    fail(
        "equilibrium's own strategies are for heads-up limit, and for heads-up no-limit at 100 big blinds without an "
        "ante. Play 'neural', 'beliefs' or 'shark' instead, or solve this table with 'alphapo solve' and play "
        "equilibrium:strategy=FILE");
  }
  return SizedStrategy::builtin(rules);
}

SizedStrategy file_for(const Rules& rules, const std::string& path) {
  SizedStrategy strategy = SizedStrategy::load(path);
  if (rules_signature(strategy.rules()) != rules_signature(rules))
    fail("{} is a strategy for {}, and the rules of this table differ", path, describe_table(strategy.rules()));
  return strategy;
}

}  // namespace

std::unique_ptr<Bot> make_equilibrium_bot(Strategy strategy) {
  return std::make_unique<EquilibriumBot>(std::move(strategy));
}

BotEntry bot::equilibrium_entry() {
  return {"equilibrium",
          "follows an approximate Nash equilibrium from self-play",
          {{"strategy", "", "a file from 'alphapo solve', instead of the built-in one", FileUse::read}},
          [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
            const bool has_file = arguments.has("strategy");
            if (has_file ? SizedStrategy::is_in_file(arguments.text("strategy")) : !context.rules.is_heads_up_limit()) {
              const SizedStrategy sized =
                  has_file ? file_for(context.rules, arguments.text("strategy")) : builtin_for(context.rules);
              return [sized] { return make_sized_equilibrium_bot(sized); };
            }
            const Strategy strategy =
                has_file ? Strategy::load(arguments.text("strategy"), context.rules) : Strategy::builtin(context.rules);
            return [strategy] { return make_equilibrium_bot(strategy); };
          }};
}

}  // namespace alphapo
