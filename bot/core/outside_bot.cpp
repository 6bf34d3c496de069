#include "alphapo/bot/outside_bot.h"

#include <unistd.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/process.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/core/bet_sizing.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/detail/acpc_socket.h"

namespace alphapo {
namespace {

class OutsideBot final : public Bot {
 public:
  OutsideBot(std::vector<std::string> command, double timeout, const std::atomic<bool>* stop)
      : command_(std::move(command)), timeout_(timeout), stop_(stop) {}

  BotTraits traits() const override { return at_any_table({.learns = true, .depends_on_view_alone = false}); }

  void begin_hand(const HandStart& start) override {
    if (!socket_) launch();
    number_ = start.number;
    if (!start.view.betting.finished()) tell(start.view);
  }
  void observe(const View& view) override { tell(view); }
  void end_hand(const HandResult& result) override { tell(result.view, result.shown_by_seat); }

  ActionMix act(const View& view) override {
    const std::string answer = listen();
    if (!answer.starts_with(last_message_ + ":"))
      fail("it sent {} when asked about '{}'", in_quotes(answer), last_message_);
    const Betting& betting = view.betting;
    const std::string_view letters = std::string_view(answer).substr(last_message_.size() + 1);
    if (betting.rules().structure == Structure::limit && letters.size() != 1)
      fail("it answered {}, which is not an action of a limit game: f, c or r", in_quotes(letters));
    std::string_view rest = letters;
    move_ = take_move(rest);
    if (!rest.empty()) fail("it answered {}, which is not f, c, or r with a total such as r250", in_quotes(letters));
    if (!betting.is_legal(move_.action))
      fail("it answered with an illegal {} after '{}'", action_name(move_.action), betting.history());
    return ActionMix::always(move_.action, betting);
  }

  RaiseSizes raise_sizes(const View& view) override {
    return {{move_.to != 0 ? move_.to : view.betting.legal().min_raise_to}};
  }

  Explanation explain(const View& /*view*/) override {
    return {.rule = "an outside program gives no reasons", .drawn = true};
  }

 private:
  void launch() {
    Listener listener(stop_);
    std::vector<std::string> words = command_;
    words.insert(words.end(), {"127.0.0.1", std::to_string(listener.port())});
    process_.emplace(std::move(words));
    for (const Deadline deadline = seconds_from_now(timeout_); !socket_;) {
      const std::optional<std::string> fate = process_->fate(0);
      if (std::optional<Socket> accepted = listener.accept(seconds_from_now(0.05))) {
        socket_.emplace(std::move(*accepted));
      } else if (fate) {
        fail("it {} before it connected", *fate);
      } else if (seconds_from_now(0) > deadline) {
        fail("it timed out: it did not connect within {:g} s (see --timeout)", timeout_);
      }
    }
    if (const std::string greeting = listen(); !greeting.starts_with("VERSION:2."))
      fail("its first line is {}, not {}", in_quotes(greeting), acpc_version_line);
  }

  std::string listen() {
    try {
      if (std::optional<std::string> line = socket_->read_line(seconds_from_now(timeout_))) return *line;
    } catch (const Timeout&) {
      fail("it timed out: no answer within {:g} s (see --timeout)", timeout_);
    }
    fail("it {}", process_->fate(1).value_or("closed the connection"));
  }

  /// A player that has gone is noticed when its answer is due, so that the hand named does not depend on timing.
  void tell(const View& view, std::span<const CardSet> shown = {}) {
    DealerMessage message{view.seat, number_, view.betting, {.board = view.board}};
    for (std::size_t seat = 0; seat < shown.size(); ++seat) message.cards.holes[seat] = CardList(shown[seat].sorted());
    message.cards.holes[view.seat] = CardList(view.hole.sorted());
    last_message_ = format_dealer_message(message);
    socket_->write_line(last_message_, seconds_from_now(timeout_));
  }

  std::vector<std::string> command_;
  double timeout_;
  const std::atomic<bool>* stop_;
  std::optional<Process> process_;
  std::optional<Socket> socket_;  // closed first, which tells the program to leave
  std::int64_t number_ = 0;
  std::string last_message_;
  Move move_;  // its last answer
};

BotFactory outside_bots(const std::vector<std::string>& command, double timeout, const std::atomic<bool>* stop) {
  return [=] { return std::make_unique<OutsideBot>(command, timeout, stop); };
}

}  // namespace

BotEntry outside_bot_entry(double timeout, const std::atomic<bool>* stop) {
  return {.name = "exec",
          .summary = "exec:PATH runs an ACPC player as 'PATH HOST PORT'",
          .parameters = {{"path", "", "the program: all the text after the colon", FileUse::read}},
          .prepare = [timeout, stop](const BotArguments& arguments, const BotContext&) -> BotFactory {
            const std::string& path = arguments.text("path");
            if (access(path.c_str(), X_OK) != 0) fail("cannot run {}: {}", path, last_error());
            const bool bare_name = path.find('/') == std::string::npos;  // which would be looked for on the PATH
            return outside_bots({bare_name ? "./" + path : path}, timeout, stop);
          },
          .takes_raw_text = true};
}

BotEntry outside_command_entry(double timeout, const std::atomic<bool>* stop) {
  const auto words_of = [](const BotArguments& arguments) { return split_command(arguments.text("command")); };
  return {.name = "run",
          .summary = "run:COMMAND runs an ACPC player as 'COMMAND HOST PORT', without a shell",
          .parameters = {{"command", "", "the program and its arguments: all the text after the colon"}},
          .prepare = [=](const BotArguments& arguments,
                         const BotContext&) { return outside_bots(words_of(arguments), timeout, stop); },
          .takes_raw_text = true,
          .further_inputs = words_of};
}

}  // namespace alphapo
