#include "alphapo/python/bindings/views.h"

#include <algorithm>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/encoding.h"

namespace alphapo::python {
namespace {

constexpr std::uint8_t no_card = 255;

void write_cards(std::span<const Card> cards, std::span<std::uint8_t> row) {
  std::ranges::fill(row, no_card);
  std::ranges::transform(cards, row.begin(), &Card::index);
}

template <typename Value>
py::tuple by_seat(const Betting& betting, Value (Betting::*value)(int) const) {
  py::tuple values(betting.seats());
  for (int seat = 0; seat < betting.seats(); ++seat) values[seat] = (betting.*value)(seat);
  return values;
}

py::tuple legal_of(const KeptView& kept) {
  const LegalMoves legal = kept.betting.legal();
  const auto bound = [&](int total) { return legal.raise ? std::optional(total) : std::nullopt; };
  return py::make_tuple(legal.fold, legal.call, bound(legal.min_raise_to), bound(legal.max_raise_to));
}

int raise_to(const KeptView& kept, double share) {
  if (!kept.betting.is_legal(Action::raise)) fail("a raise is not legal after '{}'", kept.betting.history());
  if (!(share >= 0)) fail("a share of the pot cannot be {}", share);
  return kept.betting.raise_to_share_of_pot(std::min<double>(share, max_chips));
}

py::tuple own_batch(const KeptView& kept) {
  const View view = kept.view();
  const View* const only = &view;
  return batch_of({&only, 1});
}

}  // namespace

py::tuple batch_of(std::span<const View* const> views) {
  const Rules& rules = views[0]->betting.rules();
  const Encoding encoding(rules);
  const py::ssize_t rows = std::ssize(views);
  const int size = encoding.observation_size();
  const int board_size = rules.board_size(rules.street_count() - 1);
  auto observations = new_array<float>({rows, size});
  auto masks = new_array<bool>({rows, encoding.action_count()});
  auto holes = new_array<std::uint8_t>({rows, rules.hole_cards});
  auto boards = new_array<std::uint8_t>({rows, board_size});
  for (py::ssize_t row = 0; row < rows; ++row) {
    const View& view = *views[row];
    encoding.observe(view, writable(observations).subspan(row * size, size));
    const Encoding::Menu menu = view.betting.to_act() == view.seat ? Encoding::menu(view.betting) : Encoding::Menu();
    for (int action = 0; action < encoding.action_count(); ++action)
      masks.mutable_at(row, action) = menu[action].has_value();
    std::vector<Card> hole = view.hole.sorted();
    std::ranges::reverse(hole);  // the highest first, as in a view's text
    write_cards(hole, writable(holes).subspan(row * rules.hole_cards, rules.hole_cards));
    write_cards(view.board.cards(), writable(boards).subspan(row * board_size, board_size));
  }
  return py::make_tuple(observations, masks, holes, boards);
}

void bind_views(py::module_& module) {
  module.attr("no_card") = no_card;
  py::class_<Rules>(module, "Rules")
      .def_readonly("name", &Rules::name)
      .def_property_readonly("seats", &Rules::seats)
      .def_property_readonly("big_blind", &Rules::big_blind)
      .def_property_readonly("deck", [](const Rules& rules) { return to_string(rules.deck().sorted()); })
      .def_property_readonly("observation_names",
                             [](const Rules& rules) { return Encoding(rules).observation_names(); })
      .def_property_readonly("action_names", &Encoding::action_names);

  py::class_<KeptView>(module, "View")
      .def_readonly("seat", &KeptView::seat)
      .def_property_readonly("hole", [](const KeptView& kept) { return to_string(kept.hole); })
      .def_property_readonly("board", [](const KeptView& kept) { return to_string(kept.board.cards()); })
      .def_property_readonly("history", [](const KeptView& kept) { return kept.betting.history(); })
      .def_property_readonly("street", [](const KeptView& kept) { return kept.betting.street(); })
      .def_property_readonly("pot", [](const KeptView& kept) { return kept.betting.pot(); })
      .def_property_readonly("finished", [](const KeptView& kept) { return kept.betting.finished(); })
      .def_property_readonly("to_act", [](const KeptView& kept) { return kept.betting.to_act(); })
      .def_property_readonly("committed",
                             [](const KeptView& kept) { return by_seat(kept.betting, &Betting::committed); })
      .def_property_readonly("stacks", [](const KeptView& kept) { return by_seat(kept.betting, &Betting::stack); })
      .def_property_readonly("still_in", [](const KeptView& kept) { return by_seat(kept.betting, &Betting::is_in); })
      .def_property_readonly("legal", legal_of)
      .def("rules", [](const KeptView& kept) { return Rules(kept.betting.rules()); })
      .def("raise_to", raise_to)
      .def("batch", own_batch);
}

}  // namespace alphapo::python
