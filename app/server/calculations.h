#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "alphapo/app/questions/spot_question.h"
#include "alphapo/app/server/uploads.h"
#include "alphapo/base/execution.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::app {

/// Equities, odds, solves and reviews, each worked out in the background, so that the table never waits for them.
/// One that nobody has asked after for a while stops by itself.
class Calculations {
 public:
  static constexpr int max_running = 4;
  static constexpr int max_solutions = 12;  ///< that can be browsed
  /// The newest few stay whatever their size, and older ones as long as all together take no more than this.
  static constexpr int solutions_always_kept = 3;
  static constexpr double max_solution_bytes = 2e9;

  Calculations() = default;
  Calculations(const Calculations&) = delete;
  Calculations& operator=(const Calculations&) = delete;
  ~Calculations();

  Json start_equity(std::string_view body);
  Json start_odds(std::string_view body);
  Json start_spot(std::string_view body);
  Json start_review(std::vector<RecordedHand> hands);
  Json start_upload_review(std::shared_ptr<const Upload> upload, std::string_view body);
  /// Solves a street of an uploaded hand.
  Json start_upload_spot(const Upload& upload, std::string_view body);
  /// Opens an uploaded solution.
  Json start_opening(std::shared_ptr<const Upload> upload);
  Json start_push_fold(std::string_view body);

  Json status(const std::string& id);
  Json cancel(const std::string& id);
  /// The node of a finished solve that a line leads to.
  Json spot_node(const std::string& id, std::string_view body);
  /// The same for a push/fold table.
  Json preflop_node(const std::string& id, std::string_view body);
  /// Those that are kept, the newest first.
  Json solutions();
  /// Throws unless it is kept.
  SpotSolution solution(const std::string& id);

 private:
  struct Calculation;

  Json start(std::function<Json(Calculation&, const Execution&)> work);
  std::shared_ptr<Calculation> find(const std::string& id);
  Json keep(Calculation& calculation, const SpotAnswer& answer, const std::string& line);
  void drop_old_solutions();

  std::mutex mutex_;
  std::list<std::shared_ptr<Calculation>> calculations_;  // the newest first
};

}  // namespace alphapo::app
