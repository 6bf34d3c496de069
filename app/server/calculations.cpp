#include "alphapo/app/server/calculations.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include "alphapo/app/report/odds_json.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t max_kept = 32;
constexpr auto patience = std::chrono::seconds(90);  // a browser polls only once a minute from a hidden tab

Json equity_with_classes(const EquityQuery& query, const Execution& execution) {
  Json json = equity_json(equity(query, execution));
  for (std::size_t p = 0; p < query.ranges.size() && query.dead.empty(); ++p) {
    const Range range = query.ranges[p].without(query.board);
    const auto hole = std::ranges::max_element(range.weights) - range.weights.begin();
    if (range.combos() == 1) json["players"][p]["classes"] = final_class_chances(all_holes[hole].cards() | query.board);
  }
  return json;
}

}  // namespace

struct Calculations::Calculation {
  explicit Calculation(std::function<Json(const Execution&)> job) : work(std::move(job)) {}
  ~Calculation() { stop = true; }

  void run() {
    const auto watch = [&](const Progress& progress) {
      fraction = progress.fraction;
      if (Clock::now() - asked.load() > patience) stop = true;
    };
    try {
      outcome = {{"status", "done"}, {"result", work({1, watch, &stop})}};
    } catch (const Interrupted&) {
      outcome = {{"status", "cancelled"}};
    } catch (const std::exception& error) {
      outcome = {{"status", "failed"}, {"error", error.what()}};
    }
    finished = true;
  }

  const std::string id = secret_id();
  std::function<Json(const Execution&)> work;
  std::atomic<bool> stop = false;
  std::atomic<double> fraction = 0;
  std::atomic<Clock::time_point> asked = Clock::now();
  std::atomic<bool> finished = false;
  Json outcome;         // to be read once finished
  std::jthread thread;  // last, so that it is joined before the rest goes
};

Json Calculations::start(const std::shared_ptr<Calculation>& calculation) {
  const std::lock_guard lock(mutex_);
  if (std::ranges::count_if(calculations_, [](const auto& other) { return !other->finished; }) >= max_running) {
    throw Refusal(429, "too many calculations are running; cancel one");
  }
  std::size_t place = 0;
  calculations_.remove_if([&](const auto& other) { return ++place >= max_kept && other->finished; });
  calculation->thread = std::jthread([raw = calculation.get()] { raw->run(); });
  calculations_.push_front(calculation);
  return {{"id", calculation->id}};
}

Json Calculations::start_equity(std::string_view body) {
  const Fields fields(body, {"ranges", "board", "dead", "exact"});
  EquityQuery query{.board = parse_card_set(fields.text("board", "")),
                    .dead = parse_card_set(fields.text("dead", "")),
                    .method = fields.flag("exact", false) ? EquityMethod::exact : EquityMethod::automatic};
  for (const std::string& text : fields.texts("ranges")) {
    if (query.ranges.size() == max_players) throw Error("an equity takes at most 9 players");
    query.ranges.push_back(parse_range(text));
  }
  return start(std::make_shared<Calculation>(
      [query](const Execution& execution) { return equity_with_classes(query, execution); }));
}

Json Calculations::start_odds(std::string_view body) {
  const Fields fields(body, {"hole", "board", "opponents", "pot", "to_call"});
  const OddsQuery query{parse_card_set(fields.text("hole")), parse_card_set(fields.text("board", "")),
                        fields.has("opponents") ? static_cast<int>(fields.number("opponents", 1, max_players - 1)) : 1};
  std::optional<Price> price;
  if (fields.has("pot") || fields.has("to_call"))
    price = {fields.number("pot", 0, Price::largest), fields.number("to_call", 0, Price::largest)};
  return start(std::make_shared<Calculation>(
      [=](const Execution& execution) { return odds_json(odds(query, execution), price); }));
}

std::shared_ptr<Calculations::Calculation> Calculations::find(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto found =
      std::ranges::find_if(calculations_, [&](const auto& calculation) { return calculation->id == id; });
  if (found == calculations_.end()) throw Refusal(404, "there is no such calculation");
  return *found;
}

Json Calculations::status(const std::string& id) {
  const std::shared_ptr<Calculation> calculation = find(id);
  calculation->asked = Clock::now();
  return calculation->finished ? calculation->outcome
                               : Json{{"status", "running"}, {"progress", calculation->fraction.load()}};
}

Json Calculations::cancel(const std::string& id) {
  find(id)->stop = true;
  return status(id);
}

Json Calculations::chart_range(std::string_view body) {
  const std::string text = Fields(body, {"range"}).text("range");
  try {
    std::vector<std::string> notes;
    const Range range = parse_range(text, notes);
    std::array<double, starting_hand_count> grid{}, sizes{};
    for (int hole = 0; hole < hole_count; ++hole) {
      grid[starting_hand_of(all_holes[hole])] += range.weights[hole];
      sizes[starting_hand_of(all_holes[hole])] += 1;
    }
    std::ranges::transform(grid, sizes, grid.begin(), std::divides());
    return {{"combos", range.combos()}, {"grid", grid}, {"notes", notes}};
  } catch (const Error& error) {
    // The request is sound: the range is probably just half typed.
    return {{"problem", error.what()}};
  }
}

}  // namespace alphapo::app
