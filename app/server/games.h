#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <optional>

#include "alphapo/app/server/opponents.h"
#include "alphapo/app/server/request.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::app {

/// The games that pages are playing. Each has a lock of its own, and the one unused for longest makes room for a new
/// one.
class Games {
 public:
  static constexpr std::size_t max_games = 32;

  /// Without a seed, every game gets secret cards.
  Games(Opponents opponents, std::optional<std::uint64_t> seed) : opponents_(std::move(opponents)), seed_(seed) {}

  Json options() const;

  Json create(std::string_view body);
  Json state(const std::string& id);
  Json act(const std::string& id, std::string_view body);
  Json deal(const std::string& id, std::string_view body);
  Json change_settings(const std::string& id, std::string_view body);
  Json hand(const std::string& id, std::size_t number);
  Json hint(const std::string& id);
  /// The finished hands as PHH.
  std::string history(const std::string& id);
  /// The finished hands, numbered as the person sees them.
  std::vector<RecordedHand> finished_hands(const std::string& id);
  /// Ends every game, which lets the bots save what they have learned.
  void close();

 private:
  struct Game;
  struct Locked;

  Locked find(const std::string& id);

  Opponents opponents_;
  std::optional<std::uint64_t> seed_;
  std::mutex mutex_;
  std::list<std::shared_ptr<Game>> games_;  // the most recently used first
  std::uint64_t created_ = 0;
};

}  // namespace alphapo::app
