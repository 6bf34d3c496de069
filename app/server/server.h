#pragma once

#include <memory>
#include <optional>

#include "alphapo/app/server/opponents.h"
#include "alphapo/eval/classifier_evaluation.h"

namespace alphapo::app {

/// The web table, on 127.0.0.1. It serves from construction to destruction.
class Server {
 public:
  /// Port 0 picks a free one. Throws if the port is taken. `scorer` is the network that the classifier tab shows.
  Server(int port, Opponents opponents, std::optional<std::uint64_t> seed,
         Scorer scorer = network_scorer(Classifier::builtin()));
  ~Server();

  int port() const;
  /// Stops serving, and ends the games. Throws if a bot cannot save what it has learned.
  void close();

 private:
  class Site;
  std::unique_ptr<Site> site_;
};

}  // namespace alphapo::app
