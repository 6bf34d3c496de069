#include "alphapo/python/bindings/python_bot.h"

#include <algorithm>
#include <deque>
#include <numeric>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/stopwatch.h"
#include "alphapo/python/bindings/answers.h"
#include "alphapo/python/bindings/nesting.h"
#include "alphapo/python/bindings/views.h"

namespace alphapo::python {
namespace {

/// A Python object that any thread may share and let go of. Null stands for None.
using Shared = std::shared_ptr<const py::object>;

Shared share(const py::object& object) {
  if (object.is_none()) return nullptr;
  return {new py::object(object), [](const py::object* owned) {
            const py::gil_scoped_acquire locked;
            delete owned;
          }};
}

/// Runs `code` with the GIL, and turns an exception of Python's into one of ours.
template <typename Code>
auto in_python(const OnException& on_exception, const Code& code) {
  const py::gil_scoped_acquire locked;
  try {
    const Nesting nesting;
    return code();
  } catch (const py::error_already_set& error) {
    on_exception(error);
    if (error.matches(PyExc_KeyboardInterrupt)) throw Interrupted();  // which is no fault of the bot's
    std::string_view what = error.what();                             // the traceback follows its first line
    if (constexpr std::string_view ours = "Error: "; what.starts_with(ours)) what.remove_prefix(ours.size());
    throw Error(std::string(what.substr(0, what.find('\n'))));
  }
}

/// A bot of Python's, through an `alphapo._seating.Instance`, in which a hook that the bot lacks is None.
class PythonBot final : public Bot {
 public:
  PythonBot(const py::object& instance, OnException on_exception)
      : on_exception_(std::move(on_exception)),
        name_(instance.attr("name").cast<std::string>()),
        fixed_(instance.attr("fixed").cast<bool>()),
        reads_suit_names_(instance.attr("reads_suit_names").cast<bool>()),
        act_(share(instance.attr("act"))),
        act_many_(share(instance.attr("act_many"))),
        explain_(share(instance.attr("explain"))),
        begin_hand_(share(instance.attr("begin_hand"))),
        observe_(share(instance.attr("observe"))),
        end_hand_(share(instance.attr("end_hand"))),
        end_match_(share(instance.attr("end_match"))) {}

  BotTraits traits() const override {
    return {.learns = !fixed_,
            .depends_on_view_alone = fixed_,
            .seats = max_seats,
            .any_structure = true,
            .prefers_batches = act_many_ != nullptr};
  }
  bool reads_suit_names() const override { return reads_suit_names_; }

  ActionMix act(const View& view) override {
    if (!expected_.empty() && expected_.front().first == &view) {
      last_ = std::move(expected_.front().second);
      expected_.pop_front();
    } else {
      last_ = in_python(on_exception_, [&] { return ask(view); });
    }
    return last_.mix;
  }

  RaiseSizes raise_sizes(const View& view) override {
    return last_.sizes.empty() ? Bot::raise_sizes(view) : last_.sizes;
  }

  Explanation explain(const View& view) override {
    Explanation why{.drawn =
                        last_.is_certain() && (!fixed_ || wavers(view))};  // it may have drawn that move for itself
    if (explain_) why.rule = in_python(on_exception_, [&] { return (*explain_)(KeptView(view)).cast<std::string>(); });
    return why;
  }

  void expect(std::span<const View* const> views) override {
    expected_.clear();
    if (!act_many_) return;
    std::vector<Answer> answers = ask_all(views);
    for (std::size_t row = 0; row < views.size(); ++row) expected_.emplace_back(views[row], std::move(answers[row]));
  }

  RangePolicy range_policy(int /*street*/, const CardList& board, std::span<const CardSet> holes) override {
    RangePolicy policy{std::vector<std::uint16_t>(holes.size()), static_cast<int>(holes.size())};
    std::iota(policy.groups.begin(), policy.groups.end(), 0);
    const auto answers = std::make_shared<std::vector<Answer>>();  // by hand, for the betting last asked about
    policy.act = [=, this](const Betting& betting, std::span<ActionMix> mixes) {
      *answers = ask_range(betting, board, holes);
      std::ranges::transform(*answers, mixes.begin(), &Answer::mix);
    };
    policy.raise_sizes = [answers](const Betting&, int hand) { return answers->at(hand).sizes; };
    return policy;
  }

  void begin_hand(const HandStart& start) override {
    if (begin_hand_) in_python(on_exception_, [&] { (*begin_hand_)(KeptView(start.view)); });
  }

  void observe(const View& view) override {
    if (observe_) in_python(on_exception_, [&] { (*observe_)(KeptView(view)); });
  }

  void end_hand(const HandResult& result) override {
    if (!end_hand_) return;
    std::vector<std::string> shown;
    for (const CardSet hole : result.shown_by_seat) shown.push_back(to_string(hole));
    in_python(on_exception_, [&] { (*end_hand_)(KeptView(result.view), result.payoff, shown); });
  }

  void end_match() override {
    if (end_match_) in_python(on_exception_, [&] { (*end_match_)(); });
  }

 private:
  Answer ask(const View& view) { return read_answer((*act_)(KeptView(view)), view.betting); }

  std::vector<Answer> ask_all(std::span<const View* const> views) {
    std::vector<Answer> answers;
    if (views.empty()) return answers;
    in_python(on_exception_, [&] {
      if (!act_many_) {
        for (const View* const view : views) answers.push_back(ask(*view));
        return;
      }
      const Array<double> chances((*act_many_)(*batch_of(views)));
      if (chances.ndim() != 2 || chances.shape(0) != std::ssize(views))
        fail("act_many must give a row of chances for each of its {} hands", views.size());
      const std::size_t width = chances.shape(1);
      for (std::size_t row = 0; row < views.size(); ++row)
        answers.push_back(read_chances(readable(chances).subspan(row * width, width), views[row]->betting));
    });
    return answers;
  }

  /// A hand that needs a board card is not asked, and calls.
  std::vector<Answer> ask_range(const Betting& betting, const CardList& board, std::span<const CardSet> holes) {
    const Betting shared = betting.detached();  // so that its views need not each copy the rules
    std::deque<View> views;
    std::vector<const View*> asked;
    for (const CardSet hole : holes) {
      if (!hole.intersects(board.set()))
        asked.push_back(&views.emplace_back(View{betting.to_act(), hole, board, shared}));
    }
    std::vector<Answer> given = ask_all(asked);
    check_steadiness(asked, given);
    std::vector<Answer> answers(holes.size());
    for (std::size_t hand = 0, next = 0; hand < holes.size(); ++hand) {
      if (!holes[hand].intersects(board.set())) answers[hand] = std::move(given[next++]);
    }
    return answers;
  }

  /// A bot may call itself fixed, and yet draw its own moves. Whoever asks about a range would take those draws for its
  /// chances. So the first questions are put again, the more often the fewer hands they have, and later a sample is.
  void check_steadiness(std::span<const View* const> views, const std::vector<Answer>& given) {
    constexpr int first_questions = 64;
    constexpr int least_answers = 64;
    constexpr int later_one_in = 61;  // a prime, so that the sample does not fall in step with a tree
    const bool is_early = ++ranges_asked_ <= first_questions;
    if (views.empty() || (!is_early && ranges_asked_ % later_one_in != 0)) return;
    const std::ptrdiff_t repeats = is_early ? 1 + least_answers / std::ssize(views) : 1;
    for (std::ptrdiff_t repeat = 0; repeat < repeats; ++repeat) {
      if (std::ranges::equal(given, ask_all(views), are_alike)) continue;
      fail(
          "{} has fixed = True, but answered one situation in two ways. Return the chance of each move, and leave the "
          "draw to AlphaPo",
          name_);
    }
  }

  /// Whether a few more questions about one view get different answers. Someone is waiting, so a slow bot gets fewer.
  bool wavers(const View& view) {
    constexpr int most_repeats = 32;
    constexpr double seconds = 0.02;
    if (Nesting::depth() > 0) return false;  // a bot is asking, and the repeats would multiply with each level
    return in_python(on_exception_, [&] {
      const Stopwatch asking;
      const Answer first = ask(view);
      for (int repeat = 0; repeat < most_repeats && asking.seconds() < seconds; ++repeat) {
        if (!are_alike(first, ask(view))) return true;
      }
      return false;
    });
  }

  OnException on_exception_;
  std::string name_;
  bool fixed_;
  bool reads_suit_names_;
  Shared act_;
  Shared act_many_;
  Shared explain_;
  Shared begin_hand_;
  Shared observe_;
  Shared end_hand_;
  Shared end_match_;
  std::int64_t ranges_asked_ = 0;
  Answer last_;
  std::deque<std::pair<const View*, Answer>> expected_;
};

/// The text after the colon of a description.
py::bytes raw_text(const BotArguments& arguments) { return arguments.has("bot") ? arguments.text("bot") : ""; }

BotEntry entry_of(const py::handle& entry, const OnException& on_exception) {
  const auto prepare = [=, prepare = share(entry.attr("prepare"))](const BotArguments& arguments, const BotContext&) {
    const Shared make = in_python(on_exception, [&] { return share((*prepare)(raw_text(arguments))); });
    return BotFactory(
        [=] { return in_python(on_exception, [&] { return std::make_unique<PythonBot>((*make)(), on_exception); }); });
  };
  const auto inputs = [=, files = share(entry.attr("files"))](const BotArguments& arguments) {
    return in_python(on_exception, [&] { return (*files)(raw_text(arguments)).cast<std::vector<std::string>>(); });
  };
  return {.name = entry.attr("name").cast<std::string>(),
          .summary = entry.attr("summary").cast<std::string>(),
          .parameters = {{"bot", "", "FILE:CLASS, and then any ,attribute=value"}},
          .prepare = prepare,
          .takes_raw_text = true,
          .further_inputs = inputs};
}

}  // namespace

std::vector<BotEntry> python_entries(const py::list& entries, const OnException& on_exception) {
  std::vector<BotEntry> made;
  for (const py::handle entry : entries) made.push_back(entry_of(entry, on_exception));
  return made;
}

}  // namespace alphapo::python
