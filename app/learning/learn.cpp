#include "alphapo/train/torch/policy/learn.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/long_run_options.h"
#include "alphapo/app/learning/learning.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// In chips, for a point that was measured against a best response.
double exploitability_of(const LearningPoint& point, const Rules& rules) {
  return point.mbb.reversed().mean / rules.mbb_per_chip();
}

Json json_of(const Learned& learned, const Rules& rules) {
  Json history = Json::array();
  for (const LearningPoint& point : learned.history) {
    Json entry{{"iteration", point.iteration},
               {"hands", point.hands},
               {"entropy", point.entropy},
               {"critic_error", point.critic_error}};
    if (learned.yardstick) {
      entry.update({{"mbb_per_hand", point.mbb.mean}, {"ci95", point.mbb.ci95}});
    } else {
      entry["exploitability"] = exploitability_of(point, rules);
    }
    history.push_back(entry);
  }
  const LearningPoint& last = learned.history.back();
  return {{"game", rules.name},
          {"seats", rules.seats()},
          {"iterations", last.iteration},
          {"hands", last.hands},
          {"exploitability", learned.yardstick ? Json() : Json(exploitability_of(last, rules))},
          {"yardstick", learned.yardstick ? Json(*learned.yardstick) : Json()},
          {"history", history}};
}

void add_curves(Document& document, const Learned& learned, const Rules& rules) {
  Series strength{.markers = true};
  Series entropy{"policy's entropy, in nats", {}, true};
  Series error{"critic's error, in pots", {}, true};
  for (const LearningPoint& point : learned.history) {
    const auto hands = static_cast<double>(point.hands);
    strength.points.push_back(
        {hands, learned.yardstick ? point.mbb.mean : exploitability_of(point, rules), point.mbb.ci95});
    entropy.points.push_back({hands, point.entropy});
    error.points.push_back({hands, point.critic_error});
  }
  const Axis hands{.label = "hands of self-play", .logarithmic = true};
  if (learned.yardstick) {
    document.chart("learning-curve", fmt::format("Winnings against {}, with the 95% band", *learned.yardstick),
                   line_chart(hands, {"mbb a hand"}, {strength}));
  } else {
    document.chart("learning-curve", "What a best response wins",
                   line_chart(hands, {.label = "chips a hand", .logarithmic = true}, {strength}));
  }
  document.chart("learning-fit", "How mixed the play is, and how well the critic predicts it",
                 line_chart(hands, {"mean over decisions"}, {entropy, error}));
}

Document document_of(const Learned& learned, const Rules& rules) {
  const LearningPoint& last = learned.history.back();
  Document document;
  document.heading(fmt::format("Self-play in {} with {} seats: {} iterations, {} hands", rules.name, rules.seats(),
                               with_commas(last.iteration), with_commas(last.hands)));
  if (learned.yardstick) {
    document.paragraph(
        fmt::format("Against {}, which had no part in the training, it wins {} mbb a hand (95% interval).",
                    *learned.yardstick, with_interval(last.mbb, 0)));
  } else {
    document.paragraph(fmt::format("A best response wins {} chips a hand.", fixed(exploitability_of(last, rules), 4)));
  }
  add_curves(document, learned, rules);
  return document;
}

}  // namespace

void run_learn(const Arguments& arguments) {
  const Output output(arguments);
  const std::string& out = arguments.text("out");
  LearnSettings settings{.rules = rules_of(arguments),
                         .hidden = static_cast<int>(arguments.integer("hidden", 1, PolicyNetwork::max_width))};

  const Learned learned = run_resumably(arguments, settings, learn);

  const bool saved = attempt_output(arguments, [&] { learned.network.save(out); });
  Document document = document_of(learned, settings.rules);
  if (saved) document.paragraph("Play the result as neural:network=" + out);
  output.finish(document, json_of(learned, settings.rules));
}

}  // namespace alphapo::app
