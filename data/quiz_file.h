#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "alphapo/poker/deal.h"
#include "alphapo/poker/table_setup.h"

namespace alphapo {

/// The actions that a row of a quiz accepts, or the one that it forbids.
struct QuizAnswer {
  bool fold = false;
  bool call = false;
  bool raise = false;  ///< of any size, so also all-in
  bool all_in = false;
  bool forbids = false;  ///< it has "not" in front

  friend bool operator==(const QuizAnswer&, const QuizAnswer&) = default;
};

/// Reads such as "call", "raise|call" or "not allin".
QuizAnswer parse_quiz_answer(std::string_view text);
std::string to_string(const QuizAnswer& answer);

/// A cell of a column that is no part of the question.
struct QuizNote {
  std::string column;
  std::string text;
};

/// A legal decision, for the seat whose turn it is.
struct QuizRow {
  std::int64_t line = 0;
  TableSetup table;
  CardSet hole;
  CardList board;
  Betting betting;  ///< it keeps its rules alive
  QuizAnswer answer;
  std::vector<QuizNote> notes;  ///< those that are not empty
};

struct RefusedQuizRow {
  std::int64_t line = 0;
  std::string reason;
};

/// Streams the rows of a quiz file, which docs/quiz.md describes.
class QuizReader {
 public:
  using Entry = std::variant<QuizRow, RefusedQuizRow>;

  /// Throws unless the file has a header with the columns of a quiz.
  explicit QuizReader(const std::string& path);
  ~QuizReader();

  /// None at the end of the file. Throws only if the file itself cannot be read any further.
  std::optional<Entry> next();
  /// Roughly the share of the file that has been read; 0 if its size is not known.
  double progress() const;
  /// What the user should know, such as that an amount was rounded.
  const std::vector<std::string>& notes() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo
