#include "alphapo/eval/policy_listing.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/detail/range_moves.h"
#include "alphapo/bot/referee.h"
#include "alphapo/eval/response/policy_probe.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo {
namespace {

/// Two hands are played alike if no chance differs by more. That allows for the rounding in a network.
constexpr double rounding = 1e-6;

/// How many ways there are to deal a player's cards and the board up to `street`.
double deals_up_to(const Rules& rules, int street) {
  if (rules.is_holdem()) return starting_hand_count;
  int left = rules.deck().size();
  double deals = choose(left, rules.hole_cards);
  left -= rules.hole_cards;
  for (int dealt = 0; dealt <= street; ++dealt) {
    deals *= choose(left, rules.streets[dealt].board_cards);
    left -= rules.streets[dealt].board_cards;
  }
  return deals;
}

std::vector<CardList> boards_on(const Rules& rules, int street) {
  std::vector<CardList> boards(1);
  for (int dealt = 0; dealt <= street; ++dealt) {
    std::vector<CardList> longer;
    for (const CardList& board : boards) {
      for_each_combination(rules.deck() - board.set(), rules.streets[dealt].board_cards,
                           [&](CardSet cards) { longer.push_back(board.with(cards)); });
    }
    boards = std::move(longer);
  }
  return boards;
}

class Lister {
 public:
  Lister(Bot& bot, const ListingSettings& settings, const Execution& execution)
      : bot_(bot), rules_(settings.rules), most_raises_(settings.most_raises), execution_(execution) {
    for_each_combination(rules_.deck(), rules_.hole_cards, [&](CardSet hand) { hands_.push_back(hand); });
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
      const std::size_t family = rules_.is_holdem() ? starting_hand_of(all_holes[hole_index(hands_[hand])]) : hand;
      families_.resize(std::max(families_.size(), family + 1));
      families_[family].push_back(hand);
    }
  }

  Listing run(const std::function<void(const PolicyRow&)>& on_row) && {
    const std::vector<Betting> lines = find_lines();
    for (const Betting& betting : lines) {
      for (const Board& board : boards_of(betting.street())) list(betting, board, on_row);
      execution_.report({"listing", static_cast<double>(++listing_.lines) / static_cast<double>(lines.size())});
    }
    return listing_;
  }

 private:
  struct Board {
    Board(Bot& bot, int street, const CardList& dealt, const std::vector<CardSet>& hands)
        : cards(dealt), policy(bot, street, dealt, hands) {}

    CardList cards;
    RangeMoves policy;
  };

  const std::deque<Board>& boards_of(int street) {
    if (execution_.stopped()) throw Interrupted();
    if (boards_[street].empty()) {
      for (const CardList& board : boards_on(rules_, street)) boards_[street].emplace_back(bot_, street, board, hands_);
    }
    return boards_[street];
  }

  /// The decisions to list, the shortest betting first. They are counted as they are found, so that too many are
  /// refused before the first row.
  std::vector<Betting> find_lines() {
    std::vector<Betting> lines;
    double rows = 0;
    const auto consider = [&](const Betting& betting) {
      if (betting.finished() || (rules_.is_holdem() && betting.street() > 0)) return;
      const bool too_deep = betting.raises() > most_raises_.value_or(Street::no_cap);
      listing_.cut |= too_deep;
      if (too_deep) return;
      rows += deals_up_to(rules_, betting.street());
      if (rows > ListingSettings::most_rows) {
        fail("this policy has more than {} rows; list fewer raises (--max-raises), fewer seats or a smaller game",
             with_commas(ListingSettings::most_rows));
      }
      lines.push_back(betting);
    };
    consider(Betting(rules_));
    for (std::size_t next = 0; next < lines.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows
      const Betting betting = lines[next];
      if (betting.is_legal(Action::fold)) consider(betting.after(Action::fold));
      consider(betting.after(Action::call));
      for (const int total : raises_after(betting)) consider(betting.after({Action::raise, total}));
    }
    return lines;
  }

  std::set<int> raises_after(const Betting& betting) {
    if (!betting.is_legal(Action::raise)) return {};
    const bool is_last = most_raises_ == betting.raises();  // any size will then do, and the bot need not be asked
    if (rules_.structure == Structure::limit || is_last) return {betting.legal().min_raise_to};
    std::set<int> totals;
    for (const Board& board : boards_of(betting.street())) {
      for (const MoveChances& option : board.policy.moves(betting)) {
        if (option.move.action == Action::raise) totals.insert(option.move.to);
      }
    }
    return totals;
  }

  void list(const Betting& betting, const Board& board, const std::function<void(const PolicyRow&)>& on_row) {
    const std::vector<MoveChances> options = board.policy.moves(betting);
    const auto add = [&](std::string cards, std::size_t hand) {
      if (hands_[hand].intersects(board.cards.set())) return;
      on_row(row_of({std::move(cards), board.cards, betting}, options, hand));
      ++listing_.rows;
    };
    for (std::size_t index = 0; index < families_.size(); ++index) {
      const std::vector<std::size_t>& family = families_[index];
      if (rules_.is_holdem() && plays_alike(options, family)) {
        add(starting_hand_name(static_cast<int>(index)), family[0]);
        continue;
      }
      for (const std::size_t hand : family) add(to_string(hands_[hand]), hand);
    }
  }

  static bool plays_alike(const std::vector<MoveChances>& options, const std::vector<std::size_t>& family) {
    for (const MoveChances& option : options) {
      const auto differs = [&](std::size_t hand) {
        return std::abs(option.by_hand[hand] - option.by_hand[family[0]]) > rounding;
      };
      if (std::ranges::any_of(family, differs)) return false;
    }
    return true;
  }

  static PolicyRow row_of(PolicyRow row, const std::vector<MoveChances>& options, std::size_t hand) {
    for (const MoveChances& option : options) {
      const double chance = option.by_hand[hand];
      if (option.move.action == Action::fold) row.mix.fold = chance;
      if (option.move.action == Action::call) row.mix.call = chance;
      if (option.move.action != Action::raise || chance == 0) continue;
      row.mix.raise += chance;
      row.sizes.push_back({option.move.to, chance});
    }
    for (RaiseSize& size : row.sizes) size.share /= row.mix.raise;
    std::ranges::sort(row.sizes, {}, &RaiseSize::to);
    return row;
  }

  Bot& bot_;
  const Rules& rules_;
  std::optional<int> most_raises_;
  const Execution& execution_;
  std::vector<CardSet> hands_;
  std::vector<std::vector<std::size_t>> families_;  // the hands that may share a row
  std::array<std::deque<Board>, max_streets> boards_;
  Listing listing_;
};

}  // namespace

Listing list_policy(const Player& player, const ListingSettings& settings,
                    const std::function<void(const PolicyRow&)>& on_row, const Execution& execution) {
  settings.rules.validate();
  const std::unique_ptr<Bot> bot = player.make();
  Referee::admit(*bot, player.name, settings.rules);
  if (!bot->traits().has_fixed_policy())
    fail(
        "{} has no fixed policy to list: its play may depend on more than its view. A Python bot promises one with "
        "fixed = True.",
        player.name);
  probe_policy(player, settings.rules, settings.rules.is_holdem() ? 1 : max_streets);
  return Lister(*bot, settings, execution).run(on_row);
}

}  // namespace alphapo
