#include "alphapo/data/quiz_file.h"

#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

const std::string quiz_header = "game,seats,stack,hole,board,history,answer,note\n";

std::vector<QuizReader::Entry> entries_of(const std::string& text) {
  const Scratch scratch;
  QuizReader reader(scratch.write("quiz.csv", text));
  std::vector<QuizReader::Entry> entries;
  while (std::optional<QuizReader::Entry> entry = reader.next()) entries.push_back(std::move(*entry));
  return entries;
}

TEST(QuizFile, AnAnswerIsSeveralActionsOrOneForbidden) {
  EXPECT_EQ(parse_quiz_answer("Raise | check"), (QuizAnswer{.call = true, .raise = true}));
  EXPECT_EQ(parse_quiz_answer("not all-in"), (QuizAnswer{.all_in = true, .forbids = true}));
  EXPECT_ERROR(parse_quiz_answer("not fold|call"), "'not' takes one action");
  EXPECT_ERROR(parse_quiz_answer("limp"), "'limp' is not fold, call");
}

TEST(QuizFile, ItIsReadAsPeopleSaveIt) {
  for (const std::string& text :
       std::vector<std::string>{quiz_header + "no-limit,3,7.5,AsKd,,r300,call|raise,\"a, b; c\"\n",
                                quiz_header + "no-limit,3.0,7.5,\"As,Kd\",,r300,call|raise,\"a, b;\nc\"",
                                utf16(quiz_header + "No-Limit,3,7.5,as kd,,R300,Call|Raise,\"a, b; c\"\r\n"),
                                "My quiz\n\nNote;Answer;Game;Seats;Stack;Hole;Board;History\n\"a, b; "
                                "c\";call|raise;no-limit;3;7,5;AsKd;;r300\n;;;\n",
                                replace_all(quiz_header + quiz_header, ",", "\t") +
                                    "no-limit\t3\t7.5\tAsKd\t\tr300\tcall|raise\ta, b; c\n"}) {
    const std::vector<QuizReader::Entry> entries = entries_of(text);
    ASSERT_EQ(entries.size(), 1) << text;
    const QuizRow* const row = std::get_if<QuizRow>(entries.data());
    ASSERT_NE(row, nullptr) << text;
    EXPECT_EQ(row->betting.rules().stacks, std::vector({750, 750, 750}));
    EXPECT_EQ(row->hole, cards("AsKd"));
    EXPECT_EQ(row->betting.history(), "r300");
    EXPECT_EQ(to_string(row->answer), "call|raise");
    EXPECT_EQ(row->notes.at(0).text, "a, b; c");
  }
}

TEST(QuizFile, StacksGiveTheSeats) {
  const auto entries =
      entries_of("game,stacks,ante,hole,board,history,answer\nno-limit,\"12,40,7.5\",0.1,AsKd,,,call\n");
  const Rules& rules = std::get<QuizRow>(entries.at(0)).betting.rules();
  EXPECT_EQ(rules.stacks, std::vector({1200, 4000, 750}));
  EXPECT_EQ(rules.ante, 10);
}

TEST(QuizFile, ARemarkIsPassedOverButANumberedRowIsNot) {
  EXPECT_EQ(entries_of("# mine\n" + quiz_header + "#limit,2,,AsKd,,,call\n").size(), 0);
  const auto entries = entries_of("#," + quiz_header + "# easy, so far\n#1,limit,2,,AsKd,,,call\n");
  ASSERT_EQ(entries.size(), 1);
  EXPECT_EQ(std::get<QuizRow>(entries[0]).notes.at(0).text, "#1");
}

TEST(QuizFile, AQuoteThatIsNeverClosedSwallowsNoRow) {
  const auto entries = entries_of(quiz_header + "limit,2,,AsKd,,,call,\"open\nlimit,2,,AsAd,,,raise,closed\"\n");
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(std::get<QuizRow>(entries[1]).line, 3);
}

TEST(QuizFile, ARowThatIsNotLegalIsNamedAndTheNextIsRead) {
  for (const auto& [row, cause] :
       std::vector<std::pair<std::string, std::string>>{{"omaha,2,,AsKd,,,call", "unknown game"},
                                                        {"limit,10,,AsKd,,,call", "from 2 to 9 seats"},
                                                        {"no-limit,2,deep,AsKd,,,call", "'deep' is not a plain number"},
                                                        {"no-limit,2,0,AsKd,,,call", "from 0.01"},
                                                        {"no-limit,2,100,AsKd,,r150,call", "150"},
                                                        {"no-limit,2,100,AsKd,,f,call", "the hand is over"},
                                                        {"no-limit,2,100,,,,call", "hole cards are missing"},
                                                        {"no-limit,2,100,AsKd,As2c3d,cc/,call", "As is repeated"},
                                                        {"no-limit,2,100,AsKd,2c3d,cc/,call", "must have 3"},
                                                        {"no-limit,2,100,AsKd,2c3c4c5c6c7c,cc/,call", "6"},
                                                        {"no-limit,2,100,AsKd,,c,fold", "not a legal move"},
                                                        {"pot-limit,2,100,AsKd,,,allin", "not a legal move"},
                                                        {"no-limit,2,100,AsKd", "the answer is missing"}}) {
    const auto entries = entries_of(quiz_header + row + "\nlimit,2,,AsKd,,,call\n");
    ASSERT_EQ(entries.size(), 2) << row;
    const auto* const refused = std::get_if<RefusedQuizRow>(entries.data());
    ASSERT_NE(refused, nullptr) << row;
    EXPECT_EQ(refused->line, 2);
    EXPECT_CONTAINS(refused->reason, cause);
    EXPECT_TRUE(std::holds_alternative<QuizRow>(entries[1]));
  }
}

TEST(QuizFile, AFaultyHeaderIsNamed) {
  EXPECT_ERROR(entries_of("limit,2,,AsKd,,,call\n"), "has no header");
  EXPECT_ERROR(entries_of(replace_all(quiz_header, "history", "betting")), ":1: the header has no column 'history'");
  EXPECT_ERROR(entries_of(replace_all(quiz_header, "note", "hole")), "'hole' twice");
}

}  // namespace
}  // namespace alphapo::test
