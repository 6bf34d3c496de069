#include "alphapo/eval/endgame/response_menu.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace alphapo::inline eval {
namespace {

constexpr std::size_t most_own_sizes = 5;
constexpr double seldom = 0.01;

/// The sizes below the most that the bot makes oftenest. One that has none is taken to raise by the pot.
std::set<int> own_sizes(const RaiseQuestion& question) {
  const int most = question.betting.legal().max_raise_to;
  std::vector<std::pair<double, int>> by_use;
  for (const MoveChances& option : question.own_moves()) {
    if (option.move.action != Action::raise || option.move.to == most) continue;
    by_use.emplace_back(std::accumulate(option.by_hand.begin(), option.by_hand.end(), 0.0), option.move.to);
  }
  if (by_use.empty()) return {question.betting.raise_to_share_of_pot(1)};
  std::ranges::sort(by_use, std::greater());
  by_use.resize(std::min(by_use.size(), most_own_sizes));
  std::set<int> totals;
  for (const auto& [use, total] : by_use) totals.insert(total);
  return totals;
}

/// Sizes matter by their ratio, so the one between two others raises by the geometric mean of what they do.
std::set<int> widened(std::set<int> own, const Betting& betting) {
  const LegalMoves legal = betting.legal();
  const int called = betting.staked(betting.to_act()) + legal.call;
  const int largest = *own.rbegin();
  own.insert({legal.min_raise_to, legal.max_raise_to});

  std::set<int> all = own;
  all.insert(largest + std::min(largest - called, legal.max_raise_to - largest));
  int lower = legal.min_raise_to;
  for (const int higher : own) {
    const double between = std::sqrt(static_cast<double>(lower - called) * (higher - called));
    all.insert(called + static_cast<int>(std::lround(between)));
    lower = higher;
  }
  return all;
}

}  // namespace

std::vector<int> NarrowingMenu::operator()(const RaiseQuestion& question) const {
  const LegalMoves legal = question.betting.legal();
  const bool has_choice = legal.min_raise_to < legal.max_raise_to;
  const bool is_worth_choosing = question.earlier_raises < wide_raises + own_raises && question.likelihood >= seldom;
  if (!has_choice || !is_worth_choosing) return {legal.max_raise_to};

  std::set<int> totals = own_sizes(question);
  if (question.earlier_raises < wide_raises) totals = widened(totals, question.betting);
  totals.insert(legal.max_raise_to);
  return {totals.begin(), totals.end()};
}

std::vector<ResponseMenu> response_menus(const Betting& start) {
  std::vector<ResponseMenu> menus;
  const bool is_last_street = start.street() + 1 == start.rules().street_count();
  if (is_last_street) menus.emplace_back(NarrowingMenu{.wide_raises = 2, .own_raises = 1});
  menus.emplace_back(NarrowingMenu{.wide_raises = 1, .own_raises = 1});
  menus.emplace_back(NarrowingMenu{.wide_raises = 1});
  menus.emplace_back(NarrowingMenu{.own_raises = 1});
  menus.emplace_back(NarrowingMenu{});
  return menus;
}

}  // namespace alphapo::inline eval
