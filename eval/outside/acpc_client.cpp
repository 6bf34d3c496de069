#include "alphapo/eval/acpc_client.h"

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/detail/acpc_socket.h"
#include "alphapo/eval/standings.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo {
namespace {

DealerMessage understand(const std::string& line, const Rules& rules) {
  try {
    return parse_dealer_message(line, rules);
  } catch (const Error& error) {
    fail("the dealer sent {}: {}. Does it play {}? See --game.", in_quotes(line), error.what(), rules.name);
  }
}

/// One hand at the dealer, which a referee of ours follows move by move.
class FollowedHand {
 public:
  FollowedHand(const DealerMessage& first, Bot& bot, std::uint64_t seed)
      : hand_{first.number, first.cards, Betting(first.betting.rules())},
        referee_(hand_, first.seat, bot,
                 Rng(seed, stream::decisions, first.betting.seats() * first.number + first.seat)) {}

  const PlayedHand& hand() const { return hand_; }
  Move decide() { return referee_.decide().move(); }

  /// Takes in the cards and the moves that are new in `state`. Our own move counts only once the dealer repeats it.
  void catch_up(const DealerMessage& state) {
    if (!state.betting.history().starts_with(hand_.betting.history()))
      fail("in hand {} the dealer went from '{}' to '{}'", hand_.number, hand_.betting.history(),
           state.betting.history());
    hand_.cards = state.cards;
    for_each_move(state.betting, [&](const Betting& before, Move move) {
      if (before.history() == hand_.betting.history()) referee_.apply_recorded(move);
    });
  }

 private:
  PlayedHand hand_;
  Referee referee_;
};

void play_until_hung_up(Bot& bot, Socket& dealer, const DealerSettings& settings, Standings& standings) {
  std::optional<FollowedHand> open;
  dealer.write_line(acpc_version_line, Deadline::max());
  while (const std::optional<std::string> line = dealer.read_line(Deadline::max())) {
    const DealerMessage state = understand(*line, settings.rules);
    if (!open || open->hand().number != state.number) open.emplace(state, bot, settings.seed);
    open->catch_up(state);
    if (state.betting.finished()) {
      standings.add_deal(std::span(&open->hand().payoffs[state.seat], 1));
      open.reset();
    } else if (state.betting.to_act() == state.seat) {
      const Move move = open->decide();
      dealer.write_line(fmt::format("{}:{}", *line, format_acpc_move(move, state.betting)), Deadline::max());
    }
  }
  if (open) {
    fail("the dealer hung up in the middle of hand {}, after {} whole hands and {} chips", open->hand().number,
         standings.deals(), standings.total(0));
  }
}

}  // namespace

DealerResult play_at_dealer(const Player& player, const DealerSettings& settings, const Execution& execution) {
  const std::unique_ptr<Bot> bot = player.make();
  Referee::admit(*bot, player.name, settings.rules);
  Socket dealer = Socket::connect_to(settings.host, settings.port, execution.stop);

  DealerResult result;
  Standings standings(/*players=*/1, /*hands_a_deal=*/1);
  standings.set_learning(bot->traits().learns);
  try {
    play_until_hung_up(*bot, dealer, settings, standings);
  } catch (const Interrupted& stop) {
    result.interrupted = true;
    result.failure = stop.what();
  } catch (const Error& error) {
    result.failure = error.what();
  }
  try {
    Referee::dismiss(*bot);
  } catch (const Error& error) {
    result.failure = result.failure.value_or(error.what());
  }
  result.hands = standings.deals();
  result.chips = standings.total(0);
  result.mbb = standings.chips_a_hand(0).scaled(settings.rules.mbb_per_chip());
  return result;
}

}  // namespace alphapo
