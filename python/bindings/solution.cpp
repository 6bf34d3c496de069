#include <cmath>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/questions/command_line_form.h"
#include "alphapo/app/questions/spot_as_hand.h"
#include "alphapo/app/report/spot_json.h"
#include "alphapo/app/report/spot_report.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/observer.h"
#include "alphapo/python/bindings/call.h"
#include "alphapo/python/bindings/findings.h"

namespace alphapo::python {
namespace {

/// Runs `work(execution)` without the GIL, so that Ctrl-C is heard.
template <typename Work>
auto run_long(const Work& work) {
  Call call;
  const Execution execution = call.execution(0);
  std::optional<decltype(work(execution))> result;
  call.run_aside([&] { result = work(execution); });
  return std::move(result).value();
}

/// Hands what it has to `keep` even if it is interrupted. With an `earlier` solution it goes on from that.
void solve_spot_of(const std::vector<std::string>& words, const NamedRanges& ranges,
                   const std::optional<SpotSolution>& earlier, const py::function& keep) {
  using app::operator+;
  Call call;
  app::Host host = call.host(0);
  add_ranges(host, ranges);
  call.run_aside([&] {
    const app::Arguments arguments(app::spot_options() + std::vector{app::threads_option()}, words, host);
    const app::CommandLineForm form(arguments);
    const Execution execution = app::execution_of(arguments);
    const SpotSettings settings = app::read_spot_settings(form);
    const SpotSolution solution = earlier ? refine_spot(*earlier, form.texts("lock"), settings, execution)
                                          : app::answer_to(app::read_spot_question(form), execution).solution;
    for (const std::string& note : notes_on_sizes(solution.spot())) execution.note(note);
    if (app::answer_of(solution, settings).stopped) execution.note("the solve ended before it reached its accuracy");
    const py::gil_scoped_acquire locked;
    keep(solution);
  });
}

py::dict facts_of(const SpotSolution& solution) {
  const Spot& spot = solution.spot();
  py::dict facts;
  facts["board"] = to_string(spot.board.cards());
  facts["pot"] = app::in_units(spot, spot.pot);
  facts["stack"] = app::in_units(spot, spot.stack);
  facts["has_decimals"] = spot.chips_a_unit > 1;
  facts["ev"] = py::make_tuple(app::in_units(spot, solution.ev()[0]), app::in_units(spot, solution.ev()[1]));
  facts["equity"] = py::make_tuple(solution.equity()[0], solution.equity()[1]);
  facts["exploitability"] = app::in_units(spot, solution.exploitability());
  facts["iterations"] = solution.iterations();
  return facts;
}

py::dict play_of(const SpotSolution& solution, const std::string& line) {
  constexpr int whole_board = 5;
  const bool may_solve = solution.kept_board_size() < whole_board;
  const SpotPlay play =
      may_solve ? run_long([&](const Execution& how) { return solution.play_at(line, how); }) : solution.play_at(line);
  const SpotNode& node = play.node;
  const auto moves = std::ssize(node.actions);
  auto strategy = new_array<double>({hole_count, moves});
  for (std::ptrdiff_t cell = 0; cell < strategy.size(); ++cell)
    writable(strategy)[cell] = play.strategy[cell % moves][cell / moves];
  auto weights = new_array<double>({seat_count, hole_count});
  std::ranges::copy(play.weights[1].weights, std::ranges::copy(play.weights[0].weights, writable(weights).begin()).out);

  const Spot& spot = solution.spot();
  py::dict fields;
  fields["kind"] = app::name_of(node.kind);
  fields["words"] = node.line;
  fields["board"] = to_string(node.board.cards());
  fields["pot"] = app::in_units(spot, node.pot);
  fields["stacks"] = py::make_tuple(app::in_units(spot, node.stacks[0]), app::in_units(spot, node.stacks[1]));
  fields["player"] = node.player;
  fields["actions"] = app::words_of(node.actions);
  fields["cards"] = to_string(node.cards);
  fields["strategy"] = strategy;
  fields["weights"] = weights;
  return fields;
}

/// Each hand's share, equity, and then the EV of each action. They are NaN for a hand that the player cannot hold.
Array<double> values_of(const SpotSolution& solution, const std::string& line) {
  constexpr int columns_before_evs = 2;
  const SpotNode node = run_long([&](const Execution& how) { return solution.at(line, how); });
  const auto columns = columns_before_evs + std::ssize(node.actions);
  auto values = new_array<double>({hole_count, columns});
  std::ranges::fill(writable(values), NAN);
  for (const SpotHand& hand : node.hands) {
    const std::span row = writable(values).subspan(hole_index(hand.cards) * columns);
    row[0] = hand.share;
    row[1] = hand.equity;
    std::ranges::transform(hand.action_evs, row.begin() + columns_before_evs,
                           [&](double ev) { return app::in_units(solution.spot(), ev); });
  }
  return values;
}

py::tuple findings_of(const SpotSolution& solution, const std::string& line) {
  const app::SpotView view = run_long([&](const Execution& how) { return app::view_of(solution, line, how); });
  return Findings(app::describe_spot(solution, view), app::spot_json(solution, view)).to_python();
}

/// A row for each hand, and the numbered action that is nearest to each of the node's.
py::tuple observations_of(const SpotSolution& solution, const std::string& line, double big_blind,
                          const std::string& kind) {
  const SpotNode node = run_long([&](const Execution& how) { return solution.play_at(line, how).node; });
  if (node.kind != SpotNode::Kind::decision) fail("nobody is to act there");
  const app::SpotAsHand hand(solution.spot(), big_blind, node.line);
  const Betting& betting = hand.betting();
  if (betting.finished()) fail("with so large a big blind, the least legal bets are all-in before this decision");
  const Observer observer(betting.rules(), observation_kind_named(kind));
  auto rows = new_array<float>({hole_count, observer.size()});
  std::ranges::fill(writable(rows), 0.0F);
  for (std::size_t hole = 0; hole < hole_count; ++hole) {
    const View view{betting.to_act(), all_holes[hole].cards(), node.board, betting};
    if (!view.hole.intersects(node.board.set()))
      observer.observe(view, writable(rows).subspan(hole * observer.size(), observer.size()));
  }
  std::vector<int> numbers;
  for (const SpotAction& action : node.actions)
    numbers.push_back(Encoding::action_of(betting, hand.move_for(action.word)));
  return py::make_tuple(rows, numbers);
}

void save_solution(const SpotSolution& solution, const std::string& path, int board_size) {
  run_long([&](const Execution& how) {
    solution.save(path, board_size, how);
    return true;
  });
}

}  // namespace

void bind_solution(py::module_& module) {
  py::class_<SpotSolution>(module, "Solution")
      .def_static("solve", solve_spot_of)
      .def_static(
          "load",
          [](const std::string& path) { return run_long([&](const Execution&) { return SpotSolution::load(path); }); })
      .def("save", save_solution)
      .def("facts", facts_of)
      .def("play", play_of)
      .def("values", values_of)
      .def("findings", findings_of)
      .def("observations", observations_of);
}

}  // namespace alphapo::python
