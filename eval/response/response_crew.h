#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "alphapo/eval/response/response_walk.h"

namespace alphapo::inline eval {

/// An instance of the bot and a walk for each thread of a best response. Each is made when it is first needed.
class ResponseCrew {
 public:
  /// The arguments must outlive it.
  ResponseCrew(const Player& player, const Rules& rules, bool reads_suit_names, const Execution& execution)
      : player_(player),
        rules_(rules),
        execution_(execution),
        symmetries_(reads_suit_names ? SuitGroup(1) : keeping(all_suit_renamings(), rules.deck())),
        workers_(execution.thread_count()) {}

  /// The renamings of suits that the deck and the bot allow.
  const SuitGroup& symmetries() const { return symmetries_; }

  Bot& bot(int worker) {
    if (!workers_[worker].bot) workers_[worker].bot = player_.make();
    return *workers_[worker].bot;
  }

  ResponseWalk& walk(int worker) {
    if (!workers_[worker].walk) workers_[worker].walk.emplace(rules_, bot(worker), symmetries_, execution_);
    return *workers_[worker].walk;
  }

  /// Where a worker leaves its result until its turn to hand it in.
  ResponseWalk::Values& values(int worker) { return workers_[worker].values; }

 private:
  struct Worker {
    std::unique_ptr<Bot> bot;
    std::optional<ResponseWalk> walk;
    ResponseWalk::Values values;
  };

  const Player& player_;
  const Rules& rules_;
  const Execution& execution_;
  SuitGroup symmetries_;
  std::vector<Worker> workers_;
};

}  // namespace alphapo::inline eval
