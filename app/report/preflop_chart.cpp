#include "alphapo/app/report/preflop_chart.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/consult.h"

namespace alphapo::app {

void describe_preflop_chart(Document& document, Json& json, Bot& bot, const Betting& betting, std::uint64_t seed) {
  if (!betting.rules().is_holdem() || betting.street() != 0) fail("a chart is for hold'em before the flop");
  TextTable table{{""}};
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    const CardSet hole = std::ranges::find(all_holes, hand, starting_hand_of)->cards();
    const ActionMix mix = consult(bot, {betting.to_act(), hole, {}, betting}, seed).mix;
    json["chart"][starting_hand_name(hand)] = {{"fold", mix.fold}, {"call", mix.call}, {"raise", mix.raise}};
    if (hand % rank_count == 0) {
      table.header.emplace_back(1, rank_letters[rank_count - 1 - hand / rank_count]);
      table.add({table.header.back()});
    }
    const Action likeliest = mix.likeliest();
    table.rows.back().push_back(action_name(likeliest)[0] +
                                (mix[likeliest] > 0.995 ? "" : fmt::format("{:.0f}", 100 * mix[likeliest])));
  }
  document.table(table);
  document.paragraph(
      "Suited hands are above the diagonal. Each cell is the likeliest action (raise, call or check, fold), "
      "with its percentage unless it is certain.");
}

}  // namespace alphapo::app
