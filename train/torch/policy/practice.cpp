#include "alphapo/train/torch/policy/practice.h"

#include "alphapo/train/torch/policy/relu_pass.h"

namespace alphapo::inline train {

Practice::Practice(const Rules& rules, const Curriculum& curriculum, std::uint64_t seed, std::vector<int> places)
    : rules_(rules),
      curriculum_(curriculum),
      seed_(seed),
      places_(std::move(places)),
      stocks_(places_.size()),
      hands_at_once_(places_.size()) {
  for (const Player& player : curriculum.against) {
    Referee::Bots& bots = bots_.emplace_back();
    for (int step = 1; step < rules.seats(); ++step) {
      bots[step] = instances_.emplace_back(player.make()).get();
      if (!bots[step]->traits().has_fixed_policy()) hands_at_once_ = 1;  // it must see each hand from start to end
    }
  }
}

const Experiences& Practice::play(const Policies& policies, std::int64_t iteration, float boost_share) {
  for (Experience& experience : experiences_) {
    experience.turns.clear();
    experience.inputs.clear();
  }
  for (std::size_t next = 0; next < places_.size();) {
    std::deque<PracticeHand> hands;
    for (; next < places_.size() && hands.size() < hands_at_once_; ++next) {
      const HandPlace place{seed_, iteration, places_[next], hands_played_++, boost_share};
      hands.emplace_back(rules_, curriculum_, place, stocks_[next], bots_, experiences_);
    }
    for (bool any_waited = true; any_waited;) {
      any_waited = answer(hands, pupil, *policies[pupil]);
      if (policies[rival] != nullptr) any_waited |= answer(hands, rival, *policies[rival]);
    }
  }
  return experiences_;
}

bool Practice::answer(std::deque<PracticeHand>& hands, Learner learner, const FittedNetwork& policy) {
  std::vector<PracticeHand*> waiting;
  rows_.clear();
  for (PracticeHand& hand : hands) {
    if (hand.finished() || hand.learner() != learner) continue;
    waiting.push_back(&hand);
    hand.append_row(rows_);
  }
  if (waiting.empty()) return false;

  const torch_network::ReluPass pass(policy.widths, policy.parameters, rows_);
  const std::size_t length = policy.widths.front();
  for (std::size_t row = 0; row < waiting.size(); ++row) {
    PolicyNetwork::Outputs logits;
    std::copy_n(pass.outputs(row), logits.size(), logits.begin());
    waiting[row]->play(std::span(rows_).subspan(row * length, length), logits);
  }
  return true;
}

}  // namespace alphapo::inline train
