#include "alphapo/data/hand_history.h"

#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/acpc.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

const Rules limit = preset_rules("limit");
const std::string game =
    "GAMEDEF\nlimit\nnumPlayers = 2\nnumRounds = 2\nblind = 1 1\nraiseSize = 2 4\nmaxRaises = 2 2\n"
    "numSuits = 2\nnumRanks = 3\nnumHoleCards = 1\nnumBoardCards = 0 1\nEND GAMEDEF\n";
const std::string log = "STATE:0:rc/crf:2c3d|AsAh/Kd7h2s:-20|20:north|south\nSTATE:1:f:2c3d|AsAh:5|-5:south|north\n";
const std::string phh =
    "variant = 'FT'\nantes = [0, 0]\nblinds_or_straddles = [0.25, 0.5]\nsmall_bet = 0.5\nbig_bet = 1\n"
    "starting_stacks = [50, 50]\nactions = [\n'd dh p1 ???\?', 'd dh p2 AsAh', 'p2 cbr 1 # opens', 'p1 cc', 'd db "
    "Kd7h2s',\n"
    "'p1 cc', 'p2 cc', 'd db 9c', 'p1 cbr 1', 'p2 cc', 'd db 3c', 'p1 cc', 'p2 cc', 'p2 sm -', 'p1 sm',\n]\n";

/// The first seat's winnings in each hand.
std::vector<double> winnings(const std::string& text, HistorySummary* summary = nullptr) {
  std::vector<double> found;
  const HistorySummary read = read_hand_history(Scratch().write("hands", text), limit, [&](const LoggedHand& hand) {
    found.push_back(hand.record.payoffs[0] * hand.chip);
  });
  if (summary != nullptr) *summary = read;
  return found;
}

/// Why the first hand that is refused was.
std::string refusal(const std::string& text) {
  HistorySummary summary;
  winnings(text, &summary);
  return summary.refused.empty() ? "" : std::to_string(summary.refused[0].line) + ": " + summary.refused[0].reason;
}

TEST(AcpcGame, ReadsLimitGamesAndNamesOtherKinds) {
  const auto read = [](const std::string& text) { return read_acpc_game(Scratch().write("g.game", text)); };
  EXPECT_EQ(read(utf16(replace_all(game, "\n", " # note\r\n"))).streets, preset_rules("leduc").streets);
  EXPECT_EQ(read(replace_all(game, "limit", "nolimit")).structure, Structure::no_limit);
  EXPECT_ERROR(read(replace_all(game, "numPlayers = 2", "numPlayers = 3")), "blind needs 3");
  EXPECT_ERROR(read(replace_all(game, "numRanks = 3", "numRanks = 1")), "too small");
  EXPECT_ERROR(read(replace_all(game, "raiseSize", "raisSize")), "did you mean 'raisesize'");
  EXPECT_ERROR(read(game.substr(0, game.find("END"))), "truncated");
}

TEST(AcpcGame, LimitPresetIsTheCompetitions) {
  const std::string path = reference_path("acpc/holdem.limit.2p.reverse_blinds.game");
  SKIP_WITHOUT(path);
  EXPECT_EQ(read_acpc_game(path).streets, limit.streets);
  EXPECT_EQ(read_acpc_game(path).blinds, limit.blinds);
}

TEST(AcpcProtocol, OurMessagesAreTheRealDealers) {
  const std::string path = reference_path("acpc/messages-first-100-hands.txt");
  SKIP_WITHOUT(path);
  std::string ours, theirs;
  read_hand_history(reference_path("acpc/dealer-2000-hands.log"), limit, [&](const LoggedHand& hand) {
    if (hand.record.number >= 100) return;
    const auto tell = [&](const Betting& state) {
      for (int player = 0; player < 2; ++player) {
        const int seat = static_cast<int>((player + hand.record.number) % 2);
        ours += "TO " + std::to_string(player + 1) + " " +
                format_match_state({seat, hand.record.number, state, hand.record.deal}) + "\n";
      }
    };
    for_each_action(hand.record.betting, [&](const Betting& state, Action) { tell(state); });
    tell(hand.record.betting);
  });
  const std::string text = read_file(path, 1 << 20);
  for (const std::string_view line : split_words(text, "\n")) {
    if (!line.starts_with("TO")) continue;
    (theirs += line) += '\n';
    EXPECT_EQ(format_match_state(parse_match_state(line.substr(5), limit)), line.substr(5));
  }
  EXPECT_TRUE(ours == theirs);
}

TEST(AcpcLog, ACutAnywhereInTheLastLineGivesTheWholeHandsAndAWarning) {
  for (std::size_t size = log.find('\n') + 2; size + 1 < log.size(); ++size) {
    HistorySummary summary;
    EXPECT_EQ(winnings(log.substr(0, size), &summary), std::vector<double>{-20}) << size;
    EXPECT_CONTAINS(summary.warnings.at(0), "last line is cut off");
  }
  EXPECT_EQ(winnings(log.substr(0, log.size() - 1)), (std::vector<double>{-20, 5}));
}

TEST(AcpcLog, ABadLineIsNamed) {
  EXPECT_CONTAINS(refusal(replace_all(log, "Kd7h2s", "Kd7hAs")), "1: As is repeated");
  EXPECT_CONTAINS(refusal(replace_all(log, "Kd7h2s", "Kd7h")), "must have 3");
  EXPECT_CONTAINS(refusal(replace_all(log, "crf", "cr")), "does not end");
  EXPECT_CONTAINS(refusal(replace_all(log, "crf", "cr300f")), "no-limit");
  EXPECT_EQ(winnings(replace_all(log, "crf", "cr")), std::vector<double>{5});
  EXPECT_ERROR(winnings("# AlphaPo hand history, format version 2\n" + log), "newer");
}

TEST(Phh, ReadsDecimalStakesUnknownCardsAndMucks) { EXPECT_EQ(winnings(phh), std::vector<double>{-2}); }

TEST(Phh, NamesWhatItCannotRead) {
  EXPECT_CONTAINS(refusal(replace_all(phh, "'FT'", "'NT'")), "min_bet is missing");
  EXPECT_CONTAINS(refusal(replace_all(phh, "antes = [0, 0]", "antes = [0, 0, 0]")), "3 players");
  EXPECT_CONTAINS(refusal(replace_all(phh, "p1 cbr 1", "p1 cbr 3")), "the limit makes this bet 1");
  EXPECT_CONTAINS(refusal(replace_all(phh, "p1 cbr 1", "p2 cbr 1")), "other player's turn");
  EXPECT_CONTAINS(refusal(replace_all(phh, "[50, 50]", "[50, 1.5]")), "the betting is over");
  EXPECT_ERROR(HandHistoryWriter(Scratch().path("h.phhs"), preset_rules("kuhn")), "no variant");
}

TEST(AcpcGame, FollowsTheDealersDefaults) {
  std::vector<std::string> notes;
  const auto read = [&](std::string_view from, std::string_view to) {
    return read_acpc_game(Scratch().write("g.game", replace_all(game, from, to)), notes).streets;
  };
  EXPECT_EQ(read("2 4\n", "2 4 8 8\n"), preset_rules("leduc").streets);
  const std::vector<Street> second_opens = read("blind", "firstPlayer = 2\nblind");
  EXPECT_EQ(second_opens[0].first_seat, 1);
  EXPECT_EQ(second_opens[1].first_seat, 0);
  EXPECT_TRUE(notes.empty());
  EXPECT_EQ(read("maxRaises = 2 2\n", "")[1].max_raises, 21);
  EXPECT_CONTAINS(notes.at(0), "here it allows 21");
  EXPECT_ERROR(read("2 4\n", "2\n"), "raiseSize needs 2");
}

}  // namespace
}  // namespace alphapo::test
