#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "alphapo/app/server/request.h"
#include "alphapo/base/execution.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::app {

/// Equities, odds, solves and reviews, each worked out in the background, so that the table never waits for them.
/// One that nobody has asked after for a while stops by itself.
class Calculations {
 public:
  static constexpr int max_running = 4;
  static constexpr int max_solutions = 3;  ///< they are large, so only the newest can be browsed

  Json start_equity(std::string_view body);
  Json start_odds(std::string_view body);
  Json start_spot(std::string_view body);
  Json start_review(std::vector<RecordedHand> hands);

  Json status(const std::string& id);
  Json cancel(const std::string& id);
  /// The node of a finished solve that a line leads to.
  Json spot_node(const std::string& id, std::string_view body);

 private:
  struct Calculation;

  Json start(std::function<Json(Calculation&, const Execution&)> work);
  std::shared_ptr<Calculation> find(const std::string& id);
  void drop_old_solutions();

  std::mutex mutex_;
  std::list<std::shared_ptr<Calculation>> calculations_;  // the newest first
};

}  // namespace alphapo::app
