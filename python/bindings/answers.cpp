#include "alphapo/python/bindings/answers.h"

#include <algorithm>
#include <climits>
#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/encoding.h"

namespace alphapo::python {
namespace {

std::string shown(py::handle value) {
  constexpr std::size_t longest = 60;
  return shortened(py::module_::import("builtins").attr("ascii")(value).cast<std::string>(), longest);
}

bool is_whole_number(py::handle value) {
  return PyIndex_Check(value.ptr()) != 0 && !py::isinstance<py::bool_>(value) && PySequence_Check(value.ptr()) == 0;
}

/// A number too large for any purpose becomes the largest.
int whole_number(py::handle value) {
  const Py_ssize_t number = PyNumber_AsSsize_t(value.ptr(), nullptr);
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return static_cast<int>(std::clamp<Py_ssize_t>(number, INT_MIN, INT_MAX));
}

std::optional<Action> named_action(py::handle name) {
  if (!py::isinstance<py::str>(name)) return std::nullopt;
  const auto is = [&](const char* word) { return PyUnicode_CompareWithASCIIString(name.ptr(), word) == 0; };
  if (is("call") || is("check")) return Action::call;
  if (is("raise") || is("bet")) return Action::raise;
  if (is("fold")) return Action::fold;
  return std::nullopt;
}

bool is_sized_raise(py::handle value) {
  if (!py::isinstance<py::tuple>(value) || PyTuple_GET_SIZE(value.ptr()) != 2) return false;
  return named_action(PyTuple_GET_ITEM(value.ptr(), 0)) == Action::raise;
}

/// Gathers the chances of moves.
class AnswerBuilder {
 public:
  explicit AnswerBuilder(const Betting& betting) : betting_(betting) {}

  void add(Move move, double chance) {
    if (!(chance >= 0)) fail("the chance of a {} is {}", action_name(move.action), chance);
    if (move.action == Action::fold) answer_.mix.fold += chance;
    if (move.action == Action::call) answer_.mix.call += chance;
    if (move.action != Action::raise) return;
    answer_.mix.raise += chance;
    answer_.sizes.push_back({move.to, chance});
  }

  Answer finish() && {
    answer_.mix.check(betting_);
    for (RaiseSize& size : answer_.sizes) size.share /= answer_.mix.raise;
    if (!answer_.sizes.empty()) check_sizes(answer_.sizes, betting_);
    return std::move(answer_);
  }

 private:
  const Betting& betting_;
  Answer answer_{.mix = {}};
};

Answer read_dict(const py::dict& chances, const Betting& betting) {
  AnswerBuilder builder(betting);
  // Reading a chance may run Python code, which could change the dict, so this goes through a list of its items.
  for (const py::handle item : py::reinterpret_steal<py::list>(PyDict_Items(chances.ptr()))) {
    const py::handle move = PyTuple_GET_ITEM(item.ptr(), 0);
    const py::handle value = PyTuple_GET_ITEM(item.ptr(), 1);
    const double chance = PyFloat_AsDouble(value.ptr());
    if (PyErr_Occurred() != nullptr) {
      PyErr_Clear();
      fail("the chance of {} must be a number, not {}", shown(move), shown(value));
    }
    if (chance != 0) builder.add(read_move(move, betting), chance);
  }
  return std::move(builder).finish();
}

}  // namespace

Move read_move(py::handle move, const Betting& betting) {
  if (const std::optional<Action> action = named_action(move))
    return {*action, action == Action::raise ? betting.legal().min_raise_to : 0};
  if (is_whole_number(move)) return Encoding::move(betting, whole_number(move));
  if (!is_sized_raise(move))
    fail("{} is not a move: give 'fold', 'call', 'raise', ('raise', total) or an action's number", shown(move));
  const py::handle total = PyTuple_GET_ITEM(move.ptr(), 1);
  if (!is_whole_number(total) || whole_number(total) < 1)
    fail("a raise goes to a positive whole number of chips, not {}", shown(total));
  return {Action::raise, whole_number(total)};
}

bool are_alike(const Answer& first, const Answer& second) {
  constexpr double rounding = 1e-4;
  const auto chance_of_raise_to = [](const Answer& answer, int total) {
    double share = 0;
    for (const RaiseSize& size : answer.sizes) share += size.to == total ? size.share : 0;
    return share * answer.mix.raise;
  };
  const auto has_same_chance = [&](const RaiseSize& size) {
    return std::abs(chance_of_raise_to(first, size.to) - chance_of_raise_to(second, size.to)) <= rounding;
  };
  return std::abs(first.mix.fold - second.mix.fold) <= rounding &&
         std::abs(first.mix.call - second.mix.call) <= rounding && std::ranges::all_of(first.sizes, has_same_chance);
}

Answer read_answer(py::handle answer, const Betting& betting) {
  if (py::isinstance<py::dict>(answer)) return read_dict(py::reinterpret_borrow<py::dict>(answer), betting);
  if (PySequence_Check(answer.ptr()) != 0 && !py::isinstance<py::str>(answer) && !is_sized_raise(answer)) {
    const Array<double> chances = Array<double>::ensure(answer);
    if (!chances || chances.ndim() != 1) fail("{} is not a list of chances", shown(answer));
    return read_chances(readable(chances), betting);
  }
  AnswerBuilder builder(betting);
  builder.add(read_move(answer, betting), 1);
  return std::move(builder).finish();
}

Answer read_chances(std::span<const double> chances, const Betting& betting) {
  const int actions = Encoding::action_count(betting.rules());
  if (std::ssize(chances) != actions)
    fail("this game has {} actions, but there are {} chances", actions, chances.size());
  AnswerBuilder builder(betting);
  for (int action = 0; action < actions; ++action) {
    if (chances[action] != 0) builder.add(Encoding::move(betting, action), chances[action]);
  }
  return std::move(builder).finish();
}

}  // namespace alphapo::python
