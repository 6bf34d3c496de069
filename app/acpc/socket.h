#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "alphapo/base/error.h"

namespace alphapo::app {

using Deadline = std::chrono::steady_clock::time_point;

Deadline seconds_from_now(double seconds);

/// Nothing came before the deadline.
class Timeout : public Error {
 public:
  Timeout() : Error("timed out") {}
};

/// A TCP socket that carries lines. Every wait ends with `Interrupted` after Ctrl-C.
class Socket {
 public:
  static constexpr std::size_t max_line_bytes = 4096;

  /// Listens on a free port of 127.0.0.1.
  static Socket listen_on_loopback();
  static Socket connect_to(const std::string& host, int port);

  Socket(Socket&& other) noexcept
      : descriptor_(std::exchange(other.descriptor_, -1)), pending_(std::move(other.pending_)) {}
  ~Socket();

  int port() const;
  std::optional<Socket> accept(Deadline deadline) const;

  /// The next line that is not an ACPC comment, without its end; none once the other side has closed.
  std::optional<std::string> read_line(Deadline deadline);
  /// Sends `line` and CR LF. Returns false if the other side has closed.
  bool write_line(std::string_view line, Deadline deadline) const;

 private:
  explicit Socket(int descriptor);

  bool wait_for(short event, Deadline deadline) const;

  int descriptor_;
  std::string pending_;
};

}  // namespace alphapo::app
