#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/sites/site_readers.h"
#include "alphapo/data/sites/site_words.h"

namespace alphapo::inline data {
namespace {

using Happening = SiteHand::Event::Kind;

constexpr std::string_view hero_mark = "[ME]";

/// What may follow a player's position and a colon, in lower case. A raise is given by what it adds.
constexpr std::array<std::pair<std::string_view, Happening>, 19> ignition_phrases{
    {{"fold", Happening::fold},
     {"check", Happening::check},
     {"call", Happening::put_in},
     {"bet", Happening::put_in},
     {"raise", Happening::put_in},
     {"all-in", Happening::put_in},
     {"card dealt", Happening::deal},
     {"ante/small blind", Happening::small_blind},
     {"ante", Happening::ante},
     {"small blind", Happening::small_blind},
     {"big blind", Happening::big_blind},
     {"posts chip", Happening::big_blind},
     {"posts dead chip", Happening::both_blinds},
     {"straddle", Happening::straddle},
     {"showdown", Happening::show},
     {"muck", Happening::muck},
     {"return uncalled", Happening::returned},
     {"hand result", Happening::won},
     {"side pot result", Happening::won}}};

/// Players have no names here, only positions, and in a tournament the numbers of the seats say nothing of their order.
int seat_of_position(std::string_view position) {
  constexpr int under_the_gun = 3;
  constexpr int button = 100;
  if (position == "Small Blind") return 1;
  if (position == "Big Blind") return 2;
  if (position == "Dealer") return button;
  if (position == "UTG") return under_the_gun;
  if (!position.starts_with("UTG+")) fail("{} is not a position", in_quotes(position));
  return under_the_gun + static_cast<int>(std::min<double>(amount_in(position), button - under_the_gun - 1));
}

std::string_view without_mark(std::string_view label) { return trim(label.substr(0, label.find(hero_mark))); }

class IgnitionReader {
 public:
  SiteHand read(HandLines lines) && {
    const std::string_view heading = text_after(lines[0], "#");
    hand_.id = heading.substr(0, heading.find_first_of(": "));
    hand_.other_game = other_game_in(heading);
    hand_.structure = structure_in(heading);
    hand_.time = time_in(heading.substr(std::min(heading.rfind(" - "), heading.size())));
    hand_.button = seat_of_position("Dealer");
    if (mentions(heading, "Tournament #")) hand_.money = tournament_chips;
    if (const std::string_view blinds = text_after(text_after(heading, "Level "), "/"); !blinds.empty())
      hand_.big_blind = amount_in(blinds);
    hand_.is_complete =
        std::ranges::any_of(lines, [](std::string_view line) { return line.starts_with("*** SUMMARY"); });
    if (!hand_.is_complete || !hand_.other_game.empty()) return std::move(hand_);

    for (const std::string_view line : lines.subspan(1)) {
      try {
        read_line(line);
      } catch (const Error& error) {
        fail("the line {}: {}", in_quotes(line), error.what());
      }
    }
    return std::move(hand_);
  }

 private:
  void read_line(std::string_view line) {
    if (line.starts_with("Total Pot")) {
      hand_.total_pot = amount_in(line);
    } else if (line.starts_with("*** ")) {
      if (mentions(line, "["))
        hand_.events.push_back({.kind = Happening::board, .cards = last_cards_in(line), .source = line});
    } else if (line.starts_with("Seat ") && mentions(line, " in chips")) {
      read_seat(line);
    } else if (const std::size_t colon = line.find(" : "); colon != std::string_view::npos) {
      read_move(without_mark(line.substr(0, colon)), line.substr(colon + 3), line);
    }
  }

  void read_seat(std::string_view line) {
    const std::string_view rest = text_after(line, ": ");
    const std::string_view stack = text_after(rest, "(");
    const std::string_view position = without_mark(rest.substr(0, rest.find('(')));
    if (mentions(rest, hero_mark)) hand_.hero = static_cast<int>(hand_.players.size());
    if (hand_.money.empty()) hand_.money = money_in(stack);
    hand_.players.push_back(
        {mentions(rest, hero_mark) ? "Hero" : position, seat_of_position(position), amount_in(stack)});
    positions_.push_back(position);
  }

  void read_move(std::string_view position, std::string_view words, std::string_view line) {
    const std::string plain = to_lower(trim(words));
    const auto* const phrase =
        std::ranges::find_if(ignition_phrases, [&](const auto& one) { return plain.starts_with(one.first); });
    const auto player = std::ranges::find(positions_, position);
    if (phrase == ignition_phrases.end() || player == positions_.end()) return;

    SiteHand::Event event{
        .kind = phrase->second, .player = static_cast<int>(player - positions_.begin()), .source = line};
    switch (event.kind) {
      case Happening::fold:
      case Happening::check:
      case Happening::muck:
      case Happening::show: break;  // it lists the best five, and the hole is known already
      case Happening::deal: event.cards = first_cards_in(words); break;
      default: event.amount = amount_in(words);
    }
    hand_.events.push_back(event);
  }

  SiteHand hand_;
  std::vector<std::string_view> positions_;  // by player
};

}  // namespace

bool starts_ignition_hand(std::string_view line) {
  return line.starts_with("Ignition Hand #") || line.starts_with("Bovada Hand #") || line.starts_with("Bodog Hand #") ||
         (line.starts_with("Bodog.") && mentions(line, " Hand #"));
}

SiteHand read_ignition_hand(HandLines lines) { return IgnitionReader().read(lines); }

}  // namespace alphapo::inline data
