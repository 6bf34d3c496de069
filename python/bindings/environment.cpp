#include "alphapo/eval/environment.h"

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/python/bindings/call.h"
#include "alphapo/python/bindings/python_bot.h"

namespace alphapo::python {
namespace {

using app::operator+;

class PythonEnvironment {
 public:
  /// The words are the game's options, and the opponents as operands.
  PythonEnvironment(const std::vector<std::string>& words, const py::list& entries, int tables) {
    app::Host host = call_.host(1);
    host.bots = python_entries(entries, [this](const py::error_already_set&) { call_.keep_exception(); });
    call_.run_here([&] {
      const std::vector own{app::game_option(""), app::timeout_option(), app::model_option()};
      const app::Arguments arguments(own + app::table_options(), words, host);
      const int bots = static_cast<int>(arguments.operands().size());
      const BotContext context = app::context_of(arguments, std::max(seat_count, bots + 1));
      rules_ = context.rules;
      environment_.emplace(
          rules_, bots == 0 ? std::vector<Player>() : app::seated_players_of(arguments, rules_.seats() - 1, context),
          tables);
    });
  }

  Rules rules() const { return rules_; }

  py::tuple reset(std::uint64_t seed) {
    return advance([&](const Environment::Outputs& outputs) { environment_->reset(seed, outputs); });
  }

  py::tuple step(const Array<std::int64_t>& actions) {
    return advance([&](const Environment::Outputs& outputs) { environment_->step(readable(actions), outputs); });
  }

  void close() {
    run([&] { environment_->dismiss_bots(); });
  }

 private:
  /// Every call gives new arrays, so that a user may keep them.
  py::tuple advance(const std::function<void(const Environment::Outputs&)>& work) {
    const int rows = environment_->tables();
    auto observations = new_array<float>({rows, environment_->encoding().observation_size()});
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

}  // namespace

void bind_environment(py::module_& module) {
  py::class_<PythonEnvironment>(module, "Environment")
      .def_static("open", [](const std::vector<std::string>& words, const py::list& entries,
                             int tables) { return std::make_unique<PythonEnvironment>(words, entries, tables); })
      .def("rules", &PythonEnvironment::rules)
      .def("reset", &PythonEnvironment::reset)
      .def("step", &PythonEnvironment::step)
      .def("close", &PythonEnvironment::close);
}

}  // namespace alphapo::python
