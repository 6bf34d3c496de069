#include "alphapo/app/learning/learn_report.h"

#include <fmt/format.h>

#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// In chips, and null unless the point was measured against a best response.
Json exploitability_of(const LearningPoint& point, const Learned& learned, const Rules& rules) {
  return learned.is_small_game && point.response ? Json(point.response->mean / rules.mbb_per_chip()) : Json();
}

Json winnings_json(const Estimate& mbb) { return {{"mbb_per_hand", mbb.mean}, {"ci95", mbb.ci95}}; }

void add_curves(Document& document, const Learned& learned, const Rules& rules) {
  const double response_scale = learned.is_small_game ? 1 / rules.mbb_per_chip() : 1;
  Series winnings{.markers = true};
  Series response{.markers = true};
  Series entropy{"policy's entropy, in nats", {}, true};
  Series error{"critic's error, in pots", {}, true};
  for (const LearningPoint& point : learned.history) {
    const auto hands = static_cast<double>(point.hands);
    if (point.mbb) winnings.points.push_back({hands, point.mbb->mean, point.mbb->ci95});
    if (point.response) response.points.push_back({hands, response_scale * point.response->mean, point.response->ci95});
    entropy.points.push_back({hands, point.entropy});
    error.points.push_back({hands, point.critic_error});
  }

  const Axis hands{.label = "hands of training", .logarithmic = true};
  if (learned.is_small_game) {
    document.chart(learned.yardstick ? "learning-response" : "learning-curve", "What a best response wins",
                   line_chart(hands, {.label = "chips a hand", .logarithmic = true}, {response}));
  } else if (!response.points.empty()) {
    document.chart("learning-response", "What the local best response wins, with the 95% band",
                   line_chart(hands, {"mbb a hand"}, {response}));
  }
  if (learned.yardstick) {
    document.chart("learning-curve", fmt::format("Winnings against {}, with the 95% band", *learned.yardstick),
                   line_chart(hands, {"mbb a hand"}, {winnings}));
  }
  document.chart("learning-fit", "How mixed the play is, and how well the critic predicts it",
                 line_chart(hands, {"mean over decisions"}, {entropy, error}));
}

}  // namespace

Json learning_json(const Learned& learned, const Rules& rules) {
  Json history = Json::array();
  for (const LearningPoint& point : learned.history) {
    Json entry{{"iteration", point.iteration},
               {"hands", point.hands},
               {"entropy", point.entropy},
               {"critic_error", point.critic_error}};
    if (point.mbb) entry.update(winnings_json(*point.mbb));
    if (learned.is_small_game) {
      entry["exploitability"] = exploitability_of(point, learned, rules);
    } else {
      entry["local_response"] = point.response ? winnings_json(*point.response) : Json();
    }
    history.push_back(entry);
  }
  const LearningPoint& last = learned.history.back();
  return {{"game", rules.name},
          {"seats", rules.seats()},
          {"iterations", last.iteration},
          {"hands", last.hands},
          {"exploitability", exploitability_of(last, learned, rules)},
          {"yardstick", learned.yardstick ? Json(*learned.yardstick) : Json()},
          {"history", history}};
}

Document describe_learning(const Learned& learned, const LearnSettings& settings) {
  const Rules& rules = settings.rules;
  const bool is_self_play = settings.curriculum.is_self_play();
  const LearningPoint& last = learned.history.back();
  Document document;
  document.heading(fmt::format("{} in {} with {} seats: {} iterations, {} hands",
                               is_self_play ? "Self-play" : "Training", rules.name, rules.seats(),
                               with_commas(last.iteration), with_commas(last.hands)));
  if (last.mbb && learned.yardstick) {
    document.paragraph(fmt::format("Against {}, {}, it wins {} mbb a hand (95% interval).", *learned.yardstick,
                                   is_self_play ? "which had no part in the training" : "on new deals",
                                   with_interval(*last.mbb, 0)));
  }
  if (last.response && learned.is_small_game) {
    document.paragraph(
        fmt::format("A best response wins {} chips a hand.", fixed(last.response->mean / rules.mbb_per_chip(), 4)));
  } else if (last.response) {
    document.paragraph(
        fmt::format("The local best response wins {} mbb a hand from it.", with_interval(*last.response, 0)));
  }
  add_curves(document, learned, rules);
  return document;
}

}  // namespace alphapo::app
