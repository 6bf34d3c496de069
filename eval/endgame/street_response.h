#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "alphapo/eval/endgame/bot_range.h"
#include "alphapo/eval/endgame/response_menu.h"

namespace alphapo::inline eval {

/// One way in which the betting has gone, against one seat of the bot.
struct SizedLine {
  Betting betting;
  BotRange range;
  int raises = 0;  ///< by the response, since the point from which it is measured
};

/// The best response over the betting of one street. The bot's sizes differ from board to board and are known only
/// once it is asked, so this stores no tree. It follows `Betting` depth first, and holds one line at a time.
class StreetResponse {
 public:
  /// For each hand of the response, the sum over the bot's hands of their reach times the chips that it wins.
  using Values = std::vector<double>;

  struct Task {
    int seat = 0;  ///< of the response
    CardList board;
    const std::vector<CardSet>& hands;
    const ResponseMenu& menu;
    std::vector<CardSet> sizing_hands;  ///< those that show the bot's own sizes
    double reach_at_start = 1;          ///< of all the bot's hands, at the point from which the response is measured
    /// The values of a line on which this street's betting is over.
    std::function<Values(const SizedLine&)> values_at_end;
    /// Called before each move that it follows. It may throw to end the walk.
    std::function<void()> on_move;
  };

  StreetResponse(Bot& bot, int street, Task task) : bot_(bot), street_(street), task_(std::move(task)) {}

  Values respond(const SizedLine& line);

 private:
  Values choose(const SizedLine& line);
  Values follow_bot(const SizedLine& line);
  std::vector<Move> choices(const SizedLine& line);
  std::vector<MoveChances> own_moves(const Betting& betting);

  Bot& bot_;
  int street_;
  Task task_;
  std::optional<RangeMoves> sizing_policy_;
};

}  // namespace alphapo::inline eval
