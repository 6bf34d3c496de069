#include <fmt/format.h>

#include "alphapo/bot/core/bet_sizing.h"
#include "alphapo/bot/core/entries.h"

namespace alphapo::inline bot {
namespace {

enum class Sizing { pot, mixed };

/// A bot that never looks at its cards.
class BlindBot final : public Bot {
 public:
  using Policy = ActionMix (*)(const Betting&);

  BlindBot(std::string summary, Policy policy, Sizing sizing)
      : summary_(std::move(summary)), policy_(policy), sizing_(sizing) {}

  BotTraits traits() const override { return at_any_table(); }
  ActionMix act(const View& view) override { return policy_(view.betting); }

  RaiseSizes raise_sizes(const View& view) override {
    const int pot = view.betting.raise_to_share_of_pot(1);
    const int half_pot = view.betting.raise_to_share_of_pot(0.5);
    if (sizing_ == Sizing::pot || half_pot == pot) return {{pot}};
    return {{half_pot, 0.5}, {pot, 0.5}};
  }

  Explanation explain(const View& view) override {
    if (view.betting.rules().structure == Structure::limit || act(view).raise == 0) return {.rule = summary_};
    const std::string_view size = sizing_ == Sizing::pot ? "the pot" : "half the pot or the pot, equally often";
    return {.rule = fmt::format("{}; its size is {}", summary_, size)};
  }

  RangePolicy range_policy(int /*street*/, const CardList& /*board*/, std::span<const CardSet> holes) override {
    return {std::vector<std::uint16_t>(holes.size()), 1,
            [this](const Betting& betting, std::span<ActionMix> mixes) { mixes[0] = policy_(betting); }, true};
  }

 private:
  std::string summary_;
  Policy policy_;
  Sizing sizing_;
};

template <Action Wish>
ActionMix always(const Betting& betting) {
  return ActionMix::always(Wish, betting);
}

ActionMix call_or_raise(const Betting& betting) {
  return betting.is_legal(Action::raise) ? ActionMix{.call = 0.5, .raise = 0.5} : ActionMix{.call = 1};
}

ActionMix any_legal_action(const Betting& betting) {
  const double fold = betting.is_legal(Action::fold) ? 1 : 0;
  const double raise = betting.is_legal(Action::raise) ? 1 : 0;
  const double choices = fold + 1 + raise;
  return {fold / choices, 1 / choices, raise / choices};
}

BotEntry entry(std::string name, const std::string& summary, BlindBot::Policy policy, Sizing sizing = Sizing::pot) {
  return {std::move(name), summary, {}, [=](const BotArguments&, const BotContext&) -> BotFactory {
            return [=] { return std::make_unique<BlindBot>(summary, policy, sizing); };
          }};
}

}  // namespace

std::vector<BotEntry> trivial_entries() {
  return {entry("call", "always checks or calls", always<Action::call>),
          entry("raise", "raises whenever it may", always<Action::raise>),
          entry("fold", "folds unless checking is free", always<Action::fold>),
          entry("random", "calls or raises, half the time each", call_or_raise, Sizing::mixed),
          entry("uniform", "takes any legal action, each equally often", any_legal_action, Sizing::mixed)};
}

}  // namespace alphapo::inline bot
