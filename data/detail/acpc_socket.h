#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "alphapo/base/error.h"

namespace alphapo::inline data {

using Deadline = std::chrono::steady_clock::time_point;

Deadline seconds_from_now(double seconds);

/// Nothing came before the deadline.
class Timeout : public Error {
 public:
  Timeout() : Error("timed out") {}
};

/// A TCP connection that carries lines. Once its `stop` flag is raised, every wait ends with `Interrupted`.
class Socket {
 public:
  static constexpr std::size_t max_line_bytes = 4096;

  static Socket connect_to(const std::string& host, int port, const std::atomic<bool>* stop = nullptr);

  Socket(Socket&& other) noexcept;
  ~Socket();

  /// The next line that is not an ACPC comment, without its end; none once the other side has closed.
  std::optional<std::string> read_line(Deadline deadline);
  /// Sends `line` and CR LF. Returns false if the other side has closed.
  bool write_line(std::string_view line, Deadline deadline);

 private:
  friend class Listener;
  struct State;

  explicit Socket(const std::atomic<bool>* stop);

  std::unique_ptr<State> state_;
};

/// Waits for connections on a free port of 127.0.0.1.
class Listener {
 public:
  explicit Listener(const std::atomic<bool>* stop = nullptr);
  ~Listener();

  int port() const;
  /// None if nobody has connected by the deadline.
  std::optional<Socket> accept(Deadline deadline);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo::inline data
