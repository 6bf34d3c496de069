#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "alphapo/app/server/request.h"

namespace alphapo::app {

/// Equities and odds, each worked out on one thread of its own, so that the table never waits for them.
/// One that nobody has asked after for a while stops by itself.
class Calculations {
 public:
  static constexpr int max_running = 4;

  Json start_equity(std::string_view body);
  Json start_odds(std::string_view body);
  Json status(const std::string& id);
  Json cancel(const std::string& id);

  /// A range as the weight of each of the 169 starting hands.
  static Json chart_range(std::string_view body);

 private:
  struct Calculation;

  Json start(const std::shared_ptr<Calculation>& calculation);
  std::shared_ptr<Calculation> find(const std::string& id);

  std::mutex mutex_;
  std::list<std::shared_ptr<Calculation>> calculations_;  // the newest first
};

}  // namespace alphapo::app
