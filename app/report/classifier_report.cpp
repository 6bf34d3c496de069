#include "alphapo/app/report/classifier_report.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr int auc_decimals = 6;  // with fewer, a curve with errors would show an area of 1

TextTable confusion_table(const ConfusionMatrix& confusion) {
  TextTable table{{"true \\ predicted"}};
  for (int truth = 0; truth < class_count; ++truth) {
    table.header.push_back(std::to_string(truth));
    std::vector<std::string> row{fmt::format("{} {}", truth, class_names[truth])};
    for (const std::int64_t count : confusion.counts[truth]) row.push_back(count == 0 ? "." : with_commas(count));
    row.insert(row.end(), {fixed(confusion.precision(truth), 4), fixed(confusion.recall(truth), 4),
                           fixed(confusion.f1(truth), 4)});
    table.add(row);
  }
  table.header.insert(table.header.end(), {"precision", "recall", "F1"});
  return table;
}

Chart confusion_chart(const ConfusionMatrix& confusion) {
  HeatMap map{"true class", "predicted class", {class_names.begin(), class_names.end()}, {}, "hands"};
  for (int truth = 0; truth < class_count; ++truth) {
    std::vector<HeatCell>& row = map.cells.emplace_back(class_count);
    for (int predicted = 0; predicted < class_count; ++predicted) {
      const std::int64_t count = confusion.counts[truth][predicted];
      if (count == 0) continue;
      const double share = static_cast<double>(count) / static_cast<double>(confusion.support(truth));
      row[predicted] = {truth == predicted ? share : -0.12 - std::sqrt(share),
                        count < 100'000 ? std::to_string(count) : fmt::format("{}k", count / 1000)};
      row[predicted].value = static_cast<double>(count);
    }
  }
  return heat_map(map);
}

TextTable roc_table(const ByClass<RocCurve>& curves) {
  TextTable table{{"class", "AUC", "TPR at FPR 0.01%", "0.1%", "1%", "10%"}};
  for (int c = 0; c < class_count; ++c) {
    table.add({std::string(class_names[c]), fixed(curves[c].auc, auc_decimals)});
    for (const double rate : {1e-4, 1e-3, 1e-2, 1e-1})
      table.rows.back().push_back(percent(curves[c].true_positive_rate_at(rate)));
  }
  return table;
}

/// A curve from `lowest_rate` of false positives on, since a logarithmic axis has no zero.
Series roc_series(const RocCurve& curve, int hand_class, double lowest_rate) {
  if (curve.points.empty()) return {};
  Series line{std::string(class_names[hand_class]), {{lowest_rate, curve.true_positive_rate_at(lowest_rate)}}};
  line.detail = "area " + fixed(curve.auc, auc_decimals);
  for (const RocPoint& point : curve.points) {
    if (point.false_positive_rate > lowest_rate)
      line.points.push_back({point.false_positive_rate, point.true_positive_rate});
  }
  return line;
}

/// On the usual axes, the curves of any good classifier lie along the edges, and the panel looks empty.
void add_roc_charts(Document& document, const ClassifierEvaluation& evaluation) {
  // The first power of ten below one false positive, so that the left edge shows what is found without any.
  const double hands = static_cast<double>(std::max<std::int64_t>(evaluation.confusion.total(), 10));
  const double lowest_rate = std::pow(10, -std::ceil(std::log10(hands)));
  std::vector<Series> logarithmic, linear;
  double lowest_found = 0.99;
  double corner = 0.001;  // grows until every curve turns inside it
  for (int c = 0; c < class_count; ++c) {
    const RocCurve& curve = evaluation.roc[c];
    logarithmic.push_back(roc_series(curve, c, lowest_rate));
    linear.push_back({.name = logarithmic.back().name, .detail = logarithmic.back().detail});
    for (const RocPoint& point : curve.points)
      linear.back().points.push_back({point.false_positive_rate, point.true_positive_rate});
    if (!curve.points.empty()) lowest_found = std::min(lowest_found, curve.true_positive_rate_at(lowest_rate));
    while (corner < 0.25 && curve.true_positive_rate_at(corner / 2) < 1 - corner / 2) corner *= 2;
  }
  const std::string x = "false positive rate", y = "true positive rate";
  document.chart("roc", "ROC curve of each class against the rest, on a logarithmic axis",
                 line_chart({x, lowest_rate, 1, true}, {y, std::floor(100 * lowest_found) / 100, 1}, logarithmic));
  document.chart("roc-corner", "ROC curve of each class, magnified near the perfect score",
                 line_chart({x, 0, corner}, {y, 1 - corner, 1}, linear));
}

}  // namespace

void describe_evaluation(Document& document, const ClassifierEvaluation& evaluation, const std::string& subject) {
  const ConfusionMatrix& confusion = evaluation.confusion;
  document.heading("Confusion matrix: " + subject);
  document.paragraph(fmt::format("Accuracy {}: {} wrong of {} hands.", percent(confusion.accuracy(), 4),
                                 with_commas(confusion.errors()), with_commas(confusion.total())));
  document.table(confusion_table(confusion));
  document.chart("confusion", "Confusion matrix: hands by true and predicted class, errors in red",
                 confusion_chart(confusion));
  document.heading("ROC: " + subject);
  document.paragraph(
      "Each class against the rest: the area under the curve (AUC), which is 1 at best and 0.5 for guessing, and the "
      "true positive rate (TPR) reached at four false positive rates (FPR).");
  document.table(roc_table(evaluation.roc));
  add_roc_charts(document, evaluation);
}

Json evaluation_json(const ClassifierEvaluation& evaluation) {
  Json json{{"confusion", evaluation.confusion.counts}};
  for (int c = 0; c < class_count; ++c) {
    json["precision"].push_back(evaluation.confusion.precision(c));
    json["recall"].push_back(evaluation.confusion.recall(c));
    json["f1"].push_back(evaluation.confusion.f1(c));
    json["auc"].push_back(evaluation.roc[c].auc);
    Json curve;
    for (const RocPoint& point : evaluation.roc[c].points) {
      curve["fpr"].push_back(point.false_positive_rate);
      curve["tpr"].push_back(point.true_positive_rate);
    }
    json["roc"].push_back(curve);
  }
  return json;
}

}  // namespace alphapo::app
