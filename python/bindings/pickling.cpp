#include <array>
#include <memory>

#include "alphapo/base/detail/fail.h"
#include "alphapo/model/classifier.h"
#include "alphapo/python/bindings/hand.h"
#include "alphapo/python/bindings/views.h"

namespace alphapo::python {
namespace {

/// An object's state is a dict of plain values. A later version may add keys, and must go on reading these.
constexpr int state_version = 1;

/// Calls `visit` with the key and the place of each field that is stored as it is.
template <typename SomeRules, typename Visit>
void for_each_plain_field(SomeRules& rules, const Visit& visit) {
  visit("suits", rules.suits);
  visit("ranks", rules.ranks);
  visit("hole_cards", rules.hole_cards);
  visit("ante", rules.ante);
  visit("blinds", rules.blinds);
  visit("stacks", rules.stacks);
  visit("antes", rules.antes);
  visit("short_all_in_reopens", rules.house.short_all_in_reopens);
  visit("short_all_in_lowers_least_raise", rules.house.short_all_in_lowers_least_raise);
  visit("least_raise_ignores_straddle", rules.house.least_raise_ignores_straddle);
  visit("raise_may_just_cover", rules.house.raise_may_just_cover);
  visit("raise_needs_no_caller", rules.house.raise_needs_no_caller);
  visit("short_blind_lowers_price", rules.house.short_blind_lowers_price);
  visit("last_player_checks", rules.house.last_player_checks);
  visit("short_call_may_be_raise", rules.house.short_call_may_be_raise);
}

using StreetState = std::array<int, 5>;

py::dict state_of_rules(const Rules& rules) {
  std::vector<StreetState> streets;
  for (const Street& street : rules.streets)
    streets.push_back({street.board_cards, street.bet_size, street.max_raises, street.first_seat, street.price});
  py::dict state;
  state["name"] = py::bytes(rules.name);
  state["streets"] = streets;
  state["structure"] = static_cast<int>(rules.structure);
  state["odd_chips"] = static_cast<int>(rules.odd_chips);
  for_each_plain_field(rules, [&](const char* key, const auto& field) { state[key] = field; });
  return state;
}

Rules restored_rules(const py::dict& state) {
  Rules rules;
  rules.name = state["name"].cast<std::string>();
  for (const StreetState& street : state["streets"].cast<std::vector<StreetState>>())
    rules.streets.push_back({street[0], street[1], street[2], street[3], street[4]});
  rules.structure = static_cast<Structure>(state["structure"].cast<int>());
  rules.odd_chips = static_cast<OddChips>(state["odd_chips"].cast<int>());
  for_each_plain_field(rules, [&]<typename Field>(const char* key, Field& field) {
    if (state.contains(key)) field = py::cast<Field>(state[key]);
  });
  rules.validate();
  return rules;
}

py::dict state_of_betting(const Betting& betting) {
  py::dict state;
  state["rules"] = state_of_rules(betting.rules());
  state["history"] = std::string(betting.history());
  return state;
}

/// The hand may be a recorded one, in which somebody folded although checking was free.
Betting restored_betting(const py::dict& state) {
  Betting betting(std::make_shared<const Rules>(restored_rules(state["rules"])));
  std::string moves = state["history"].cast<std::string>();
  std::erase(moves, '/');
  for (std::string_view rest = moves; !rest.empty();) betting.apply_recorded(take_move(rest));
  return betting;
}

CardList restored_cards(const py::handle& text) { return CardList(parse_cards(text.cast<std::string>())); }

py::dict state_of_view(const KeptView& view) {
  py::dict state = state_of_betting(view.betting);
  state["seat"] = view.seat;
  state["hole"] = to_string(view.hole);
  state["board"] = to_string(view.board.cards());
  return state;
}

KeptView restored_view(const py::dict& state) {
  const Betting betting = restored_betting(state);
  const int seat = state["seat"].cast<int>();
  if (seat < 0 || seat >= betting.seats()) fail("there is no seat {}", seat);
  DealtCards cards{.board = restored_cards(state["board"])};
  cards.holes[seat] = restored_cards(state["hole"]);
  check_cards(cards, betting);
  return KeptView({seat, cards.holes[seat].set(), cards.board, betting});
}

py::dict state_of_hand(const NamedHand& hand) {
  py::list holes;
  for (const CardList& hole : hand.played.cards.holes) holes.append(to_string(hole.cards()));
  py::list later_boards;
  for (const CardList& board : hand.later_boards) later_boards.append(to_string(board.cards()));
  py::list names;
  for (const std::string& name : hand.names) names.append(py::bytes(name));
  py::dict state = state_of_betting(hand.played.betting);
  state["number"] = hand.played.number;
  state["holes"] = holes;
  state["board"] = to_string(hand.played.cards.board.cards());
  state["later_boards"] = later_boards;
  state["payoffs"] = hand.played.payoffs;
  state["names"] = names;
  state["chip"] = hand.chip;
  return state;
}

/// A hand in progress also has the cards that are still to come.
void check_restored_cards(const PlayedHand& hand) {
  const Rules& rules = hand.betting.rules();
  if (!hand.betting.finished() && hand.cards.board.size() != rules.board_size(rules.street_count() - 1))
    fail("a hand in progress needs its whole board");
  DealtCards seen = hand.cards;
  seen.board = seen.board.first(rules.board_size(hand.betting.street()));
  check_cards(seen, hand.betting);
}

NamedHand restored_hand(const py::dict& state) {
  NamedHand hand{{.number = state["number"].cast<std::int64_t>(), .betting = restored_betting(state)}};
  const py::list holes = state["holes"];
  for (int seat = 0; seat < std::min<int>(max_seats, py::len(holes)); ++seat)
    hand.played.cards.holes[seat] = restored_cards(holes[seat]);
  hand.played.cards.board = restored_cards(state["board"]);
  for (const py::handle board : state["later_boards"]) hand.later_boards.push_back(restored_cards(board));
  hand.played.payoffs = state["payoffs"].cast<BySeat<double>>();
  hand.names = state["names"].cast<std::vector<std::string>>();
  hand.chip = state["chip"].cast<double>();
  check_restored_cards(hand.played);
  if (std::ssize(hand.names) != hand.played.betting.seats()) fail("a hand needs a name for each seat");
  return hand;
}

py::dict state_of_classifier(const Classifier& classifier) {
  py::dict state;
  state["parameters"] = classifier.parameters();
  state["metadata"] = classifier.metadata();
  return state;
}

Classifier restored_classifier(const py::dict& state) {
  return Classifier(state["parameters"].cast<std::vector<float>>(), state["metadata"].cast<Metadata>());
}

template <typename Function>
void set_method(const py::object& type, const char* name, Function function) {
  type.attr(name) = py::cpp_function(function, py::name(name), py::is_method(type));
}

/// pybind11's own `__new__` gives an object with nothing in it, and the older protocols of pickle then abort the
/// process. So the module alone makes its objects, and by default they do not pickle.
void seal(const py::object& type) {
  const std::string name = type.attr("__name__").cast<std::string>();
  type.attr("__new__") = py::cpp_function([name](const py::args&, const py::kwargs&) {
    throw py::type_error("cannot create '" + name + "' objects directly");
  });
  set_method(type, "__reduce__",
             [name](const py::object&) { throw py::type_error("cannot pickle '" + name + "' objects"); });
}

template <typename Value>
void make_picklable(py::dict (*state_of)(const Value&), Value (*restored)(const py::dict&)) {
  const py::object type = py::type::of<Value>();
  set_method(type, "__reduce__", [state_of](const Value& value) {
    const py::object restore = py::module_::import("alphapo._pickling").attr("restore");
    return py::make_tuple(restore, py::make_tuple(py::type::of<Value>(), state_version, state_of(value)));
  });
  type.attr("restore") = py::cpp_function([restored](int version, const py::dict& state) {
    if (version > state_version) fail("this pickle is from a later version of AlphaPo");
    return restored(state);
  });
}

}  // namespace

void bind_pickling(py::module_& module) {
  for (const auto& entry : py::dict(module.attr("__dict__"))) {
    if (py::isinstance<py::type>(entry.second)) seal(py::reinterpret_borrow<py::object>(entry.second));
  }
  make_picklable(state_of_rules, restored_rules);
  make_picklable(state_of_view, restored_view);
  make_picklable(state_of_hand, restored_hand);
  make_picklable(state_of_classifier, restored_classifier);
}

}  // namespace alphapo::python
