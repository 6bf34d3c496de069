#include "alphapo/eval/quiz.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/error.h"
#include "alphapo/base/random.h"
#include "alphapo/eval/quiz/examinee.h"
#include "alphapo/eval/review/kind_of_game.h"

namespace alphapo {
namespace {

/// The file is read this many rows at a time, and the threads share out each batch.
constexpr std::size_t rows_in_batch = 1024;

/// It depends on the cards and not on the line, so that sorting the file changes no answer. It is short, to be typed.
std::uint64_t seed_of_row(const QuizRow& row, std::uint64_t seed) {
  constexpr std::uint32_t seeds = 1'000'000;
  return Rng(seed, row.hole.bits(), row.board.set().bits()).below(seeds);
}

/// Only a bot's reasons tell whether it draws its moves, and they can cost many answers. So a sample of rows asks.
bool asks_for_reasons(std::int64_t rows_before) {
  constexpr int first_rows = 64;
  constexpr int later_one_in = 61;  // a prime, so that the sample does not fall in step with the file
  return rows_before < first_rows || rows_before % later_one_in == 0;
}

void add_unscored(UnscoredRows& rows, RefusedQuizRow row) {
  ++rows.count;
  if (rows.named.size() < UnscoredRows::most_named) rows.named.push_back(std::move(row));
}

class QuizRun {
 public:
  QuizRun(const std::string& path, const QuizSettings& settings, const Execution& execution)
      : path_(path), settings_(settings), execution_(execution), reader_(path) {}

  QuizResult run() && {
    while (!ended_ && !result_.failure) {
      const double progress_before = reader_.progress();
      attempt([&] { read_batch(); });
      attempt([&] { ask_batch(progress_before); });
      mark_batch();
    }
    for (const std::string& note : reader_.notes()) execution_.note(note);
    return std::move(result_);
  }

 private:
  struct Question {
    QuizReader::Entry entry;
    std::shared_ptr<Examinee> examinee;  // none for a row that is not legal
    std::optional<Advice> advice;
  };

  /// A failure ends the quiz, but what was read or answered before it still counts.
  template <typename Step>
  void attempt(const Step& step) {
    try {
      step();
    } catch (const Error& error) {
      result_.failure = error.what();
    }
  }

  std::shared_ptr<Examinee> examinee_for(const Rules& rules) {
    const std::string kind = kind_of_game(rules);
    if (const auto found = examinees_.find(kind); found != examinees_.end()) return found->second;
    if (examinees_.size() == most_kinds_of_game) examinees_.clear();
    return examinees_[kind] = std::make_shared<Examinee>(settings_, rules, execution_.thread_count());
  }

  void read_batch() {
    while (batch_.size() < rows_in_batch) {
      std::optional<QuizReader::Entry> entry = reader_.next();
      if (!entry) {
        ended_ = true;
        return;
      }
      const QuizRow* const row = std::get_if<QuizRow>(&*entry);
      std::shared_ptr<Examinee> examinee = row != nullptr ? examinee_for(row->betting.rules()) : nullptr;
      batch_.push_back({std::move(*entry), std::move(examinee)});
    }
  }

  void ask(Question& question, int worker, bool with_reasons) const {
    const QuizRow& row = std::get<QuizRow>(question.entry);
    try {
      const Consultation consultation{.seed = seed_of_row(row, settings_.seed), .with_reasons = with_reasons};
      question.advice = question.examinee->ask(row, consultation, worker);
    } catch (const Interrupted&) {
      throw;
    } catch (const Error& error) {
      throw Error(fmt::format("{}:{}: the bot failed: {}", path_, row.line, error.what()));
    }
  }

  void ask_batch(double progress_before) {
    std::vector<Question*> due;
    for (Question& question : batch_) {
      if (question.examinee && !question.examinee->refusal()) due.push_back(&question);
    }
    const double span = (ended_ ? 1 : reader_.progress()) - progress_before;
    Execution part = execution_;
    if (std::ranges::any_of(due, [](const Question* question) { return question->examinee->needs_order(); }))
      part.threads = 1;
    part.on_progress = [&](const Progress& progress) {
      execution_.report({progress.task, progress_before + span * progress.fraction});
    };
    if (execution_.stopped()) throw Interrupted();  // a batch may have nothing to ask
    parallel_for(std::ssize(due), part, "quiz", [&](std::int64_t index, int worker) {
      ask(*due[index], worker, asks_for_reasons(result_.total.rows + index));
    });
  }

  void mark(QuizRow row, Advice advice, bool fixed) {
    const bool right = is_right_answer(row.answer, advice, row.betting);
    for (QuizScore* const score : {&result_.total, &result_.by_street[row.betting.street()]}) {
      ++score->rows;
      score->right += right ? 1 : 0;
    }
    result_.drawn |= advice.explanation.drawn;
    if (right) return;
    QuizMiss miss{std::move(row), advice.mix, std::move(advice.sizes)};
    if (!fixed) miss.seed = seed_of_row(miss.row, settings_.seed);
    result_.misses.push_back(std::move(miss));
  }

  /// Marks the rows in order, up to the first that was left unanswered.
  void mark_batch() {
    for (Question& question : batch_) {
      if (!question.examinee) {
        add_unscored(result_.illegal, std::get<RefusedQuizRow>(std::move(question.entry)));
        continue;
      }
      auto& row = std::get<QuizRow>(question.entry);
      if (const std::optional<std::string>& refusal = question.examinee->refusal()) {
        add_unscored(result_.unplayed, {row.line, *refusal});
        continue;
      }
      if (!question.advice) break;
      mark(std::move(row), std::move(*question.advice), question.examinee->has_fixed_policy());
    }
    batch_.clear();
  }

  const std::string& path_;
  const QuizSettings& settings_;
  const Execution& execution_;
  QuizReader reader_;
  std::map<std::string, std::shared_ptr<Examinee>> examinees_;  // by kind of game
  std::vector<Question> batch_;
  bool ended_ = false;
  QuizResult result_;
};

}  // namespace

QuizResult run_quiz(const std::string& path, const QuizSettings& settings, const Execution& execution) {
  return QuizRun(path, settings, execution).run();
}

}  // namespace alphapo
