#include "alphapo/poker/betting.h"

#include <algorithm>
#include <cctype>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo {

Betting::Betting(const Rules& rules) : rules_(&rules) {
  for (int seat = 0; seat < seat_count; ++seat) committed_[seat] = rules.ante + rules.blinds[seat];
  level_ = std::max(committed_[0], committed_[1]);
  open_street();
}

Betting::Betting(const Rules& rules, std::string_view history) : Betting(rules) {
  int slashes = 0;
  for (const char letter : to_lower(history)) {
    if (letter == ' ') continue;
    try {
      if (letter != '/') {
        if (slashes < street_ && !finished_ && history.find('/') != std::string_view::npos) {
          fail("the {} betting is over, so a '/' must come next", street_name(street_ - 1));
        }
        apply(parse_action(letter));
      } else if (++slashes > street_) {
        fail("a '/' comes where no new round starts");
      }
    } catch (const Error& error) {
      fail("betting {}, after {}: {}", in_quotes(history), in_quotes(this->history()), error.what());
    }
  }
}

void Betting::open_street() {
  const Street& street = rules_->streets[street_];
  street_base_ = street_ == 0 ? rules_->ante : level_;
  level_ += street.price;
  to_act_ = street.first_seat;
  raises_ = 0;
  opened_ = false;
}

void Betting::apply(Action action) {
  if (!is_legal(action)) [[unlikely]] {
    throw Error(finished_                 ? "the hand is over"
                : action == Action::raise ? "no more raises are allowed in this round"
                                          : "folding is not allowed when checking is free");
  }
  history_[length_++] = action_name(action)[0];
  if (action == Action::fold) {
    folder_ = to_act_;
    finished_ = true;
    return;
  }
  if (action == Action::raise) {
    level_ += rules_->streets[street_].bet_size;
    ++raises_;
  }
  committed_[to_act_] = level_;
  if (action == Action::raise || !opened_) {
    opened_ = true;
    to_act_ = 1 - to_act_;
  } else if (street_ + 1 == rules_->street_count()) {
    finished_ = true;
  } else {
    history_[length_++] = '/';
    ++street_;
    open_street();
  }
}

Action parse_action(char letter) {
  switch (std::tolower(static_cast<unsigned char>(letter))) {
    case 'f': return Action::fold;
    case 'c':
    case 'k': return Action::call;
    case 'r':
    case 'b': return Action::raise;
    default: fail("{} is not an action: use f, c or r", in_quotes({&letter, 1}));
  }
}

}  // namespace alphapo
