#include "alphapo/bot/charts/line_piece.h"

#include <algorithm>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/position.h"

namespace alphapo::inline bot {
namespace {

struct Verb {
  std::string_view spellings;
  Action action;
  bool all_in = false;
};

constexpr std::array<Verb, 4> verbs{{
    {"fold folds", Action::fold},
    {"call calls check checks limp limps complete completes", Action::call},
    {"raise raises open opens bet bets 3bet 3bets 3-bet 3-bets 4bet 4bets 4-bet 4-bets 5bet 5-bet", Action::raise},
    {"allin all-in shove shoves jam jams push pushes", Action::raise, true},
}};

const Verb& verb_of(std::string_view word) {
  for (const Verb& verb : verbs) {
    if (std::ranges::count(split_words(verb.spellings), word) > 0) return verb;
  }
  fail("{} is not a move: write fold, check, call, raise or allin", in_quotes(word));
}

double amount_of(std::string_view word) {
  const std::optional<double> amount = parse_number(word.ends_with("bb") ? word.substr(0, word.size() - 2) : word);
  if (!amount) fail("{} is not an amount in big blinds; put a comma between two players' moves", in_quotes(word));
  return *amount;
}

}  // namespace

LinePiece parse_line_piece(std::string_view text, int seats) {
  const std::string plain = to_lower(text);
  std::vector<std::string_view> words = split_words(plain, " \t:");
  std::erase_if(words, [](std::string_view word) { return word == "to"; });
  if (words.size() > 2 && words[1] == "all" && words[2] == "in") {
    words[1] = "allin";
    words.erase(words.begin() + 2);
  }
  if (words.empty()) fail("{} names no position", in_quotes(text));

  LinePiece piece{.seat = seat_at(words[0], seats)};
  if (words.size() == 1) return piece;
  const Verb& verb = verb_of(words[1]);
  piece.action = verb.action;
  piece.all_in = verb.all_in;
  if (words.size() > 2) piece.to = amount_of(words[2]);
  const std::size_t used = words.size() > 3 && words[3] == "bb" ? 4 : 3;
  if (words.size() > used) fail("{} has too many words; put a comma between two players' moves", in_quotes(text));
  return piece;
}

std::string seat_position(int seat, int seats) { return std::string(position_name(position_of(seat, seats))); }

}  // namespace alphapo::inline bot
