#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/sites/site_readers.h"
#include "alphapo/data/sites/site_words.h"

namespace alphapo::inline data {
namespace {

using EventKind = SiteHand::Event::Kind;

struct Phrase {
  std::string_view words;
  EventKind kind;
};

/// What may follow a player's name and a colon. Where one phrase begins with another, the longer comes first.
constexpr std::array<Phrase, 21> stars_phrases{{{"folds", EventKind::fold},
                                                {"checks", EventKind::check},
                                                {"calls", EventKind::put_in},
                                                {"bets", EventKind::put_in},
                                                {"raises", EventKind::raise_to},
                                                {"posts small blind", EventKind::small_blind},
                                                {"posts big blind", EventKind::big_blind},
                                                {"posts the ante", EventKind::ante},
                                                {"posts ante", EventKind::ante},
                                                {"posts small & big blind", EventKind::both_blinds},
                                                {"posts missed blind", EventKind::dead_blind},
                                                {"posts dead", EventKind::dead_blind},
                                                {"posts straddle", EventKind::straddle},
                                                {"posts the straddle", EventKind::straddle},
                                                {"straddle", EventKind::straddle},
                                                {"shows", EventKind::show},
                                                {"mucks", EventKind::muck},
                                                {"Receives Cashout", EventKind::cash_out_gain},
                                                {"Pays Cashout Risk", EventKind::cash_out_gain},
                                                {"collected", EventKind::won},
                                                {"cashed out the hand for", EventKind::sold}}};

class StarsReader {
 public:
  SiteHand read(HandLines lines) && {
    read_heading(lines[0]);
    hand_.is_complete =
        std::ranges::any_of(lines, [](std::string_view line) { return line.starts_with("*** SUMMARY"); });
    hand_.is_cancelled =
        std::ranges::any_of(lines, [](std::string_view line) { return line.starts_with("Hand cancel"); });
    if (!hand_.is_complete || hand_.is_cancelled || !hand_.other_game.empty()) return std::move(hand_);
    hand_.events.reserve(lines.size());
    for (const std::string_view line : lines.subspan(1)) {
      try {
        is_in_summary_ ? read_summary(line) : read_line(line);
      } catch (const Error& error) {
        fail("the line {}: {}", in_quotes(line), error.what());
      }
    }
    return std::move(hand_);
  }

 private:
  void read_heading(std::string_view line) {
    const std::string_view rest = text_after(line, "#");
    hand_.id = rest.substr(0, rest.find_first_of(": "));
    hand_.other_game = other_game_in(rest);
    hand_.structure = structure_in(rest);

    // The stakes are in the last brackets that begin with an amount and a slash.
    for (std::size_t open = rest.find('('); open != std::string_view::npos; open = rest.find('(', open + 1)) {
      const std::string_view inside = rest.substr(open, rest.find(')', open) - open);
      const std::string_view second = text_after(inside, "/");
      if (second.find_first_of("0123456789") == std::string_view::npos) continue;
      hand_.big_blind = amount_in(hand_.structure == Structure::limit ? inside : second);
      hand_.cap = mentions(inside, " Cap") ? amount_in(text_after(inside, " - ")) : 0;
      hand_.money = money_in(inside);
      hand_.time = time_in(rest.substr(open + inside.size()));
    }
    if (mentions(rest, "Tournament #")) hand_.money = tournament_chips;
  }

  void read_line(std::string_view line) {
    if (line.starts_with("*** ")) return read_street(line);
    if (hand_.events.empty() && line.starts_with("Seat ") && mentions(line, " in chips")) return read_seat(line);
    if (hand_.players.empty() && mentions(line, " is the button")) {
      hand_.button = static_cast<int>(std::min(amount_in(line.substr(line.rfind('#') + 1)), 1e6));
    } else if (std::string_view rest = line; take_prefix(rest, "Dealt to ")) {
      read_deal(rest, line);
    } else if (line.starts_with("Uncalled bet")) {
      std::string_view name = text_after(line, " returned to ");
      add(EventKind::returned, named_player(name), line).amount = amount_in(line);
    } else if (line.starts_with("Cash Drop to Pot")) {
      hand_.house_money += amount_in(line);
    } else {
      read_move(line);
    }
  }

  void read_seat(std::string_view line) {
    const std::size_t bracket = line.rfind(" (", line.rfind(" in chips"));
    const std::size_t name = line.find(": ");
    if (name == std::string_view::npos || bracket == std::string_view::npos || bracket < name + 2)
      fail("a seat reads 'Seat 1: NAME (100 in chips)'");
    hand_.players.push_back({line.substr(name + 2, bracket - name - 2),
                             static_cast<int>(std::min(amount_in(line), 1e6)), amount_in(line.substr(bracket))});
  }

  void read_street(std::string_view line) {
    is_in_summary_ = mentions(line, "SUMMARY");
    if (mentions(line, "FLOP") || mentions(line, "TURN") || mentions(line, "RIVER"))
      add(EventKind::board, 0, line).cards = last_cards_in(line);
  }

  /// Only the hero's cards are given, unless a converter or a replay gives them all.
  void read_deal(std::string_view rest, std::string_view line) {
    const int player = named_player(rest);
    const CardList cards = last_cards_in(rest);
    if (cards.size() == 0) return;
    add(EventKind::deal, player, line).cards = cards;
    if (++holes_given_ == 1 || hand_.players[player].name == "Hero") {
      hand_.hero = player;
    } else if (hand_.hero && hand_.players[*hand_.hero].name != "Hero") {
      hand_.hero.reset();
    }
  }

  /// Chat, and all that does not change the hand, is passed over.
  void read_move(std::string_view line) {
    std::string_view rest = line;
    const std::optional<int> player = take_player(rest);
    if (!player) return;
    const bool has_colon = take_prefix(rest, ":");
    rest = trim(rest);
    const auto* const phrase =
        std::ranges::find_if(stars_phrases, [&](const Phrase& one) { return rest.starts_with(one.words); });
    if (phrase == stars_phrases.end()) return;
    if (!has_colon && phrase->kind != EventKind::won && phrase->kind != EventKind::sold) return;
    if (phrase->kind == EventKind::fold && mentions(rest, "["))
      add(EventKind::show, *player, line).cards = first_cards_in(rest);

    SiteHand::Event& event = add(phrase->kind, *player, line);
    switch (phrase->kind) {
      case EventKind::fold:
      case EventKind::check:
      case EventKind::muck: break;
      case EventKind::show: event.cards = first_cards_in(rest); break;
      case EventKind::raise_to: event.amount = amount_in(text_after(rest, " to ")); break;
      default: event.amount = rest.starts_with("Pays") ? -amount_in(rest) : amount_in(rest);
    }
  }

  /// "Total pot $9 Main pot $6. Side pot $2. | Rake $0.50 | Jackpot $0.50", and the cards that were mucked.
  void read_summary(std::string_view line) {
    if (line.starts_with("Total pot")) {
      const std::vector<std::string_view> parts = split_words(line, "|");
      hand_.total_pot = amount_in(parts[0]);
      hand_.fees = 0;
      for (const std::string_view fee : std::span(parts).subspan(1)) *hand_.fees += amount_in(fee);
    }
    std::string_view rest = text_after(line, ": ");
    const std::optional<int> player = line.starts_with("Seat ") ? take_player(rest) : std::nullopt;
    if (!player || !mentions(rest, "]") || !(mentions(rest, "mucked [") || mentions(rest, "showed ["))) return;
    add(EventKind::show, *player, line).cards = first_cards_in(rest);
  }

  /// A name may hold spaces, colons and brackets, so the longest that fits is meant.
  std::optional<int> take_player(std::string_view& text) const {
    std::optional<int> found;
    std::size_t longest = 0;
    for (int player = 0; player < std::ssize(hand_.players); ++player) {
      const std::string_view name = hand_.players[player].name;
      if (name.size() <= longest || !text.starts_with(name)) continue;
      if (text.size() > name.size() && text[name.size()] != ':' && text[name.size()] != ' ') continue;
      found = player;
      longest = name.size();
    }
    text.remove_prefix(longest);
    return found;
  }

  int named_player(std::string_view& text) const {
    const std::optional<int> player = take_player(text);
    if (!player) fail("no seat has that player");
    return *player;
  }

  SiteHand::Event& add(EventKind kind, int player, std::string_view line) {
    return hand_.events.emplace_back(SiteHand::Event{.kind = kind, .player = player, .source = line});
  }

  SiteHand hand_;
  bool is_in_summary_ = false;
  int holes_given_ = 0;
};

}  // namespace

bool starts_stars_hand(std::string_view line) {
  const std::size_t number = line.find(" #");
  const std::string_view before = line.substr(0, number);
  const bool names_site =
      before.starts_with("PokerStars ") || before.starts_with("Poker ") || before.starts_with("GGPoker ");
  return number != std::string_view::npos && names_site && (before.ends_with(" Hand") || before.ends_with(" Game")) &&
         !mentions(before, ":") && !mentions(before, "\"");
}

SiteHand read_stars_hand(HandLines lines) { return StarsReader().read(lines); }

}  // namespace alphapo::inline data
