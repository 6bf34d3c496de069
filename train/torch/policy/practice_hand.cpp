#include "alphapo/train/torch/policy/practice_hand.h"

#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/torch/policy/lesson.h"
#include "alphapo/train/torch/policy/odd_moves.h"

namespace alphapo::inline train {
namespace {

using Outputs = PolicyNetwork::Outputs;

/// The share of moves that are drawn with no regard to the policy, so that the critic hears of those that it shuns.
constexpr double exploration = 0.03;
constexpr double share_of_odd_openings = 0.1;
/// A move that was made at random says nothing of the cards. What follows it gets only this weight, so that it teaches
/// little except where the policy's own play never comes.
constexpr float least_weight = 0.1F;

/// At a full table most turns are first ones with a plain fold. Only one in so many of those is kept.
constexpr int folds_for_one_kept = 6;
constexpr float plain_fold = 0.95F;

Outputs with_exploration(const MoveMenu& menu, Outputs chances) {
  const Outputs even = menu.chances({});
  for (int output = 0; output < PolicyNetwork::outputs; ++output)
    chances[output] += static_cast<float>(exploration) * (even[output] - chances[output]);
  return chances;
}

int draw(const Outputs& chances, Rng& rng) {
  double left = rng.uniform();
  for (int output = 0; output < PolicyNetwork::outputs; ++output) {
    left -= chances[output];
    if (left < 0) return output;
  }
  return MoveMenu::call;  // the chances can add up to a little less than 1
}

}  // namespace

PracticeHand::PracticeHand(const Rules& rules, const Curriculum& curriculum, const HandPlace& place, CardStock& stock,
                           std::span<const Referee::Bots> bots, Experiences& experiences)
    : curriculum_(curriculum),
      experiences_(experiences),
      rng_(Rng(place.seed, stream::learning_moves, place.iteration).next(), place.place),
      rules_(curriculum.draw_table(rules, rng_)),
      hand_{.cards = stock.deal(rules_, place.seed, place.place, place.iteration, rng_), .betting = Betting(rules_)},
      cards_(rules_, hand_.cards, stock.inputs(), Rng(rng_.next())),
      rigging_(stock.rigging()),
      boost_share_(place.boost_share) {
  plausibility_.fill(1);
  latest_.fill(Turn::none);
  if (!curriculum.is_self_play()) {
    seat_opponents(bots, place.number);
  } else if (rigging_ == Rigging::holes && !finished()) {
    play_oddly_to_the_end(hand_.betting, rng_);
  } else if (rules_.is_holdem() && !finished() && rng_.uniform() < share_of_odd_openings) {
    play_odd_opening(hand_.betting, rng_);
    plausibility_.fill(0);
  }
  cards_.turn_to(0);
  move_on();
}

void PracticeHand::seat_opponents(std::span<const Referee::Bots> bots, std::int64_t number) {
  const int seats = rules_.seats();
  pupil_seat_ = static_cast<int>(rng_.below(seats));
  has_rival_ = rng_.uniform() < curriculum_.caution;
  if (has_rival_) return;
  for (int step = 1; step < seats; ++step)
    bots_[(pupil_seat_ + step) % seats] = bots[rng_.below(static_cast<std::uint32_t>(bots.size()))][step];
  hand_.number = number;
  referee_.emplace(hand_, bots_, rng_.next());
}

void PracticeHand::append_row(std::vector<float>& rows) {
  append_inputs(rows, cards_.card_inputs(hand_.betting.to_act()), betting_inputs_of(hand_.betting));
  if (curriculum_.is_self_play()) forced_size_ = ForcedSize::draw(hand_.betting, rng_);
  forced_size_.append_inputs(rows);
}

void PracticeHand::play(std::span<const float> row, const Outputs& logits) {
  Betting& betting = hand_.betting;
  const int seat = betting.to_act();
  const MoveMenu menu = forced_size_.menu(betting);
  const float boost = boost_share_ * boost_of_all_in(betting);
  const Outputs policy = Turn::policy_of(menu, boost, logits);
  const Outputs chances = with_exploration(menu, policy);
  const int chosen = draw(chances, rng_);

  const bool is_plain_fold = chosen == MoveMenu::fold && policy[chosen] > plain_fold && latest_[seat] == Turn::none;
  const bool is_thinned = is_plain_fold && rules_.seats() > seat_count;
  if (!is_thinned || rng_.below(folds_for_one_kept) == 0) {
    record({.menu = menu,
            .scale = CriticScale(betting, menu, cards_),
            .all_in_boost = boost,
            .chosen = chosen,
            .chance = chances[chosen],
            .committed = static_cast<float>(betting.committed(seat)),
            .weight = weight_of_turn() * static_cast<float>(is_thinned ? folds_for_one_kept : 1)},
           row);
  }
  for (int other = 0; other < rules_.seats(); ++other) {
    if (other != seat) plausibility_[other] *= policy[chosen] / chances[chosen];
  }

  if (referee_) {
    referee_->apply(menu.move(chosen));
  } else {
    const bool may_vary = curriculum_.is_self_play() && !forced_size_.applies();
    betting.apply(may_vary ? with_some_odd_sizes(betting, menu, chosen, rng_) : menu.move(chosen));
  }
  move_on();
}

float PracticeHand::weight_of_turn() const {
  if (rigging_ == Rigging::holes) return 0;
  if (rigging_ == Rigging::board && hand_.betting.street() + 1 < rules_.street_count()) return 0;
  return std::clamp(plausibility_[hand_.betting.to_act()], least_weight, 1.0F);
}

void PracticeHand::record(Turn turn, std::span<const float> row) {
  const Betting& betting = hand_.betting;
  const int seat = betting.to_act();
  turn.mistakes = plain_mistakes(betting, cards_.card_inputs(seat));
  if (curriculum_.teacher && !forced_size_.applies())
    turn.lesson = lesson_of(*curriculum_.teacher, betting, turn.menu, hand_.cards.holes[seat].set());

  Experience& experience = experiences_[learner()];
  const Opposition opposition = referee_             ? Opposition::bots
                                : learner() == rival ? Opposition::pupil
                                                     : Opposition::itself;
  experience.inputs.insert(experience.inputs.end(), row.begin(), row.end());
  append_hidden_inputs(experience.inputs, cards_, betting, turn.scale, opposition);

  const auto place = static_cast<int>(experience.turns.size());
  if (latest_[seat] != Turn::none) experience.turns[latest_[seat]].next = place;
  latest_[seat] = place;
  experience.turns.push_back(turn);
}

/// The cards stay at the street of the last move, so an all-in pays what it is worth on average.
void PracticeHand::move_on() {
  while (!finished()) {
    cards_.turn_to(hand_.betting.street());
    if (bots_[hand_.betting.to_act()] == nullptr) return;
    referee_->step();
  }
  const BySeat<double> payoffs = cards_.payoffs(hand_.betting);
  for (int seat = 0; seat < rules_.seats(); ++seat) {
    if (latest_[seat] != Turn::none)
      experiences_[learner_at(seat)].turns[latest_[seat]].payoff = static_cast<float>(payoffs[seat]);
  }
}

}  // namespace alphapo::inline train
