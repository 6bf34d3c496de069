#pragma once

#include <memory>
#include <optional>

#include "alphapo/model/lookahead.h"

namespace alphapo::app {

/// The web table, on 127.0.0.1. It serves from construction to destruction.
class Server {
 public:
  /// Port 0 picks a free one. Throws if the port is taken.
  Server(int port, Lookahead lookahead, std::optional<std::uint64_t> seed);
  ~Server();

  int port() const;

 private:
  class Site;
  std::unique_ptr<Site> site_;
};

}  // namespace alphapo::app
