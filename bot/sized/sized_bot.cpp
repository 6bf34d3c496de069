#include <map>
#include <optional>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/bot/sized/sized_play.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {
namespace {

class SizedBot final : public Bot {
 public:
  explicit SizedBot(SizedStrategy strategy)
      : strategy_(std::move(strategy)),
        tables_(SizedTables::of(strategy_)),
        preflop_(all_standings(tables_.rules, {})) {}

  BotTraits traits() const override {
    return {.seats = tables_.rules.seats(), .any_structure = true, .looks_up_ranges = true};
  }

  ActionMix act(const View& view) override { return play_at(view.betting).mix(kind_of(view)); }
  RaiseSizes raise_sizes(const View& view) override { return play_at(view.betting).sizes(kind_of(view)); }

  Explanation explain(const View& view) override {
    const ActionMix mix = act(view);
    const std::string_view caveat =
        play_at(view.betting).is_on_tree() ? "" : "the betting has left its tree, so it goes by the nearest sizes: ";
    return {.rule = fmt::format("{}with hands like this one, self-play came to fold {:.0f}%, check or call {:.0f}% and "
                                "bet or raise {:.0f}% of the time",
                                caveat, 100 * mix.fold, 100 * mix.call, 100 * mix.raise)};
  }

  RangePolicy range_policy(int street, const CardList& board, std::span<const CardSet> holes) override {
    const std::vector<Standing> standings = street == 0 ? preflop_ : all_standings(tables_.rules, board.set());
    const std::vector<std::uint16_t> buckets = buckets_of(street, board, holes);
    RangePolicy policy;
    std::map<HandKind, int> groups;
    const auto kinds = std::make_shared<std::vector<HandKind>>();
    for (std::size_t i = 0; i < holes.size(); ++i) {
      const HandKind kind(buckets[i], standings[hole_index(holes[i])]);
      const auto [entry, is_new] = groups.try_emplace(kind, policy.group_count);
      if (is_new) {
        kinds->push_back(kind);
        ++policy.group_count;
      }
      policy.groups.push_back(static_cast<std::uint16_t>(entry->second));
    }
    policy.act = [this, kinds](const Betting& betting, std::span<ActionMix> mixes) {
      const SizedPlay& play = play_at(betting);
      for (std::size_t group = 0; group < mixes.size(); ++group) mixes[group] = play.mix((*kinds)[group]);
    };
    policy.raise_sizes = [this, kinds](const Betting& betting, int group) {
      return play_at(betting).sizes((*kinds)[group]);
    };
    return policy;
  }

 private:
  std::vector<std::uint16_t> buckets_of(int street, const CardList& board, std::span<const CardSet> holes) const {
    if (street > 0 && tables_.abstraction) return tables_.abstraction->buckets(street, board, holes);
    std::vector<std::uint16_t> buckets;
    for (const CardSet hole : holes) buckets.push_back(starting_hand_of(all_holes[hole_index(hole)]));
    return buckets;
  }

  const HandKind& kind_of(const View& view) {
    if (view.hole == hole_ && view.board.set() == board_) return kind_;
    hole_ = view.hole;
    board_ = view.board.set();
    const Standing standing = board_.empty() ? preflop_[hole_index(hole_)] : Standing(tables_.rules, hole_, board_);
    kind_ = HandKind(buckets_of(view.betting.street(), view.board, {&hole_, 1})[0], standing);
    return kind_;
  }

  const SizedPlay& play_at(const Betting& betting) {
    if (play_ && betting.history() == history_ && betting.rules().stacks == stacks_) return *play_;
    history_ = betting.history();
    stacks_ = betting.rules().stacks;
    return play_.emplace(tables_, betting.detached());
  }

  SizedStrategy strategy_;
  const SizedTables& tables_;
  std::vector<Standing> preflop_;

  // The cards and the decision last asked about.
  CardSet hole_;
  CardSet board_;
  HandKind kind_;
  std::string history_;
  std::vector<int> stacks_;
  std::optional<SizedPlay> play_;
};

}  // namespace

std::unique_ptr<Bot> make_sized_equilibrium_bot(SizedStrategy strategy) {
  if (!strategy.covers_whole_game())
    fail(
        "this strategy holds only the play before the flop, which 'ranges' shows; to play it, solve with --keep river");
  return std::make_unique<SizedBot>(std::move(strategy));
}

}  // namespace alphapo
