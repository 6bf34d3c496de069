#include "alphapo/eval/endgame/sized_response.h"

#include <atomic>
#include <numeric>

#include "alphapo/base/error.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/pots.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

CardList board_of(std::string_view cards) { return CardList(parse_cards(cards)); }

/// Its moves and sizes are a fixed jumble of its cards and the betting, and many of them have no chance.
class Jumbled final : public Bot {
 public:
  BotTraits traits() const override { return {.any_structure = true}; }
  bool reads_suit_names() const override { return true; }

  ActionMix act(const View& view) override {
    Rng rng = rng_for(view);
    const auto weight = [&](Action action) { return view.betting.is_legal(action) ? 1.0 * rng.below(3) : 0; };
    const double fold = weight(Action::fold);
    const double raise = weight(Action::raise);
    const double call = fold + raise == 0 ? 1 : weight(Action::call);
    const double total = fold + call + raise;
    return {fold / total, call / total, raise / total};
  }

  RaiseSizes raise_sizes(const View& view) override {
    const LegalMoves legal = view.betting.legal();
    const auto above_least = static_cast<int>(rng_for(view).below(legal.max_raise_to - legal.min_raise_to + 1));
    return {{legal.min_raise_to + above_least, 0.75}, {legal.min_raise_to, 0.25}};
  }

 private:
  static Rng rng_for(const View& view) {
    std::uint64_t betting = 0;
    for (const char letter : view.betting.history()) betting = 31 * betting + letter;
    return Rng(view.hole.bits(), view.board.set().bits(), betting);
  }
};

/// Checks until the flop has been played, and from then on makes each of the `sizes` least raises equally often.
class LeastRaiser final : public Bot {
 public:
  explicit LeastRaiser(int sizes) : sizes_(sizes) {}

  BotTraits traits() const override { return {.any_structure = true}; }
  ActionMix act(const View& view) override {
    return ActionMix::always(view.betting.street() < 2 ? Action::call : Action::raise, view.betting);
  }
  RaiseSizes raise_sizes(const View& view) override {
    const LegalMoves legal = view.betting.legal();
    RaiseSizes sizes;
    for (int i = 0; i < sizes_; ++i)
      sizes.push_back({std::min(legal.min_raise_to + i, legal.max_raise_to), 1.0 / sizes_});
    return sizes;
  }

 private:
  int sizes_;
};

const Player jumbled{"jumbled", [] { return std::make_unique<Jumbled>(); }};

Player least_raiser(int sizes) {
  return {"least-raiser", [=] { return std::make_unique<LeastRaiser>(sizes); }};
}

std::vector<int> every_size(const Betting& betting) {
  const LegalMoves legal = betting.legal();
  std::vector<int> totals(legal.max_raise_to - legal.min_raise_to + 1);
  std::iota(totals.begin(), totals.end(), legal.min_raise_to);
  return totals;
}

Exploitability with_every_size(const Player& bot, const Betting& start, const CardList& board, int threads = 1) {
  const ResponseMenu menu = [](const RaiseQuestion& question) { return every_size(question.betting); };
  return sized_response_from(bot, start, board, {menu}, {.threads = threads});
}

/// The twin: a best response with every legal size, for one hand at a time against one hand at a time.
class HandByHand {
 public:
  HandByHand(const Player& player, const Betting& start, const CardList& board)
      : bot_(player.make()), rules_(start.rules()), start_(start), board_(board) {}

  double winnings(int seat) {
    seat_ = seat;
    double won = 0;
    double arrivals = 0;
    for_each_combination(rules_.deck() - board_.set(), rules_.hole_cards, [&](CardSet own) {
      own_ = own;
      const double own_reach = reach_at_start(seat, own);
      if (own_reach == 0) return;
      Weights others;
      for_each_combination(rules_.deck() - board_.set() - own, rules_.hole_cards, [&](CardSet other) {
        others.emplace_back(other, reach_at_start(1 - seat, other));
        arrivals += own_reach * others.back().second;
      });
      won += own_reach * value(start_, board_, others);
    });
    return won / arrivals;
  }

 private:
  using Weights = std::vector<std::pair<CardSet, double>>;

  double chance(CardSet hole, const Betting& state, const CardList& board, Move move) {
    const View view{state.to_act(), hole, board.first(rules_.board_size(state.street())), state};
    const double of_action = bot_->act(view)[move.action];
    if (move.action != Action::raise || of_action == 0) return of_action;
    double share = 0;
    for (const RaiseSize& size : bot_->raise_sizes(view)) share += size.to == move.to ? size.share : 0;
    return of_action * share;
  }

  double reach_at_start(int seat, CardSet hole) {
    double reach = 1;
    for_each_move(start_, [&](const Betting& state, Move move) {
      if (state.to_act() == seat) reach *= chance(hole, state, board_, move);
    });
    return reach;
  }

  static std::vector<Move> all_moves(const Betting& state) {
    std::vector<Move> moves{Action::call};
    if (state.is_legal(Action::fold)) moves.emplace_back(Action::fold);
    if (!state.is_legal(Action::raise)) return moves;
    for (const int total : every_size(state)) moves.emplace_back(Action::raise, total);
    return moves;
  }

  double value(const Betting& state, const CardList& board, Weights others) {
    std::erase_if(others, [&](const auto& other) { return other.second == 0 || other.first.intersects(board.set()); });
    if (others.empty()) return 0;
    if (board.size() < rules_.board_size(state.street())) return dealt(state, board, others);
    if (state.finished()) return settled(state, board, others);
    std::vector<double> values;
    for (const Move move : all_moves(state)) {
      Weights next = others;
      for (auto& [hole, weight] : next) weight *= state.to_act() == seat_ ? 1 : chance(hole, state, board, move);
      values.push_back(value(state.after(move), board, next));
    }
    return state.to_act() == seat_ ? std::ranges::max(values) : std::accumulate(values.begin(), values.end(), 0.0);
  }

  double dealt(const Betting& state, const CardList& board, const Weights& others) {
    const CardSet unseen = rules_.deck() - board.set() - own_;
    double sum = 0;
    for (const Card card : unseen) sum += value(state, board.with(CardSet() | card), others);
    return sum / (unseen.size() - rules_.hole_cards);
  }

  double settled(const Betting& state, const CardList& board, const Weights& others) const {
    double sum = 0;
    for (const auto& [hole, weight] : others) {
      BySeat<HandValue> values{};
      values[seat_] = evaluate(own_ | board.set());
      values[1 - seat_] = evaluate(hole | board.set());
      sum += weight * Pots(state).payoffs(values)[seat_];
    }
    return sum;
  }

  std::unique_ptr<Bot> bot_;
  const Rules& rules_;
  const Betting& start_;
  CardList board_;
  int seat_ = 0;
  CardSet own_;
};

/// Eight cards and three streets, with antes of one chip.
Rules tiny_game(Structure structure, int hole_cards, std::vector<int> stacks) {
  Rules rules = preset_rules("leduc");
  rules.structure = structure;
  rules.ranks = 4;
  rules.hole_cards = hole_cards;
  rules.stacks = std::move(stacks);
  rules.streets = {{0, 1, Street::no_cap, 0}, {1, 1, Street::no_cap, 0}, {1, 1, Street::no_cap, 0}};
  rules.validate();
  return rules;
}

TEST(SizedExploit, AgreesWithThePlainTwinFromEitherOfTheLastStreets) {
  for (const Rules& rules : {tiny_game(Structure::no_limit, 2, {5, 6}), tiny_game(Structure::pot_limit, 1, {6, 6}),
                             tiny_game(Structure::limit, 2, {5, 4})}) {
    for (const auto& [history, cards] : {std::pair("cc", "Ks"), std::pair("cc/rc", "KsQh")}) {
      const Betting start(rules, history);
      const Exploitability result = with_every_size(jumbled, start, board_of(cards));
      HandByHand twin(jumbled, start, board_of(cards));
      for (int seat = 0; seat < seat_count; ++seat) EXPECT_NEAR(result.by_seat[seat], twin.winnings(seat), 1e-9);
      EXPECT_LE(exploit_from(jumbled, start, board_of(cards)).chips.mean, result.chips.mean + 1e-9);
    }
  }
}

TEST(SizedExploit, AgreesWithTheWalkOfLimitGames) {
  const Rules rules = preset_rules("limit");
  const Betting start(rules, "rc/cc/rc");
  const CardList board = board_of("Ks8d5d2c7h");
  const Exploitability limit = exploit_from(player("uniform"), start, board);
  const Exploitability sized = with_every_size(player("uniform"), start, board);
  for (int seat = 0; seat < seat_count; ++seat) EXPECT_NEAR(sized.by_seat[seat], limit.by_seat[seat], 1e-3);
  EXPECT_FALSE(sized.lower_bound);
}

TEST(ExhaustiveSizedExploit, AgreesWithTheWalkOfLimitGamesFromTheTurn) {
  const Rules rules = preset_rules("limit");
  const Betting start(rules, "rc/cc");
  const CardList board = board_of("Ks8d5d2c");
  const Exploitability limit = exploit_from(player("equilibrium"), start, board);
  const Exploitability sized = with_every_size(player("equilibrium"), start, board);
  for (int seat = 0; seat < seat_count; ++seat) EXPECT_NEAR(sized.by_seat[seat], limit.by_seat[seat], 1e-3);
}

TEST(SizedExploit, TakesTheStackOfACallerWheneverItIsAhead) {
  const Rules rules = game_rules("no-limit");
  const Exploitability result = exploit_from(player("call", rules), Betting(rules, "cc/cc/cc"), board_of("Ks8d5d2c7h"));
  EXPECT_NEAR(result.chips.mean * rules.mbb_per_chip(), 25'473, 0.5);
  EXPECT_TRUE(result.lower_bound);
}

TEST(SizedExploit, TheThreadsDoNotChangeTheResult) {
  const Rules rules = tiny_game(Structure::no_limit, 2, {6, 6});
  const Betting start(rules, "cc");
  EXPECT_EQ(with_every_size(jumbled, start, board_of("Ks"), 1).by_seat,
            with_every_size(jumbled, start, board_of("Ks"), 3).by_seat);
}

/// Hold'em with twelve cards.
Rules short_deck(int big_blinds) {
  Rules rules = game_rules("no-limit", 2, big_blinds);
  rules.ranks = 3;
  return rules;
}

TEST(SizedExploit, AChainOfLeastRaisesIsCutShort) {
  const Rules rules = short_deck(250);
  // This bot never folds, so the response can get all the chips in whenever it likes, as against a caller.
  const Exploitability result = exploit_from(least_raiser(1), Betting(rules, "cc/cc"), board_of("KsKdQdAc"));
  const Exploitability caller = exploit_from(player("call", rules), Betting(rules, "cc/cc"), board_of("KsKdQdAc"));
  EXPECT_NEAR(result.chips.mean, caller.chips.mean, 0.1 * caller.chips.mean);
}

TEST(ExhaustiveSizedExploit, ABotWithManySizesGetsANarrowerMenuOrARefusal) {
  const Rules rules = short_deck(100);
  const Betting start(rules, "cc/cc");
  std::string note;
  exploit_from(least_raiser(10), start, board_of("KsKdQdAc"), {.on_note = [&](std::string_view text) { note = text; }});
  EXPECT_TRUE(note.ends_with("fewer sizes")) << note;
  EXPECT_ERROR(exploit_from(least_raiser(300), start, board_of("KsKdQdAc")), "more than 50,000 moves");
}

TEST(SizedExploit, StopsWhenAsked) {
  const Rules rules = game_rules("no-limit");
  std::atomic<bool> stop = false;
  const Execution stopping{.on_progress = [&](const Progress&) { stop = true; }, .stop = &stop};
  EXPECT_THROW(exploit_from(player("random", rules), Betting(rules, "cc/cc"), board_of("Ks8d5d2c"), stopping),
               Interrupted);
}

TEST(SizedExploit, SaysWhatItCannotMeasure) {
  const Rules rules = game_rules("no-limit");
  const Rules ring = game_rules("no-limit", 3);
  const Player caller = player("call", rules);
  EXPECT_ERROR(exploit_from(caller, Betting(rules, "cc"), board_of("Ks8d5d")), "one of the last two streets");
  EXPECT_ERROR(exploit_from(caller, Betting(ring, "ccc/ccc"), board_of("Ks8d5d2c")), "for two seats");
  EXPECT_ERROR(exploit_from(caller, Betting(rules, "r300c/cc"), board_of("Ks8d5d2c")), "never plays 'r300c/cc/'");
}

TEST(NarrowingMenu, GoesFromManySizesToTheBotsOwnAndThenToAllIn) {
  const Rules rules = game_rules("no-limit");
  const Betting betting(rules, "r400c/cc/cc");
  const auto bets = [&](int earlier_raises, double likelihood) {
    const auto own_moves = [] {
      return std::vector<MoveChances>{{{Action::raise, 800}, {0.5}}, {{Action::raise, 2000}, {0.5}}};
    };
    std::vector<int> totals = NarrowingMenu{1, 1}({betting, earlier_raises, likelihood, own_moves});
    for (int& total : totals) total -= 400;
    return totals;
  };
  EXPECT_EQ(bets(0, 1), (std::vector{100, 200, 400, 800, 1600, 3200, 3919, 9600}));
  EXPECT_EQ(bets(1, 1), (std::vector{400, 1600, 9600}));
  EXPECT_EQ(bets(2, 1), std::vector{9600});
  EXPECT_EQ(bets(0, 0.001), std::vector{9600});
}

}  // namespace
}  // namespace alphapo::test
