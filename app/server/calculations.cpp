#include "alphapo/app/server/calculations.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include "alphapo/app/questions/equity_question.h"
#include "alphapo/app/questions/odds_question.h"
#include "alphapo/app/questions/spot_question.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/report/ranges_report.h"
#include "alphapo/app/report/spot_json.h"
#include "alphapo/app/report/table_solve_report.h"
#include "alphapo/app/server/card_routes.h"
#include "alphapo/app/server/history_routes.h"
#include "alphapo/app/server/preflop_routes.h"
#include "alphapo/app/server/request_form.h"
#include "alphapo/app/server/sitting_review.h"
#include "alphapo/app/server/spot_fields.h"
#include "alphapo/base/detail/fail.h"

namespace alphapo::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t max_kept = 32;
constexpr auto patience = std::chrono::seconds(90);  // a browser polls only once a minute from a hidden tab

/// For a solve. Any other calculation keeps to one thread.
Execution on_all_cores(Execution execution) {
  execution.threads = 0;
  return execution;
}

}  // namespace

struct Calculations::Calculation {
  ~Calculation() { stop = true; }

  void run(const std::function<Json(Calculation&, const Execution&)>& work) {
    const auto watch = [&](const Progress& progress) {
      if (Clock::now() - asked.load() > patience) stop = true;
      const std::lock_guard lock(mutex);
      state = {{"status", "running"}, {"progress", progress.fraction}, {"detail", progress.detail}};
    };
    Json outcome;
    try {
      outcome = {{"status", "done"}, {"result", work(*this, {1, watch, &stop})}};
    } catch (const Interrupted&) {
      outcome = {{"status", "cancelled"}};
    } catch (const std::exception& error) {
      outcome = {{"status", "failed"}, {"error", error.what()}};
    }
    const std::lock_guard lock(mutex);
    state = std::move(outcome);
    finished = true;
  }

  const std::string id = secret_id();
  std::atomic<bool> stop = false;
  std::atomic<Clock::time_point> asked = Clock::now();
  std::atomic<bool> finished = false;

  std::mutex mutex;  // guards the next four
  Json state{{"status", "running"}, {"progress", 0.0}, {"detail", ""}};
  std::optional<SpotSolution> solution;
  double solution_bytes = 0;
  std::optional<SizedStrategy> table;

  std::jthread thread;  // last, so that it is joined before the rest goes
};

/// A solve that ends looks at the list, so they must all have ended before the list goes.
Calculations::~Calculations() {
  for (const std::shared_ptr<Calculation>& calculation : calculations_) calculation->stop = true;
  for (const std::shared_ptr<Calculation>& calculation : calculations_) calculation->thread.join();
}

Json Calculations::start(std::function<Json(Calculation&, const Execution&)> work) {
  const std::lock_guard lock(mutex_);
  if (std::ranges::count_if(calculations_, [](const auto& other) { return !other->finished; }) >= max_running) {
    throw Refusal(429, "too many calculations are running; cancel one");
  }
  std::size_t place = 0;
  calculations_.remove_if([&](const auto& other) {
    const std::lock_guard own_lock(other->mutex);
    return ++place >= max_kept && other->finished && !other->solution;
  });
  const auto calculation = std::make_shared<Calculation>();
  calculation->thread = std::jthread([raw = calculation.get(), job = std::move(work)] { raw->run(job); });
  calculations_.push_front(calculation);
  return {{"id", calculation->id}};
}

Json Calculations::start_equity(std::string_view body) {
  const RequestForm form(body, equity_options(), {"ranges", "seed"});
  if (form.range_texts().size() > max_players) fail("an equity takes at most {} players", max_players);
  return start([question = read_equity_question(form)](Calculation&, const Execution& execution) {
    Json json = equity_json(answer_to(question, execution));
    add_final_classes(json, question.query);
    return json;
  });
}

Json Calculations::start_odds(std::string_view body) {
  const RequestForm form(body, odds_options(), {"seed"});
  return start([question = read_odds_question(form)](Calculation&, const Execution& execution) {
    return odds_json(answer_to(question, execution));
  });
}

Json Calculations::start_spot(std::string_view body) {
  const SpotQuestion question = read_spot_question(RequestForm(body, spot_options(), {"ranges"}));
  if (question.only_memory) {
    return start([question](Calculation&, const Execution& execution) {
      return spot_memory_json(question.spot, bytes_to_solve(question, on_all_cores(execution)));
    });
  }
  return start([this, question](Calculation& calculation, const Execution& execution) {
    return keep(calculation, answer_to(question, on_all_cores(execution)), question.line);
  });
}

Json Calculations::start_upload_spot(const Upload& upload, std::string_view body) {
  const SpotQuestion question{uploaded_spot(upload, body)};
  return start([this, question](Calculation& calculation, const Execution& execution) {
    return keep(calculation, answer_to(question, on_all_cores(execution)), "");
  });
}

Json Calculations::start_opening(std::shared_ptr<const Upload> upload) {
  return start([this, upload = std::move(upload)](Calculation& calculation, const Execution&) {
    return upload->naming_files([&] { return keep(calculation, {SpotSolution::load(upload->only_file())}, ""); });
  });
}

Json Calculations::start_upload_review(std::shared_ptr<const Upload> upload, std::string_view body) {
  return start(
      [upload = std::move(upload), settings = read_review_settings(body)](Calculation&, const Execution& execution) {
        return upload->naming_files([&] { return review_upload(*upload, settings, on_all_cores(execution)); });
      });
}

Json Calculations::start_push_fold(std::string_view body) {
  return start([settings = read_push_fold_settings(body)](Calculation& calculation, const Execution& execution) {
    const PushFoldSolution solution = solve_push_fold(settings, on_all_cores(execution));
    Json json = push_fold_json(solution);
    json["has_prizes"] = !settings.payoff.prizes.empty();
    for (int seat = 0; seat < settings.rules.seats(); ++seat)
      json["positions"].push_back(position_text(seat, settings.rules));
    const std::lock_guard lock(calculation.mutex);
    calculation.table = solution.strategy;
    return json;
  });
}

Json Calculations::start_review(std::vector<RecordedHand> hands) {
  if (hands.empty()) throw Refusal(409, "there is nothing to review until a hand is finished");
  return start([hands = std::move(hands)](Calculation&, const Execution& execution) {
    return sitting_review(hands, execution);
  });
}

/// Only a solution that is there pushes an older one out, so a refused request costs nothing.
Json Calculations::keep(Calculation& calculation, const SpotAnswer& answer, const std::string& line) {
  Json json = spot_json(answer, view_of(answer.solution, line));
  json["spot"] = spot_fields(answer.solution.spot());
  const double bytes = spot_memory(answer.solution.spot());
  std::unique_lock lock(calculation.mutex);
  calculation.solution = answer.solution;
  calculation.solution_bytes = bytes;
  lock.unlock();
  drop_old_solutions();
  return json;
}

void Calculations::drop_old_solutions() {
  const std::lock_guard lock(mutex_);
  int kept = 0;
  double bytes = 0;
  for (const std::shared_ptr<Calculation>& calculation : calculations_) {
    const std::lock_guard own_lock(calculation->mutex);
    if (!calculation->solution) continue;
    ++kept;
    bytes += calculation->solution_bytes;
    if (kept > max_solutions || (kept > solutions_always_kept && bytes > max_solution_bytes))
      calculation->solution.reset();
  }
}

Json Calculations::solutions() {
  const std::lock_guard lock(mutex_);
  Json list = Json::array();
  for (const std::shared_ptr<Calculation>& calculation : calculations_) {
    const std::lock_guard own_lock(calculation->mutex);
    const std::optional<SpotSolution>& solution = calculation->solution;
    if (!solution) continue;
    const Spot& spot = solution->spot();
    list.push_back({{"id", calculation->id},
                    {"board", to_string(spot.board.cards())},
                    {"pot", 1.0 * spot.pot / spot.chips_a_unit},
                    {"stack", 1.0 * spot.stack / spot.chips_a_unit},
                    {"locks", spot.locks.size()},
                    {"accuracy", solution->exploitability() / spot.pot}});
  }
  return {{"solutions", list}};
}

std::shared_ptr<Calculations::Calculation> Calculations::find(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto found =
      std::ranges::find_if(calculations_, [&](const auto& calculation) { return calculation->id == id; });
  if (found == calculations_.end())
    throw Refusal(404, "there is no such calculation; the server may have been restarted");
  return *found;
}

Json Calculations::status(const std::string& id) {
  const std::shared_ptr<Calculation> calculation = find(id);
  calculation->asked = Clock::now();
  const std::lock_guard lock(calculation->mutex);
  return calculation->state;
}

Json Calculations::cancel(const std::string& id) {
  find(id)->stop = true;
  return status(id);
}

SpotSolution Calculations::solution(const std::string& id) {
  const std::shared_ptr<Calculation> calculation = find(id);
  const std::lock_guard lock(calculation->mutex);
  const std::optional<SpotSolution>& solution = calculation->solution;
  if (!solution) throw Refusal(404, "there is no solution to browse: only the newest few are kept, so solve again");
  return *solution;
}

Json Calculations::spot_node(const std::string& id, std::string_view body) {
  const std::string line = Fields(body, {"line"}).text("line", "");
  const SpotSolution kept = solution(id);
  return spot_json(kept, view_of(kept, line));
}

Json Calculations::preflop_node(const std::string& id, std::string_view body) {
  const std::shared_ptr<Calculation> calculation = find(id);
  const std::lock_guard lock(calculation->mutex);
  if (!calculation->table) throw Refusal(404, "this calculation has no solved table");
  return preflop_chart_json(body, calculation->table);
}

}  // namespace alphapo::app
