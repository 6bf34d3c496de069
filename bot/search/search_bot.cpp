#include "alphapo/bot/search_bot.h"

#include <cmath>
#include <limits>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/bot/core/entries.h"
#include "alphapo/bot/referee.h"
#include "alphapo/bot/search/search_planner.h"
#include "alphapo/bot/sized_strategy.h"
#include "alphapo/solver/detail/subgame_walker.h"

namespace alphapo {
namespace {

constexpr int most_iterations = 100'000;

/// What every hand does at one decision.
class Answers {
 public:
  explicit Answers(Plan plan) : plan_(std::move(plan)), shares_(plan_.game().strategy(plan_.point)) {
    for (int i = 0; i < std::ssize(shares_); ++i) moves_.push_back(plan_.game().node(after(i)).move);
  }

  ActionMix mix(CardSet hole) const {
    const int hand = plan_.game().hands().index(hole);
    std::array<double, all_actions.size()> sums{};
    for (std::size_t i = 0; i < moves_.size(); ++i) sums[index_of(moves_[i].action)] += shares_[i][hand];
    const double total = sums[0] + sums[1] + sums[2];
    if (total == 0) return {.call = 1};  // the hand needs a card of the board
    return {sums[0] / total, sums[1] / total, sums[2] / total};
  }

  RaiseSizes sizes(CardSet hole, const Betting& betting) const {
    const int hand = plan_.game().hands().index(hole);
    RaiseSizes sizes;
    double total = 0;
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      if (moves_[i].action != Action::raise || shares_[i][hand] == 0) continue;
      sizes.push_back({moves_[i].to, shares_[i][hand]});
      total += shares_[i][hand];
    }
    for (RaiseSize& size : sizes) size.share /= total;
    return sizes.empty() ? RaiseSizes{{betting.legal().min_raise_to}} : sizes;
  }

  /// Adds both ranges, and what each move is worth against the opponent's.
  void explain(const View& view, Explanation& why) const {
    const Subgame& game = plan_.game();
    const int hand = game.hands().index(view.hole);
    const BySeatAndHand ranges = plan_.ranges();
    const ByHand& others = ranges[1 - view.seat];

    SubgameWalker walker(game, 1);
    for (int i = 0; i < std::ssize(moves_); ++i) {
      const ByHand values = walker.values(Pass::evaluate, view.seat, after(i), others);
      const double mean = mean_values(game.hands(), values, others, std::numeric_limits<float>::quiet_NaN())[hand];
      if (std::isnan(mean)) return;  // the opponent has no range here to speak of
      const bool folds = moves_[i].action == Action::fold;
      why.move_values.push_back({moves_[i], folds ? 0 : mean + view.betting.committed(view.seat)});
    }
    if (!view.betting.rules().is_holdem()) return;
    why.belief = as_range(others).without(view.hole).normalised();
    if (const Range own = as_range(ranges[view.seat]); own.combos() > 0) why.own_range = own.normalised();
  }

 private:
  Point after(int move) const { return plan_.game().after_move(plan_.point, move); }

  Plan plan_;
  MoveShares shares_;
  std::vector<Move> moves_;
};

class SearchBot final : public Bot {
 public:
  SearchBot(std::unique_ptr<Bot> base, const Rules& rules, const SearchSettings& settings,
            std::shared_ptr<std::atomic<int>> solving)
      : base_(std::move(base)), planner_(*base_, rules, settings, std::move(solving)), is_slow_(rules.hole_cards > 1) {}

  BotTraits traits() const override {
    return {.any_structure = base_->traits().any_structure,
            .slow_from_street = is_slow_ ? planner_.first_street() : max_streets};
  }
  bool reads_suit_names() const override { return base_->reads_suit_names(); }

  ActionMix act(const View& view) override { return follows(view) ? base_->act(view) : answers(view).mix(view.hole); }

  RaiseSizes raise_sizes(const View& view) override {
    return follows(view) ? base_->raise_sizes(view) : answers(view).sizes(view.hole, view.betting);
  }

  Explanation explain(const View& view) override {
    if (follows(view)) return base_->explain(view);
    const Answers& all = answers(view);
    const ActionMix mix = all.mix(view.hole);
    Explanation why{.rule = fmt::format("it solved the rest of the hand for both ranges, and with these cards came to "
                                        "fold {:.0f}%, check or call {:.0f}% and bet or raise {:.0f}% of the time",
                                        100 * mix.fold, 100 * mix.call, 100 * mix.raise)};
    all.explain(view, why);
    return why;
  }

  RangePolicy range_policy(int street, const CardList& board, std::span<const CardSet> holes) override {
    if (street < planner_.first_street()) return base_->range_policy(street, board, holes);
    RangePolicy policy{std::vector<std::uint16_t>(holes.size()), static_cast<int>(holes.size())};
    std::iota(policy.groups.begin(), policy.groups.end(), 0);
    policy.act = [this, board, holes](const Betting& betting, std::span<ActionMix> mixes) {
      const Answers& all = answers(betting, board);
      for (std::size_t i = 0; i < holes.size(); ++i) mixes[i] = all.mix(holes[i]);
    };
    policy.raise_sizes = [this, board, holes](const Betting& betting, int group) {
      return answers(betting, board).sizes(holes[group], betting);
    };
    return policy;
  }

  void begin_hand(const HandStart& start) override { base_->begin_hand(start); }
  void observe(const View& view) override { base_->observe(view); }
  void end_hand(const HandResult& result) override { base_->end_hand(result); }
  void end_match() override { base_->end_match(); }

 private:
  bool follows(const View& view) const { return view.betting.street() < planner_.first_street(); }

  const Answers& answers(const View& view) { return answers(view.betting, view.board); }
  const Answers& answers(const Betting& betting, const CardList& board) {
    const std::string situation = situation_key(betting, board);
    if (!answers_ || situation != situation_) {
      answers_.reset();  // its solution may go before the next is made
      answers_.emplace(planner_.plan(betting, board));
      situation_ = situation;
    }
    return *answers_;
  }

  std::unique_ptr<Bot> base_;
  SearchPlanner planner_;
  bool is_slow_;
  // The decision last asked about.
  std::string situation_;
  std::optional<Answers> answers_;
};

void check_game(const Rules& rules, const SearchSettings& settings) {
  if (rules.seats() != seat_count) fail("search plays heads-up only, and not with {} seats", rules.seats());
  if (rules.hole_cards > 2) fail("search needs hands of one or two cards, and {} deals more", rules.name);
  for (int street = SearchPlanner::first_street(rules, settings) + 1; street < rules.street_count(); ++street) {
    if (rules.streets[street].board_cards != 1)
      fail("search needs a last street of one card, which {} lacks; from=river works in any case", rules.name);
  }
  if (settings.iterations < 1 || settings.iterations > most_iterations)
    fail("search: iterations must be from 1 to {}", most_iterations);
}

}  // namespace

Player search_player(const Player& base, const Rules& rules, const SearchSettings& settings) {
  check_game(rules, settings);
  const std::unique_ptr<Bot> sample = base.make();
  Referee::admit(*sample, base.name, rules);
  if (!sample->traits().has_fixed_policy())
    fail("search works out ranges from its base, which needs a fixed policy, and {} has none", base.name);
  const auto solving = std::make_shared<std::atomic<int>>(0);
  return {"search", [=] { return std::make_unique<SearchBot>(base.make(), rules, settings, solving); }};
}

BotEntry bot::search_entry() {
  return {
      "search",
      "follows another bot until the turn, and then solves the rest of the hand",
      {{.name = "base",
        .help = "that bot, with ; between its own parameters (default: equilibrium, or neural where that cannot play)",
        .is_bot = true},
       {"from", "turn", "the first street that it solves: turn or river"},
       {"iterations", std::to_string(SearchSettings().iterations), "of each solve"}},
      [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
        const double iterations = arguments.number("iterations", 1, most_iterations);
        if (iterations != std::floor(iterations)) fail("search: iterations must be a whole number");
        const SearchSettings settings{.from_river = arguments.choice("from", {"turn", "river"}) == 1,
                                      .iterations = static_cast<int>(iterations),
                                      .threads = context.threads,
                                      .stop = context.stop};
        check_game(context.rules, settings);
        const bool is_solved = context.rules.is_heads_up_limit() || SizedStrategy::plays_builtin(context.rules);
        const std::string usual = is_solved ? "equilibrium" : "neural";
        const std::string base = arguments.has("base") ? arguments.bot("base") : usual;
        const BotRegistry registry = context.registry != nullptr ? *context.registry : BotRegistry::builtin();
        return search_player(registry.player(base, context), context.rules, settings).make;
      }};
}

}  // namespace alphapo
