#include "alphapo/app/report/match_log.h"

#include "alphapo/app/cli/host.h"
#include "alphapo/base/detail/file.h"

namespace alphapo::app {

MatchLog::MatchLog(const Arguments& arguments, const std::vector<std::string>& names, const MatchSettings& settings)
    : arguments_(arguments), names_(names), by_seat_(names) {
  if (!arguments.has("log")) return;
  const std::string& path = arguments.text("log");
  if (file_extension(path) == ".phh" && (settings.hands > 1 || settings.duplicate))
    throw UsageError("a .phh file holds one hand; use .phhs");
  file_.emplace(path, settings.rules);
}

bool MatchLog::is_wanted() const { return file_ || arguments_.host().on_hand; }

void MatchLog::add(const PlayedHand& hand, int first_players_seat) {
  for (std::size_t player = 0; player < names_.size(); ++player)
    by_seat_[(first_players_seat + player) % names_.size()] = names_[player];
  if (file_ && !attempt_output(arguments_, [&] { file_->write(hand, by_seat_); })) file_.reset();
  if (arguments_.host().on_hand) arguments_.host().on_hand(hand, by_seat_);
}

void MatchLog::finish() {
  if (file_) attempt_output(arguments_, [&] { file_->finish(); });
}

}  // namespace alphapo::app
