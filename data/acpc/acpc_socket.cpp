#include "alphapo/data/detail/acpc_socket.h"

#include <algorithm>
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline data {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr int max_comment_lines = 10'000;  // in a row

/// Runs one operation of Asio's at a time, until it ends, its deadline passes or the stop flag is raised.
struct Waiter {
  /// `start` begins the operation with the handler that it is given, and `cancel` ends it early.
  template <typename Start, typename Cancel>
  error_code wait(Deadline deadline, const Start& start, const Cancel& cancel) {
    constexpr auto between_looks_at_the_flag = std::chrono::milliseconds(50);
    std::optional<error_code> outcome;
    start([&](const error_code& error, auto&&...) { outcome = error; });
    context.restart();
    while (!outcome && !stopped() && Deadline::clock::now() < deadline)
      context.run_until(std::min(deadline, Deadline::clock::now() + between_looks_at_the_flag));
    if (outcome) return *outcome;

    cancel();
    context.run();  // the operation may have ended just before it was cancelled
    if (stopped()) throw Interrupted();
    return *outcome == asio::error::operation_aborted ? asio::error::timed_out : *outcome;
  }

  bool stopped() const { return stop != nullptr && *stop; }

  const std::atomic<bool>* stop = nullptr;
  asio::io_context context{1};
};

}  // namespace

Deadline seconds_from_now(double seconds) {
  return Deadline::clock::now() +
         std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

struct Socket::State : Waiter {
  template <typename Start>
  error_code transfer(Deadline deadline, const Start& start) {
    const error_code error = wait(deadline, start, [&] { socket.cancel(); });
    if (error == asio::error::timed_out) throw Timeout();
    return error;
  }

  tcp::socket socket{context};
  std::string pending;
};

Socket::Socket(const std::atomic<bool>* stop) : state_(std::make_unique<State>()) { state_->stop = stop; }
Socket::Socket(Socket&& other) noexcept = default;
Socket::~Socket() = default;

Socket Socket::connect_to(const std::string& host, int port, const std::atomic<bool>* stop) {
  Socket link(stop);
  State& state = *link.state_;
  error_code error;
  const auto addresses =
      tcp::resolver(state.context).resolve(host, std::to_string(port), tcp::resolver::numeric_service, error);
  if (error) fail("cannot find the host {}: {}", in_quotes(host), error.message());
  const auto connect = [&](auto handler) { asio::async_connect(state.socket, addresses, handler); };
  error = state.wait(Deadline::max(), connect, [&] { state.socket.close(); });
  if (error) fail("cannot connect to {} on port {}: {}", host, port, error.message());
  state.socket.set_option(tcp::no_delay(true));  // short lines must leave at once
  return link;
}

std::optional<std::string> Socket::read_line(Deadline deadline) {
  std::string& pending = state_->pending;
  for (int comments = 0; comments < max_comment_lines; ++comments) {
    const error_code error = state_->transfer(deadline, [&](auto handler) {
      asio::async_read_until(state_->socket, asio::dynamic_buffer(pending, max_line_bytes + 1), '\n', handler);
    });
    if (error == asio::error::not_found) fail("it floods: a line is longer than {} bytes", max_line_bytes);
    if (error) return std::nullopt;
    const std::size_t end = pending.find('\n');
    std::string line(trim(std::string_view(pending).substr(0, end)));
    pending.erase(0, end + 1);
    if (!line.empty() && line[0] != '#' && line[0] != ';') return line;
  }
  fail("it floods: {} comment lines in a row", with_commas(max_comment_lines));
}

bool Socket::write_line(std::string_view line, Deadline deadline) {
  const std::string whole = std::string(line) + "\r\n";
  return !state_->transfer(deadline,
                           [&](auto handler) { asio::async_write(state_->socket, asio::buffer(whole), handler); });
}

struct Listener::State : Waiter {
  tcp::acceptor acceptor{context, {asio::ip::address_v4::loopback(), 0}};
};

Listener::Listener(const std::atomic<bool>* stop) : state_(std::make_unique<State>()) { state_->stop = stop; }
Listener::~Listener() = default;

int Listener::port() const { return state_->acceptor.local_endpoint().port(); }

std::optional<Socket> Listener::accept(Deadline deadline) {
  Socket link(state_->stop);
  const auto accept = [&](auto handler) { state_->acceptor.async_accept(link.state_->socket, handler); };
  const error_code error = state_->wait(deadline, accept, [&] { state_->acceptor.cancel(); });
  if (error == asio::error::timed_out) return std::nullopt;
  if (error) fail("cannot accept a connection: {}", error.message());
  link.state_->socket.set_option(tcp::no_delay(true));
  return link;
}

}  // namespace alphapo::inline data
