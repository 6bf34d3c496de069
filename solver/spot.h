#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/poker/deal.h"
#include "alphapo/poker/range.h"
#include "alphapo/solver/bet_size.h"
#include "alphapo/solver/rake.h"

namespace alphapo {

/// Two players at the start of a flop, turn or river, and the moves that they may make from there on.
struct Spot {
  static constexpr int most_chips = max_chips / 2;  ///< in the pot, and in a stack

  std::array<Range, seat_count> ranges;  ///< the first is out of position
  CardList board;                        ///< three to five cards
  int pot = 0;
  int stack = 0;  ///< what each has behind

  BetSizes flop_bets{{BetSize::Kind::pot_share, 0.5}};
  BetSizes turn_bets{{BetSize::Kind::pot_share, 0.75}};
  BetSizes river_bets{{BetSize::Kind::pot_share, 0.75}};
  BetSizes raises{{BetSize::Kind::pot_share, 0.6}};
  int cap = Street::no_cap;  ///< on a street's bets and raises together
  Rake rake;

  /// Each fixes how some hands play at one decision: "LINE = MOVE [SHARE] [MOVE SHARE]... [with RANGE]", such as
  /// "bet:100 = call with KK" or " = check 70% bet:100 30%". The rest is solved against that. The range may
  /// name classes such as "top pair", and a * in the line stands for any card.
  std::vector<std::string> locks;

  /// Where the second player has other sizes than those above.
  struct SecondSizes {
    std::optional<BetSizes> flop_bets;
    std::optional<BetSizes> turn_bets;
    std::optional<BetSizes> river_bets;
    std::optional<BetSizes> raises;
  } second;
  /// The first player's opening bet after it has called on the street before, if that is not its usual one.
  std::optional<BetSizes> turn_leads;
  std::optional<BetSizes> river_leads;
  bool first_has_called = false;  ///< on the street before the spot's own
  /// A bet or raise becomes all-in if, once called, it would leave less than this share of the pot behind.
  double all_in_below = 0;
  /// 100 for a spot in big blinds with two decimals. Every number of chips in these types then counts hundredths, and
  /// only what people write and read is in whole units: the amounts of sizes, and the words of lines.
  int chips_a_unit = 1;

  /// Such as "5.5" for 550 hundredths.
  std::string amount_text(int chips) const;
};

struct SpotSettings {
  static constexpr double finest_accuracy = 1e-5;

  double accuracy = 0.005;         ///< the exploitability to stop at, as a share of the pot
  int max_iterations = 1'000'000;  ///< stop here even so
};

/// One move of a decision.
struct SpotAction {
  std::string name;      ///< fold, check, call, bet or raise
  int to = 0;            ///< the player's total for the street after it
  std::string word;      ///< for a line, such as "bet:100"
  double frequency = 0;  ///< over the range that gets here; NaN if none does
};

/// One hand of the player to act. A figure is NaN if it blocks all, or all but a trace, of the other's range here.
struct SpotHand {
  CardSet cards;
  double weight = 0;  ///< its weight in the range, times its chance of playing this way
  double share = 0;   ///< the chance that the player holds it here, allowing for the other's cards
  double equity = 0;  ///< against the range with which the other player gets here
  double ev = 0;      ///< the chips that it can expect to add to its stack from here on, so that a fold is worth 0
  std::vector<double> strategy;    ///< in the order of the actions
  std::vector<double> action_evs;  ///< likewise
};

/// The hands of one class, such as "top pair", of the player to act. Its figures are means over them.
struct SpotClass {
  std::string name;
  double share = 0;  ///< of the player's range here
  double equity = 0;
  double ev = 0;
  std::vector<double> strategy;
};

/// What a line of moves and cards leads to.
struct SpotNode {
  enum class Kind { decision, deal, fold, showdown };

  Kind kind = Kind::decision;
  std::vector<std::string> line;  ///< in its standard spelling
  CardList board;
  int pot = 0;  ///< with this street's bets
  std::array<int, seat_count> stacks{};

  int player = 0;  ///< to act
  std::vector<SpotAction> actions;
  std::vector<SpotHand> hands;  ///< those of the player's range that the board allows, from the highest cards down
  std::vector<Card> cards;      ///< that may be dealt next

  /// Of the hands that get here. Each is in one of the `classes`, and in any number of the `draws`.
  std::vector<SpotClass> classes;
  std::vector<SpotClass> draws;
  /// Of the player to act, over its range.
  double equity = 0;
  double ev = 0;
};

/// What a line leads to, by the places of `all_holes`, and without the figures that take long to work out.
struct SpotPlay {
  SpotNode node;                             ///< without hands, classes or frequencies
  std::vector<std::vector<float>> strategy;  ///< by action; 0 for a hand that is not in the player's range
  std::array<Range, seat_count> weights;     ///< as in `SpotHand`
};

/// A decision after one of the cards that may come. Its node has no `hands`.
struct SpotRunout {
  Card card;
  SpotNode node;
};

/// A strategy for both players in a spot. Copies share it, and any number of threads may read it.
class SpotSolution {
 public:
  struct State;
  explicit SpotSolution(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  /// Throws, naming the file and the cause, unless it is a whole solution.
  static SpotSolution load(const std::string& path);
  void save(const std::string& path) const;
  /// Leaves out the streets after the one with `board_size` cards. `at` solves one again when a line reaches it.
  void save(const std::string& path, int board_size, const Execution& execution = {}) const;
  /// Of the last street that it holds.
  int kept_board_size() const;

  const Spot& spot() const;
  int iterations() const;
  /// In chips: the mean of what the two best responses would gain. They keep to the locks.
  double exploitability() const;
  /// What each player can expect of the starting pot. Without rake the two add up to it.
  std::array<double, seat_count> ev() const;
  std::array<double, seat_count> equity() const;

  /// Follows a line such as "check bet:100 call 7h", in which amounts are the street's totals. Throws, listing what
  /// could come instead, at the first word that does not fit.
  SpotNode at(std::string_view line, const Execution& execution = {}) const;
  /// Quicker, by far on a flop or a turn.
  SpotPlay play_at(std::string_view line, const Execution& execution = {}) const;
  /// Follows a line in which one * stands for a card, for each card that may come. It leaves out those after which
  /// nobody is to act.
  std::vector<SpotRunout> runouts(std::string_view line, const Execution& execution = {}) const;

  const State& state() const { return *state_; }

 private:
  std::shared_ptr<const State> state_;
};

/// The most bytes that a program needs to solve the spot, and to browse, save or load the solution. A fine accuracy
/// needs up to twice as many as a coarse one. Throws if the spot cannot be played.
double memory_to_solve(const Spot& spot, const SpotSettings& settings, const Execution& execution = {});
/// The same for the default settings.
double spot_memory(const Spot& spot, const Execution& execution = {});

/// A sentence about each size that is probably not what was meant, such as 30 chips where 30% would be usual.
std::vector<std::string> notes_on_sizes(const Spot& spot);

/// Throws what `SpotSolution::at` would throw for this line, without solving anything.
void check_spot_line(const Spot& spot, std::string_view line);

/// Solves with no card abstraction, until an exact best response confirms the accuracy. Throws before it starts if the
/// memory would not do. When stopped, it returns what it has. The result does not depend on the number of threads.
SpotSolution solve_spot(const Spot& spot, const SpotSettings& settings = {}, const Execution& execution = {});

/// Goes on from a solution, with further locks, to the accuracy of the settings. It needs the memory of both.
SpotSolution refine_spot(const SpotSolution& earlier, const std::vector<std::string>& locks,
                         const SpotSettings& settings = {}, const Execution& execution = {});

}  // namespace alphapo
