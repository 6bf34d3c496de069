#include "alphapo/bot/internal/entries.h"

namespace alphapo {
namespace {

/// A bot that never looks at its cards.
class BlindBot final : public Bot {
 public:
  using Policy = ActionMix (*)(const Betting&);

  BlindBot(std::string summary, Policy policy) : summary_(std::move(summary)), policy_(policy) {}

  ActionMix act(const View& view) override { return policy_(view.betting); }
  Explanation explain(const View& /*view*/) override { return {.rule = summary_}; }

  RangePolicy range_policy(int /*street*/, const CardList& /*board*/, std::span<const CardSet> holes) override {
    return {std::vector<std::uint16_t>(holes.size()), 1,
            [this](const Betting& betting, std::span<ActionMix> mixes) { mixes[0] = policy_(betting); }, true};
  }

 private:
  std::string summary_;
  Policy policy_;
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

BotEntry entry(std::string name, const std::string& summary, BlindBot::Policy policy) {
  return {std::move(name), summary, {}, [=](const BotArguments&, const BotContext&) -> BotFactory {
            return [=] { return std::make_unique<BlindBot>(summary, policy); };
          }};
}

}  // namespace

std::vector<BotEntry> trivial_entries() {
  return {entry("call", "always checks or calls", always<Action::call>),
          entry("raise", "raises whenever it may", always<Action::raise>),
          entry("fold", "folds unless checking is free", always<Action::fold>),
          entry("random", "calls or raises, half the time each", call_or_raise),
          entry("uniform", "takes any legal action, each equally often", any_legal_action)};
}

}  // namespace alphapo
