#include "alphapo/train/torch/policy/examiner.h"

#include "alphapo/bot/neural_bot.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/local_response.h"
#include "alphapo/poker/detail/betting_tree.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo::inline train {
namespace {

/// A match has a hand for so many of training, which keeps the curve's cost to a few percent.
constexpr std::int64_t hands_for_one_measured = 500;
constexpr std::int64_t least_hands_measured = 100;
constexpr std::int64_t most_hands_measured = 20'000;
/// The local best response thinks far longer, and a match of a few hands would say nothing.
constexpr std::int64_t hands_for_one_of_response = 15'000;
constexpr std::int64_t least_hands_of_response = 50;

bool has_best_response(const Rules& rules) {
  constexpr int small_deck = 16;
  constexpr double small_tree = 1000;
  return rules.is_heads_up_limit() && rules.deck().size() <= small_deck &&
         std::ranges::max(count_decisions(rules)) <= small_tree;
}

}  // namespace

Examiner::Examiner(const LearnSettings& settings)
    : settings_(settings), is_small_game_(has_best_response(settings.rules)) {
  if (!settings.curriculum.is_self_play()) {
    yardstick_ = settings.curriculum.against.front();
  } else if (!is_small_game_) {
    yardstick_ = BotRegistry::builtin().player(settings.rules.is_holdem() ? "shark" : "uniform", {settings.rules});
  }
}

void Examiner::examine(const PolicyNetwork& network, LearningPoint& point, const Execution& execution) const {
  const Rules& rules = settings_.rules;
  const Player examinee{"neural", [network] { return make_neural_bot(network); }};
  const auto winnings = [&](const Player& first, const Player& others, std::int64_t hands) {
    std::vector<Player> players(rules.seats(), others);
    players[0] = first;
    const MatchSettings match{.rules = rules,
                              .hands = std::min(hands, most_hands_measured),
                              .seed = Rng(settings_.seed, stream::learning_curve).next(),
                              .reduction = {.method = Reduction::luck}};
    const MatchResult result = play_match(players, match, execution);
    if (result.failure) throw Error(*result.failure);
    return result.adjusted ? result.adjusted->mbb : result.mbb;
  };

  if (yardstick_)
    point.mbb = winnings(examinee, *yardstick_, std::max(point.hands / hands_for_one_measured, least_hands_measured));
  const std::int64_t response_hands = point.hands / hands_for_one_of_response;
  if (is_small_game_) {
    point.response = exploit(examinee, {rules}, execution).chips.scaled(rules.mbb_per_chip());
  } else if (rules.is_holdem() && rules.seats() == seat_count && response_hands >= least_hands_of_response) {
    point.response = winnings(local_best_response(examinee, rules), examinee, response_hands);
  }
}

}  // namespace alphapo::inline train
