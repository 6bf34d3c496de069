#include "alphapo/app/report/prediction_csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace alphapo::app {

PredictionCsv::PredictionCsv(const std::string& path) : file_(path) {
  file_.write(fmt::format("cards,true_class,class,p_{}\n", fmt::join(class_keys, ",p_")));
}

void PredictionCsv::write(const Prediction& prediction) {
  file_.write(fmt::format("{},{},{},{}\n", to_string(prediction.cards), class_keys[index_of(prediction.truth)],
                          class_keys[index_of(prediction.predicted())], fmt::join(prediction.probabilities, ",")));
}

}  // namespace alphapo::app
