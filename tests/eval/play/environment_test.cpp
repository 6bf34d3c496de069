#include "alphapo/eval/environment.h"

#include <fmt/format.h>

#include "alphapo/bot/registry.h"
#include "alphapo/eval/decision_table.h"
#include "alphapo/eval/match.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(Environment, ItsEpisodesAreTheHandsOfAMatch) {
  constexpr int seats = 3;
  const Rules rules = game_rules("no-limit", seats);
  DecisionTable table{Encoding(rules)};
  std::vector<double> payoffs;
  std::vector<int> own_seats;
  MatchSettings settings{.rules = rules, .hands = 300, .duplicate = false, .seed = 9};
  settings.on_played_hand = [&](const PlayedHand& hand, int seat) {
    table.add(hand);
    payoffs.push_back(hand.payoffs[seat]);
    own_seats.push_back(seat);
  };
  play_match({player("call", rules), player("uniform", rules), player("fold", rules)}, settings);

  Environment environment(rules, {player("uniform", rules), player("fold", rules)}, 1);
  std::vector<float> observation(environment.encoding().observation_size());
  std::array<bool, Encoding::most_actions> mask{};
  std::array<std::int64_t, 1> seat{};
  std::array<double, 1> reward{};
  std::array<double, seats> all_payoffs{};
  std::array<bool, 1> ended{};
  const Environment::Outputs outputs{observation, mask, seat, reward, all_payoffs, ended};
  const std::array<std::int64_t, 1> call{1};
  environment.reset(settings.seed, outputs);
  std::size_t row = 0;
  for (std::int64_t hand = 0; hand < settings.hands; ++hand) {
    for (; row < table.hands.size() && table.hands[row] == hand; ++row) {
      if (table.seats[row] != own_seats[hand]) continue;
      const std::span recorded = std::span(table.observations).subspan(row * observation.size(), observation.size());
      ASSERT_TRUE(std::ranges::equal(observation, recorded)) << "hand " << hand;
      environment.step(call, outputs);
    }
    if (!ended[0]) environment.step(call, outputs);  // it never had a turn
    ASSERT_TRUE(ended[0]);
    ASSERT_EQ(reward[0], payoffs[hand]);
    environment.step(call, outputs);
  }
}

/// Plays as `uniform` does in limit, and counts the questions that came without warning.
class Batched final : public Bot {
 public:
  explicit Batched(std::atomic<int>& surprises) : surprises_(surprises) {}

  BotTraits traits() const override { return {.prefers_batches = true}; }
  void expect(std::span<const View* const> views) override { expected_ = {views.rbegin(), views.rend()}; }
  ActionMix act(const View& view) override {
    if (expected_.empty() || expected_.back() != &view) ++surprises_;
    if (!expected_.empty()) expected_.pop_back();
    return uniform_->act(view);
  }

 private:
  std::atomic<int>& surprises_;
  std::vector<const View*> expected_;
  std::unique_ptr<Bot> uniform_ = player("uniform", preset_rules("limit")).make();
};

TEST(Batches, HandsPlayedSideBySideAreThoseOfAPlainMatch) {
  std::atomic<int> surprises = 0;
  const auto histories_of = [](const Player& first) {
    std::vector<std::string> histories;
    MatchSettings settings{.hands = 2500};
    settings.on_played_hand = [&](const PlayedHand& hand, int seat) {
      histories.push_back(fmt::format("{} {} {} {}", hand.number, seat, hand.betting.history(), hand.payoffs[0]));
    };
    play_match(first, player("random", settings.rules), settings);
    return histories;
  };
  EXPECT_EQ(histories_of({"batched", [&] { return std::make_unique<Batched>(surprises); }}),
            histories_of(player("uniform", preset_rules("limit"))));
  EXPECT_EQ(surprises, 0);
}

}  // namespace
}  // namespace alphapo::test
