#include <map>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "alphapo/bench/ratios.h"

namespace alphapo::bench {
namespace {

struct Ratio {
  std::string label;
  std::string numerator;
  std::string denominator;
};

std::vector<Ratio>& ratios() {
  static std::vector<Ratio> all;
  return all;
}

/// The usual table, then the ratios between its rows. With repetitions, a ratio is of medians.
class RatioReporter final : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Aggregate && run.aggregate_name != "median") continue;
      const std::string name = run.run_name.function_name + (run.run_name.args.empty() ? "" : "/" + run.run_name.args);
      seconds_[name] = run.GetAdjustedRealTime() / benchmark::GetTimeUnitMultiplier(run.time_unit);
    }
  }

  void Finalize() override {
    for (const Ratio& ratio : ratios()) {
      if (!seconds_.contains(ratio.numerator) || !seconds_.contains(ratio.denominator)) continue;
      GetOutputStream() << fmt::format("{:8.2f}x  {}\n", seconds_[ratio.numerator] / seconds_[ratio.denominator],
                                       ratio.label);
    }
  }

 private:
  std::map<std::string, double> seconds_;
};

}  // namespace

bool report_ratio(const std::string& label, const std::string& numerator, const std::string& denominator) {
  ratios().push_back({label, numerator, denominator});
  return true;
}

}  // namespace alphapo::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  alphapo::bench::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
}
