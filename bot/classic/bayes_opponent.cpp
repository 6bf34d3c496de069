#include "alphapo/bot/classic/bayes_opponent.h"

#include <algorithm>
#include <numeric>

namespace alphapo::inline bot {
namespace {

constexpr int move_count = 4;
// The action tables come first among the counts, then these two.
constexpr std::size_t bets_faced = std::size_t{max_streets} * hand_type_count * move_count;
constexpr std::size_t folds = bets_faced + 1;

// Until there are counts, it imagines a few hands of a player who bets more with better cards.
constexpr double imagined_moves = 12, imagined_bets = 20, usual_fold_rate = 0.3;

double usual_aggression(int street, int type) { return std::min(0.85, (street == 0 ? 0.25 : 0.08) + 0.06 * type); }

std::size_t row_start(int street, int type) {
  return (static_cast<std::size_t>(street) * hand_type_count + type) * move_count;
}

BayesMove move_of(const Betting& state, Action action) {
  if (action == Action::raise) return state.raises() > 0 ? BayesMove::raise : BayesMove::bet;
  return state.to_call() > 0 ? BayesMove::call : BayesMove::check;
}

}  // namespace

std::optional<BayesMove> last_opponent_move(const View& view) {
  std::optional<BayesMove> last;
  for_each_action(view.betting, [&](const Betting& state, Action action) {
    if (state.to_act() != view.seat && state.street() == view.betting.street()) last = move_of(state, action);
  });
  return last;
}

BayesOpponent::BayesOpponent(const BotArguments& arguments) : memory_("bayes", folds + 1, arguments) {}

ByHandType BayesOpponent::likelihood(int street, std::optional<BayesMove> move) const {
  ByHandType chances;
  chances.fill(1);
  for (int type = 0; move && type < hand_type_count; ++type) {
    const double bold = usual_aggression(street, type);
    const std::array<double, move_count> usual{(1 - bold) / 2, (1 - bold * bold) / 2, bold / 2, bold * bold / 2};
    const std::span<const double> row = memory_.counts().subspan(row_start(street, type), move_count);
    const auto i = static_cast<std::size_t>(*move);
    chances[type] = (row[i] + imagined_moves * usual[i]) / std::accumulate(row.begin(), row.end(), imagined_moves);
  }
  return chances;
}

double BayesOpponent::fold_rate() const {
  return (memory_.counts()[folds] + imagined_bets * usual_fold_rate) / (memory_.counts()[bets_faced] + imagined_bets);
}

void BayesOpponent::learn(const HandResult& result) {
  if (!memory_.learns()) return;
  const std::span<double> counts = memory_.counts();
  for_each_action(result.view.betting, [&](const Betting& state, Action action) {
    if (state.to_act() == result.view.seat) return;
    if (state.street() > 0 && state.to_call() > 0) {
      counts[bets_faced] += 1;
      counts[folds] += action == Action::fold ? 1 : 0;
    }
    if (result.shown.empty()) return;
    const CardSet board = result.view.board.first(state.rules().board_size(state.street())).set();
    counts[row_start(state.street(), hand_type(evaluate(result.shown | board))) +
           static_cast<int>(move_of(state, action))] += 1;
  });
}

}  // namespace alphapo::inline bot
