#include "alphapo/eval/environment.h"

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/python/bindings/call.h"
#include "alphapo/python/bindings/python_bot.h"

namespace alphapo::python {
namespace {

using app::operator+;

using Words = std::vector<std::string>;
using TableTuple = std::tuple<std::uint64_t, bool, std::int64_t, std::string, bool>;

std::vector<app::Option> environment_options() {
  return std::vector{app::game_option(""), app::timeout_option(), app::model_option()} + app::table_options();
}

class PythonEnvironment {
 public:
  /// The words are the game's options, and the opponents as operands.
  PythonEnvironment(const Words& words, const py::list& entries, int tables, const EnvironmentSettings& settings) {
    const app::Host host = host_with(entries);
    call_.run_here([&] {
      const app::Arguments arguments(environment_options(), words, host);
      const int bots = static_cast<int>(arguments.operands().size());
      const BotContext context = app::context_of(arguments, std::max(seat_count, bots + 1));
      rules_ = context.rules;
      environment_.emplace(
          rules_, bots == 0 ? std::vector<Player>() : app::seated_players_of(arguments, rules_.seats() - 1, context),
          tables, settings);
    });
  }

  /// The words are as above, with the pool as operands.
  void set_pool(const Words& words, const py::list& entries) {
    const app::Host host = host_with(entries);
    run([&] {
      const app::Arguments arguments(environment_options(), words, host);
      environment_->set_pool(
          app::players_of(arguments, arguments.operands(), app::context_of(arguments, rules_.seats())));
    });
  }

  const Observer& observer() const { return environment_->observer(); }
  Rules rules() const { return rules_; }

  py::tuple reset(std::uint64_t seed) {
    return advance([&](const Environment::Outputs& outputs) { environment_->reset(seed, outputs); });
  }

  py::tuple reset_tables(const Array<bool>& chosen, const std::vector<std::optional<std::uint64_t>>& seeds) {
    return advance(
        [&](const Environment::Outputs& outputs) { environment_->reset_tables(readable(chosen), seeds, outputs); });
  }

  Array<float> observe(int table, int seat) {
    auto observation = new_array<float>({observer().size()});
    const std::span<float> places = writable(observation);
    run([&] { environment_->observe(table, seat, places); });
    return observation;
  }

  std::vector<TableTuple> state() {
    std::vector<TableTuple> tables;
    run([&] {
      for (const auto& [seed, is_own, dealt, history, has_ended] : environment_->state())
        tables.emplace_back(seed, is_own, dealt, history, has_ended);
    });
    return tables;
  }

  void restore(const std::vector<TableTuple>& tables) {
    std::vector<Environment::TableState> states;
    for (const auto& [seed, is_own, dealt, history, has_ended] : tables)
      states.push_back({seed, is_own, dealt, history, has_ended});
    run([&] { environment_->restore(states); });
  }

  py::tuple step(const Array<std::int64_t>& actions) {
    return advance([&](const Environment::Outputs& outputs) { environment_->step(readable(actions), outputs); });
  }

  void close() {
    run([&] { environment_->dismiss_bots(); });
  }

 private:
  app::Host host_with(const py::list& entries) {
    app::Host host = call_.host(1);
    host.bots = python_entries(entries, [this](const py::error_already_set&) { call_.keep_exception(); });
    return host;
  }

  /// Every call gives new arrays, so that a user may keep them.
  py::tuple advance(const std::function<void(const Environment::Outputs&)>& work) {
    const int rows = environment_->tables();
    auto observations = new_array<float>({rows, observer().size()});
    auto masks = new_array<bool>({rows, environment_->encoding().action_count()});
    auto seats = new_array<std::int64_t>({rows});
    auto rewards = new_array<double>({rows});
    auto payoffs = new_array<double>({rows, rules_.seats()});
    auto ended = new_array<bool>({rows});
    const Environment::Outputs outputs{writable(observations), writable(masks),   writable(seats),
                                       writable(rewards),      writable(payoffs), writable(ended)};
    run([&] { work(outputs); });
    return py::make_tuple(observations, masks, seats, rewards, payoffs, ended);
  }

  void run(const std::function<void()>& work) {
    if (std::exchange(is_busy_, true)) fail("this environment is in the middle of another step");
    const std::unique_ptr<bool, void (*)(bool*)> on_leaving(&is_busy_, [](bool* busy) { *busy = false; });
    call_.run_here(work);
  }

  Call call_;
  Rules rules_;
  std::optional<Environment> environment_;
  bool is_busy_ = false;  // guarded by the GIL; another thread, or one of its own bots, could call it
};

std::unique_ptr<PythonEnvironment> open_environment(const Words& words, const py::list& entries, int tables,
                                                    const std::string& observation,
                                                    const std::optional<std::pair<double, double>>& stacks,
                                                    bool takes_any_action) {
  const EnvironmentSettings settings{observation_kind_named(observation), stacks, takes_any_action};
  return std::make_unique<PythonEnvironment>(words, entries, tables, settings);
}

}  // namespace

void bind_environment(py::module_& module) {
  py::class_<PythonEnvironment>(module, "Environment")
      .def_static("open", open_environment)
      .def("observation_names", [](const PythonEnvironment& self) { return self.observer().names(); })
      .def("largest_value", [](const PythonEnvironment& self) { return self.observer().largest_value(); })
      .def("set_pool", &PythonEnvironment::set_pool)
      .def("reset_tables", &PythonEnvironment::reset_tables)
      .def("observe", &PythonEnvironment::observe)
      .def("state", &PythonEnvironment::state)
      .def("go_to", &PythonEnvironment::restore)
      .def("rules", &PythonEnvironment::rules)
      .def("reset", &PythonEnvironment::reset)
      .def("step", &PythonEnvironment::step)
      .def("close", &PythonEnvironment::close);
}

}  // namespace alphapo::python
