#include "alphapo/app/report/measuring_report.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/report/format.h"

namespace alphapo::app {

Json standing_json(const std::string& bot, const Estimate& mbb) {
  Json json;
  json["bot"] = bot;
  json["mbb_per_hand"] = mbb.mean;
  json["ci95"] = mbb.ci95;
  return json;
}

Json adjusted_json(const Adjusted& adjusted, const std::string& mean_key) {
  Json json;
  json[mean_key] = adjusted.mbb.mean;
  json["ci95"] = adjusted.mbb.ci95;
  json["hands_factor"] = adjusted.hands_factor;
  json["significant"] = adjusted.mbb.significant();
  return json;
}

std::string reduction_phrase(Reduction method) {
  return method == Reduction::luck ? "With the luck of the cards removed" : "With AIVAT";
}

std::string worth_sentence(const Adjusted& adjusted) {
  if (std::isnan(adjusted.hands_factor)) return "";
  if (adjusted.hands_factor == Adjusted::largest_factor) return "No luck is left in it.";
  return fmt::format("One hand is worth {} plain ones.", fixed(adjusted.hands_factor, 1));
}

std::string stopping_sentences(const StopRule& rule, bool stopped) {
  const std::string goal =
      rule.mbb ? fmt::format("the interval was within ± {} mbb", *rule.mbb) : "the result was significant";
  return fmt::format(
      "Play ended {} {}. The intervals are confidence sequences, which are wider so as to allow for looking early.",
      stopped ? "as soon as" : "before", goal);
}

}  // namespace alphapo::app
