#include "alphapo/solver/spot/spot_game.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/solver/detail/subgame_walker.h"
#include "alphapo/solver/spot/spot_sizes.h"

namespace alphapo::inline solver {
namespace {

using Kind = MoveTree::Kind;

constexpr int flop_size = 3;
constexpr int river_size = 5;
constexpr int most_chips = Spot::most_chips;
constexpr std::size_t max_locks = 1000;
constexpr std::array<std::string_view, seat_count> ordinals{"first", "second"};

Spot checked(Spot spot) {
  if (spot.board.size() < flop_size) fail("a spot has a board of 3, 4 or 5 cards, not {}", spot.board.size());
  if (spot.board.set().size() != spot.board.size())
    fail("the board {} has a card twice", to_string(spot.board.cards()));
  if (spot.pot < 1 || spot.pot > most_chips) fail("the pot must be from 1 to {} chips", with_commas(most_chips));
  if (spot.stack < 1 || spot.stack > most_chips) fail("the stack must be from 1 to {} chips", with_commas(most_chips));
  if (spot.cap < 1) fail("the cap must allow at least one bet");
  if (!(spot.rake.share >= 0 && spot.rake.share < 1)) fail("the rake must be from 0% to less than 100% of the pot");
  if (!(spot.rake.cap >= 0)) fail("the cap on the rake must not be negative");
  if (spot.locks.size() > max_locks) fail("a spot has at most {} locks", with_commas(max_locks));
  if (spot.chips_a_unit != 1 && spot.chips_a_unit != 100) fail("a unit of a spot is 1 chip or 100");
  if (!(spot.all_in_below >= 0)) fail("the share of the pot below which a bet becomes all-in must not be negative");
  check_size_lists(spot);
  return spot;
}

/// A game that starts on the spot's street. The pot is there as antes, which nobody has to match.
std::shared_ptr<const Rules> rules_of(const Spot& spot) {
  Rules rules{.name = "spot", .structure = Structure::no_limit, .antes = {spot.pot / 2, spot.pot - spot.pot / 2}};
  for (const int ante : rules.antes) rules.stacks.push_back(ante + spot.stack);
  for (int cards = spot.board.size(); cards <= river_size; ++cards)
    rules.streets.push_back({.board_cards = rules.streets.empty() ? cards : 1, .bet_size = 1, .max_raises = spot.cap});
  return std::make_shared<const Rules>(std::move(rules));
}

/// Scaled so that the largest is 1, which a float can hold whatever the range's own scale.
ByHand weights_of(const Spot& spot, int seat) {
  for (const double weight : spot.ranges[seat].weights) {
    if (!(weight >= 0 && std::isfinite(weight))) fail("the {} range has a weight of {}", ordinals[seat], weight);
  }
  if (spot.ranges[seat].combos() == 0) fail("the {} range is empty", ordinals[seat]);
  const Range range = spot.ranges[seat].without(spot.board.set());
  if (range.combos() == 0)
    fail("the {} range is empty on {}: each of its hands needs a card of the board", ordinals[seat],
         to_string(spot.board.cards()));
  const double largest = std::ranges::max(range.weights);
  ByHand weights;
  for (const double weight : range.weights) weights.push_back(static_cast<float>(weight / largest));
  return weights;
}

void check_overlap(const Subgame& game) {
  const ByHand every_hand(game.hands().size(), 1);
  const double pairs = dot(game.weights(0), every_hand) * dot(game.weights(1), every_hand);
  const double deals = dot(game.weights(0), reach_apart(game.hands(), game.weights(1)));
  if (deals == 0)
    fail("the ranges block each other entirely: every hand of the first shares a card with every hand of the second");
  if (deals < least_unblocked_share * pairs)
    fail(
        "the ranges block each other almost entirely; leave out the hands that can never be dealt beside the other "
        "range");
}

/// Runs `step`, and names the lock in any error.
template <typename Step>
void for_lock(std::string_view text, const Step& step) {
  try {
    step();
  } catch (const Error& error) {
    fail("the lock {}: {}", in_quotes(text), error.what());
  }
}

std::string place_text(const SpotPlace& place) {
  return place.line.empty() ? "at the start" : fmt::format("after '{}'", join(place.line, " "));
}

}  // namespace

SpotGame::SpotGame(Spot spot) : spot_(checked(std::move(spot))), start_(rules_of(spot_)), subgame_(setup()) {
  check_overlap(subgame_);
  for (const std::string& text : spot_.locks) for_lock(text, [&] { lock(text); });
}

Subgame::Setup SpotGame::setup() const {
  const auto raises = [this](const Betting& betting) { return raise_totals(spot_, betting); };
  Subgame::Setup setup{start_, spot_.board.set(), {weights_of(spot_, 0), weights_of(spot_, 1)}, raises, spot_.rake};
  for (const std::string& text : spot_.locks)
    for_lock(text, [&] { setup.symmetries = SpotLock(text).keeping_it(setup.symmetries); });
  return setup;
}

std::vector<SpotAction> SpotGame::actions(const SpotPlace& place) const {
  const MoveTree::Node& node = subgame_.node(place.point);
  const Betting& betting = place.betting;
  const int own_bet = betting.bet(betting.to_act());
  const bool faces_bet = betting.to_call() > 0;
  std::vector<SpotAction> actions;
  for (int i = 0; i < node.child_count; ++i) {
    const Move move = subgame_.moves()[node.child(i)].move;
    if (move.action == Action::raise) {
      const std::string name = faces_bet ? "raise" : "bet";
      const int to = move.to - betting.street_base();
      actions.push_back({name, to, fmt::format("{}:{}", name, static_cast<double>(to) / spot_.chips_a_unit)});
    } else {
      const std::string name = move.action == Action::fold ? "fold" : faces_bet ? "call" : "check";
      actions.push_back({name, own_bet + (move.action == Action::call ? betting.to_call() : 0), name});
    }
  }
  return actions;
}

/// A bet or raise may go without its amount where there is only one, and "allin" names the move that bets all.
int SpotGame::move_named(const SpotPlace& place, std::string_view word) const {
  const std::vector<SpotAction> choices = actions(place);
  const int seat = place.betting.to_act();
  const int all_in = place.betting.bet(seat) + place.betting.stack(seat);
  const bool means_all_in = word == "allin" || word == "all-in" || word == "a";
  const std::size_t colon = word.find(':');
  const std::optional<double> amount = colon == word.npos ? std::nullopt : parse_number(word.substr(colon + 1));
  std::vector<int> fitting;
  std::vector<std::string> words;
  for (int i = 0; i < std::ssize(choices); ++i) {
    const SpotAction& choice = choices[i];
    const bool has_amount = amount && *amount == static_cast<double>(choice.to) / spot_.chips_a_unit;
    const bool is_sized = choice.word != choice.name && word.substr(0, colon) == choice.name && has_amount;
    if (is_sized || word == choice.name || (means_all_in && choice.to == all_in)) fitting.push_back(i);
    words.push_back(choice.word);
  }
  if (fitting.size() != 1)
    fail("{} the {} player can {}, but not {}", place_text(place), ordinals[seat], join_choices(words),
         in_quotes(word));
  return fitting[0];
}

void SpotGame::take(SpotPlace& place, std::string_view word) const {
  const MoveTree::Node& node = subgame_.node(place.point);
  if (node.kind == Kind::decision) {
    const int move = move_named(place, word);
    place.line.push_back(actions(place)[move].word);
    place.steps.push_back({place.point, move});
    place.point = subgame_.after_move(place.point, move);
    place.betting.apply(subgame_.node(place.point).move);
    return;
  }
  if (node.kind != Kind::deal) fail("the hand is over {}, so {} cannot follow", place_text(place), in_quotes(word));
  if (word == any_card) fail("a * stands for all the cards {}, and here one is needed", place_text(place));
  if (is_move_word(to_lower(word))) fail("a card comes {}, such as 7h, and not {}", place_text(place), in_quotes(word));
  const std::vector<Card> cards = parse_cards(word);
  if (cards.size() != 1) fail("one card comes {}, and not {}", place_text(place), in_quotes(word));
  if (place.board.set().contains(cards[0])) fail("{} is already on the board", to_string(cards[0]));
  place.line.push_back(to_string(cards[0]));
  place.point = subgame_.after_card(place.point, cards[0]);
  place.board.push_back(cards[0]);
}

SpotPlace SpotGame::follow(std::string_view line) const {
  SpotPlace place{.betting = start_, .board = spot_.board};
  for (const std::string& word : words_of_line(line)) take(place, word);
  return place;
}

void SpotGame::lock(std::string_view text) {
  const SpotLock parts(text);
  if (lock_after(follow(""), words_of_line(parts.line), parts)) return;
  const bool has_any_card = parts.line.find(any_card) != std::string::npos;
  if (has_any_card) fail("the player to act holds none of those hands, whatever the cards");
  const SpotPlace place = follow(parts.line);
  fail("the {} player acts {}, and holds none of those hands", ordinals[place.betting.to_act()], place_text(place));
}

bool SpotGame::lock_after(SpotPlace place, std::span<const std::string> words, const SpotLock& lock) {
  for (; !words.empty(); words = words.subspan(1)) {
    if (words[0] != any_card || subgame_.node(place.point).kind != Kind::deal) {
      take(place, words[0]);
      continue;
    }
    bool names_a_hand = false;
    for (const Card card : CardSet::full_deck() - place.board.set()) {
      if (std::ranges::count(words, to_lower(to_string(card))) > 0) continue;  // it comes later
      SpotPlace next = place;
      take(next, to_string(card));
      names_a_hand |= lock_after(std::move(next), words.subspan(1), lock);
    }
    return names_a_hand;
  }

  const MoveTree::Node& node = subgame_.node(place.point);
  if (node.kind != Kind::decision) fail("nobody is to act {}", place_text(place));
  std::vector<float> chances(node.child_count);
  for (const SpotLock::Share& share : lock.shares)
    chances[move_named(place, share.move)] += static_cast<float>(share.chance);
  if (!subgame_.lock(place.point, lock.hands_on(place.board.set()), chances)) return false;
  placed_locks_.emplace_back(std::move(place.line), lock.rule);
  return true;
}

std::vector<std::string> SpotGame::locks_from(const SpotPlace& place) const {
  std::vector<std::string> locks;
  for (const auto& [line, rule] : placed_locks_) {
    const auto [own_end, rest] = std::ranges::mismatch(place.line, line);
    if (own_end == place.line.end()) locks.push_back(join({rest, line.end()}, " ") + " =" + rule);
  }
  return locks;
}

}  // namespace alphapo::inline solver
