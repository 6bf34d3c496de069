#include "alphapo/bot/neural_bot.h"

#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/bot/core/entries.h"
#include "alphapo/model/detail/move_menu.h"
#include "alphapo/model/detail/policy_inputs.h"

namespace alphapo {
namespace {

using Outputs = PolicyNetwork::Outputs;

constexpr double least_risk = 0.01;
constexpr double most_risk = 100;
/// How far a logit moves, for each unit of `exposure`, when the risk factor grows e times.
constexpr double dial_strength = 2;
/// A softmax leaves every blunder some chance, which helps learning and only costs in play. Rarer moves are dropped.
constexpr float least_chance = 0.03F;

/// How much a move exposes the bot to swings: a fold not at all, a call by 1, and a raise by 1 more for each time that
/// it doubles the pot if it is called.
double exposure(const Betting& betting, Move move) {
  if (move.action != Action::raise) return move.action == Action::call ? 1 : 0;
  const double pot = betting.pot() + betting.to_call();
  const double raise = move.to - betting.staked(betting.to_act()) - betting.to_call();
  return 1 + std::log2(1 + 2 * raise / std::max(1.0, pot));
}

/// The part of a decision that does not depend on the cards.
class Situation {
 public:
  /// A logit grows with the chips that its move wins. So adding a multiple of the exposure to each is like playing for
  /// the mean of the result, plus or minus some of its spread.
  Situation(const Betting& betting, double risk) : menu_(betting), inputs_(betting_inputs_of(betting)) {
    for (int output = 0; output < PolicyNetwork::outputs && risk != 1; ++output) {
      if (!menu_.offers(output)) continue;
      tilts_[output] = static_cast<float>(dial_strength * std::log(risk) * exposure(betting, menu_.move(output)));
    }
  }

  Outputs chances(const PolicyNetwork& network, const std::vector<float>& card_inputs) const {
    std::vector<float> row;
    row.reserve(card_inputs.size() + inputs_.size());
    append_inputs(row, card_inputs, inputs_);
    Outputs logits = network.logits(row);
    for (int output = 0; output < PolicyNetwork::outputs; ++output) logits[output] += tilts_[output];
    Outputs chances = menu_.chances(logits);
    std::ranges::replace_if(
        chances, [](float chance) { return chance < least_chance; }, 0.0F);
    return chances;
  }

  static ActionMix mix_of(const Outputs& chances) {
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    return {chances[MoveMenu::fold] / total, chances[MoveMenu::call] / total, raising(chances) / total};
  }

  RaiseSizes sizes_of(const Outputs& chances) const {
    RaiseSizes sizes;
    for (int output = MoveMenu::first_raise; output < PolicyNetwork::outputs; ++output) {
      if (chances[output] > 0) sizes.push_back({menu_.move(output).to, chances[output] / raising(chances)});
    }
    return sizes;
  }

 private:
  static double raising(const Outputs& chances) {
    return std::accumulate(chances.begin() + MoveMenu::first_raise, chances.end(), 0.0);
  }

  MoveMenu menu_;
  std::vector<float> inputs_;
  Outputs tilts_{};
};

/// The bot's answers for many hands on one board. Those with the same inputs go through the network once.
class RangeAnswers {
 public:
  RangeAnswers(PolicyNetwork network, double risk, const Rules& rules, const CardList& board,
               std::span<const CardSet> holes)
      : network_(std::move(network)), risk_(risk), groups_(holes.size()) {
    const std::vector<std::uint64_t> keys = card_input_keys(rules, holes, board.set());
    std::map<std::uint64_t, std::uint16_t> group_of_key;
    for (std::size_t hand = 0; hand < holes.size(); ++hand) {
      if (holes[hand].intersects(board.set())) continue;
      const auto [entry, is_new] = group_of_key.try_emplace(keys[hand], card_inputs_.size());
      if (is_new) card_inputs_.push_back(card_inputs_of(rules, holes[hand], board));
      groups_[hand] = entry->second;
    }
  }

  const std::vector<std::uint16_t>& groups() const { return groups_; }
  int group_count() const { return std::max(1, static_cast<int>(card_inputs_.size())); }

  void act(const Betting& betting, std::span<ActionMix> mixes) {
    consider(betting);
    mixes[0] = {.call = 1};  // in case no hand fits the board
    std::ranges::transform(chances_, mixes.begin(), Situation::mix_of);
  }

  RaiseSizes raise_sizes(const Betting& betting, int group) {
    if (!situation_ || betting.history() != history_) consider(betting);
    return situation_->sizes_of(chances_[group]);
  }

 private:
  void consider(const Betting& betting) {
    history_ = betting.history();
    situation_.emplace(betting, risk_);
    chances_.clear();
    for (const std::vector<float>& cards : card_inputs_) chances_.push_back(situation_->chances(network_, cards));
  }

  PolicyNetwork network_;
  double risk_;
  std::vector<std::uint16_t> groups_;
  std::vector<std::vector<float>> card_inputs_;  // by group
  // The betting last asked about.
  std::string history_;
  std::optional<Situation> situation_;
  std::vector<Outputs> chances_;  // by group
};

class NeuralBot final : public Bot {
 public:
  NeuralBot(PolicyNetwork network, double risk) : network_(std::move(network)), risk_(risk) {}

  BotTraits traits() const override { return {.seats = max_seats, .any_structure = true}; }
  bool reads_suit_names() const override { return !network_.rules().is_holdem(); }

  ActionMix act(const View& view) override {
    return Situation::mix_of(Situation(view.betting, risk_).chances(network_, card_inputs(view)));
  }

  RaiseSizes raise_sizes(const View& view) override {
    const Situation situation(view.betting, risk_);
    const RaiseSizes sizes = situation.sizes_of(situation.chances(network_, card_inputs(view)));
    return sizes.empty() ? Bot::raise_sizes(view) : sizes;
  }

  Explanation explain(const View& view) override {
    const std::vector<float> values = PolicyNetwork::inputs(view.hole, view.board, view.betting);
    const ActionMix mix = act(view);
    Explanation why{
        .rule = fmt::format("in spots like this one, its network has learned to fold {:.0f}%, check or call "
                            "{:.0f}% and bet or raise {:.0f}% of the time",
                            100 * mix.fold, 100 * mix.call, 100 * mix.raise),
        .own_classes = ByClass<double>(),
        .win_chance = values[equity_input]};
    std::copy_n(values.begin() + first_class_input, class_count, why.own_classes->begin());
    for (int input = 0; input < network_.input_count(); ++input)
      why.inputs.push_back({PolicyNetwork::input_names()[input], values[input]});
    return why;
  }

  RangePolicy range_policy(int /*street*/, const CardList& board, std::span<const CardSet> holes) override {
    const auto answers = std::make_shared<RangeAnswers>(network_, risk_, network_.rules(), board, holes);
    return {.groups = answers->groups(),
            .group_count = answers->group_count(),
            .act = std::bind_front(&RangeAnswers::act, answers),
            .raise_sizes = std::bind_front(&RangeAnswers::raise_sizes, answers)};
  }

 private:
  /// They cost far more than the network, and last for a street.
  const std::vector<float>& card_inputs(const View& view) {
    if (view.hole != hole_ || !std::ranges::equal(view.board.cards(), board_.cards())) {
      card_inputs_ = card_inputs_of(view.betting.rules(), view.hole, view.board);
      hole_ = view.hole;
      board_ = view.board;
    }
    return card_inputs_;
  }

  PolicyNetwork network_;
  double risk_;
  // The cards last asked about.
  CardSet hole_;
  CardList board_;
  std::vector<float> card_inputs_;
};

}  // namespace

std::unique_ptr<Bot> make_neural_bot(PolicyNetwork network, double risk) {
  if (!(risk >= least_risk && risk <= most_risk)) fail("neural: risk must be from {} to {}", least_risk, most_risk);
  return std::make_unique<NeuralBot>(std::move(network), risk);
}

BotEntry bot::neural_entry() {
  return {"neural",
          "plays by a network that taught itself",
          {{"network", "", "a file from 'alphapo learn', instead of the built-in one", FileUse::read},
           {"risk", "1", "below 1 it avoids swings, and above 1 it seeks them"}},
          [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
            const double risk = arguments.number("risk", least_risk, most_risk);
            const PolicyNetwork network = arguments.has("network")
                                              ? PolicyNetwork::load(arguments.text("network"), context.rules)
                                              : PolicyNetwork::builtin(context.rules);
            return [network, risk] { return make_neural_bot(network, risk); };
          }};
}

}  // namespace alphapo
