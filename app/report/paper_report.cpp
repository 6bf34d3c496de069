#include "alphapo/app/report/paper_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr std::string_view paper_citation =
    "“NN-based Poker Hand Classification and Game Playing”, by Gautam Bhat, Kaviarasan Selvam and Veena Dali";

TextTable paper_comparison(const Reproduction& run) {
  TextTable table{{"", "the paper", "this run"}};
  table.add({"accuracy on test hands", "94.8%", percent(run.test_accuracy)});
  table.add({"test hands", "not stated", with_commas(run.test_hands) + " held out"});
  table.add({"accuracy on all 2,598,960 hands", "not stated", percent(run.all_hands_accuracy, 4)});
  table.add({"rows of data", "about 70,000, rebalanced",
             with_commas(run.rows) + (run.rebalanced ? ", rebalanced" : ", not rebalanced")});
  table.add({"inputs, hidden units, outputs", "85, 50, 10", fmt::format("85, {}, 10", run.hidden)});
  table.add({"training", "scaled conjugate gradient", run.training});
  return table;
}

TextTable symbol_meanings(const RiskProfile& profile) {
  TextTable table{{"symbol", "meaning"}};
  table.add({"Df", "the score of the cards that the bot can see"});
  table.add({"i", "one of the ten classes of hand, from high card to royal flush; Σ adds up over them"});
  table.add({"F[i]", "of all the ways to deal the rest of the board, the share that the network says end in class i"});
  table.add({"P[i]", "the chance that five random cards are of class i; dividing by it makes a rare class count more"});
  table.add({"W[i]", "the weight that the bot gives to class i"});
  table.add({"C", fmt::format("a constant that only sets the scale of the scores; here it is {:g}", profile.scale)});
  table.add({"Rf", "the risk factor, usually from 0 to 1"});
  return table;
}

TextTable class_weights(const RiskProfile& profile) {
  TextTable table{{"class"}, {{"P"}, {"W / P"}}};
  for (int c = 0; c < class_count; ++c) {
    const double chance = five_card_probability(c);
    table.header.emplace_back(class_names[c]);
    table.rows[0].push_back(fmt::format("{:.3g}%", 100 * chance));
    table.rows[1].push_back(fmt::format("{:.4g}", profile.weights[c] / chance));
  }
  return table;
}

std::string how_the_score_is_used(const RiskProfile& profile, const Rules& rules) {
  if (!rules.is_continue_or_fold()) {
    return "The paper's bot only continues or folds. This game has raises, so the bot compares the score with one "
           "threshold for calling and another for raising, both of which grow with the price of staying in.";
  }
  return fmt::format(
      "The bot folds if the score is below the street's threshold. From before the flop to the river, these are {:g}.",
      fmt::join(profile.thresholds, ", "));
}

}  // namespace

Document compare_with_paper(const Reproduction& run) {
  Document document;
  document.heading("The paper, and this run beside it");
  document.paragraph(fmt::format(
      "AlphaPo reproduces {}. The paper trains a small neural network to name the class of a five-card hand, such as "
      "a pair or a flush. A bot then decides whether to play on from what that network says of the cards to come.",
      paper_citation));
  document.table(paper_comparison(run));
  document.paragraph(
      "The two test accuracies are not measured on the same hands, so compare them only roughly. The paper added "
      "hands of the rare classes to the UCI Poker Hand data, but does not say which, how it chose its test hands, or "
      "how it turned cards into inputs. Here 15% of each class is held out for the test, though straight and royal "
      "flushes are so few that the same hands occur in training. The accuracy on all hands includes those that were "
      "trained on, and nine in ten of them are a high card or a pair.");
  if (run.exact_recipe) {
    document.paragraph(
        "The exact recipe is not the paper's method, and its figures are more lenient. It renames suits as it trains, "
        "which can turn a training hand into a test hand, and its last stage practises on all hands.");
  }
  document.paragraph("The confusion matrix and the ROC curves below correspond to the paper's Figures 1 and 2.");
  return document;
}

Document explain_decision_function(const RiskProfile& profile, const Rules& rules) {
  Document document;
  document.heading("How the bot decides: the paper's formula");
  document.paragraph(fmt::format("On each street the bot scores its cards by the formula of {}:", paper_citation));
  document.formula("Df = (Rf / C) × Σ F[i] × W[i] / P[i]");
  document.table(symbol_meanings(profile));
  document.paragraph(how_the_score_is_used(profile, rules));
  document.paragraph(
      "The risk factor multiplies every score. Near 0 the bot is timid, and folds almost everything. The larger the "
      "factor, the weaker the cards with which it stays in. The paper gives no values for W, C or the thresholds, so "
      "those used here are not its own. W / P is what a class adds to the sum if the hand is sure to end in it:");
  document.table(class_weights(profile));
  document.paragraph(
      "The paper played 15 games at each of the risk factors 0.1, 0.5, 0.8 and 1, and won 3, 5, 10 and 8 of them. So "
      "few games cannot tell its best two apart, and its game has no stakes, so a fold never gains anything. The games "
      "below are played for chips, which a good fold saves.");
  return document;
}

}  // namespace alphapo::app
