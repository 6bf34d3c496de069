#include "alphapo/app/acpc/socket.h"

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "alphapo/app/cli/terminal.h"
#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/text.h"

namespace alphapo::app {
namespace {

constexpr int max_comment_lines = 10'000;  // in a row

}  // namespace

Deadline seconds_from_now(double seconds) {
  return std::chrono::steady_clock::now() +
         std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

Socket::Socket(int descriptor) : descriptor_(descriptor) {
  if (descriptor_ < 0) fail("cannot open a socket: {}", last_error());
  const int on = 1;  // short lines must leave at once
  setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

Socket::~Socket() {
  if (descriptor_ >= 0) close(descriptor_);
}

Socket Socket::listen_on_loopback() {
  Socket listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (bind(listener.descriptor_, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
      listen(listener.descriptor_, 1) != 0) {
    fail("cannot listen on loopback: {}", last_error());
  }
  return listener;
}

Socket Socket::connect_to(const std::string& host, int port) {
  addrinfo hints{};
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (const int status = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found); status != 0) {
    fail("cannot find the host {}: {}", in_quotes(host), gai_strerror(status));
  }
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> addresses(found, freeaddrinfo);
  std::string cause;
  for (const addrinfo* address = found; address != nullptr; address = address->ai_next) {
    const int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (descriptor >= 0 && connect(descriptor, address->ai_addr, address->ai_addrlen) == 0) return Socket(descriptor);
    cause = last_error();
    if (descriptor >= 0) close(descriptor);
  }
  fail("cannot connect to {} on port {}: {}", host, port, cause);
}

int Socket::port() const {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

bool Socket::wait_for(short event, Deadline deadline) const {
  pollfd watched{descriptor_, event, 0};
  while (std::chrono::steady_clock::now() < deadline) {
    if (was_interrupted()) throw Interrupted();
    if (poll(&watched, 1, 20) > 0) return true;
  }
  return false;
}

std::optional<Socket> Socket::accept(Deadline deadline) const {
  if (!wait_for(POLLIN, deadline)) return std::nullopt;
  return Socket(accept4(descriptor_, nullptr, nullptr, SOCK_CLOEXEC));
}

std::optional<std::string> Socket::read_line(Deadline deadline) {
  for (int comments = 0; comments < max_comment_lines;) {
    const std::size_t end = pending_.find('\n');
    if (std::min(end, pending_.size()) > max_line_bytes)
      fail("it floods: a line is longer than {} bytes", max_line_bytes);
    if (end != std::string::npos) {
      std::string line(trim(std::string_view(pending_).substr(0, end)));
      pending_.erase(0, end + 1);
      if (!line.empty() && line[0] != '#' && line[0] != ';') return line;
      ++comments;
      continue;
    }
    if (!wait_for(POLLIN, deadline)) throw Timeout();
    std::array<char, 1024> chunk;
    const ssize_t got = recv(descriptor_, chunk.data(), chunk.size(), 0);
    if (got <= 0) return std::nullopt;
    pending_.append(chunk.data(), got);
  }
  fail("it floods: {} comment lines in a row", with_commas(max_comment_lines));
}

bool Socket::write_line(std::string_view line, Deadline deadline) const {
  const std::string whole = std::string(line) + "\r\n";
  for (std::string_view rest = whole; !rest.empty();) {
    const ssize_t sent = send(descriptor_, rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN) return false;
    if (sent < 0 && !wait_for(POLLOUT, deadline)) throw Timeout();
    rest.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return true;
}

}  // namespace alphapo::app
