#include "alphapo/app/server/server.h"

#include <fstream>
#include <thread>

#include <fmt/format.h>
#include <httplib.h>

#include "alphapo/app/server/assets.h"
#include "alphapo/app/server/calculations.h"
#include "alphapo/app/server/card_routes.h"
#include "alphapo/app/server/games.h"
#include "alphapo/app/server/history_routes.h"
#include "alphapo/app/server/preflop_routes.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

using httplib::Request;
using httplib::Response;
using Body = std::string_view;

constexpr std::int64_t max_body_bytes = 16'384;
constexpr std::int64_t max_spot_bytes = 131'072;  // two ranges may give a weight for every hand
/// An idle connection holds a thread until it times out, and each tab of a browser opens six.
constexpr int max_connections = 128;
constexpr const char* calculation_route = "/api/calculations/([0-9a-f]{1,32})";
constexpr const char* loopback = "127.0.0.1";

void reply(Response& response, int status, const Json& json) {
  response.status = status;
  response.set_content(to_text(json), "application/json");
}

std::int64_t body_limit_of(const std::string& path) {
  if (path.starts_with("/api/uploads/") && path.ends_with("/files")) return Upload::max_bytes;
  return path == "/api/spots" ? max_spot_bytes : max_body_bytes;
}

/// Checked before any body is read. Another site's page cannot pass: it has another Origin, or after DNS rebinding
/// another Host.
void screen(const Request& request, int port) {
  const std::string host = to_lower(request.get_header_value("Host"));
  const auto is = [&](std::string_view name) {
    return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
  };
  if (!is(loopback) && !is("localhost")) throw Refusal(403, "the Host must be this machine's loopback address");
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    throw Refusal(403, "requests from another Origin are not allowed");
  if (request.method != "GET" && request.method != "HEAD" && request.method != "POST")
    throw Refusal(405, "only GET and POST are allowed");
  // cpp-httplib's own limit covers neither chunked bodies nor what a compressed one expands to.
  if (request.has_header("Transfer-Encoding") || (request.method == "POST" && !request.has_header("Content-Length"))) {
    throw Refusal(411, "a body needs a Content-Length, and must not be chunked");
  }
  if (request.has_header("Content-Encoding")) throw Refusal(415, "a body must not be compressed");
  const std::string length = request.has_header("Content-Length") ? request.get_header_value("Content-Length") : "0";
  if (length.find_first_not_of("0123456789") != std::string::npos)
    throw Refusal(400, "the Content-Length is not a number");
  if (parse_integer(length).value_or(INT64_MAX) > body_limit_of(request.path))
    throw Refusal(413, fmt::format("a body may have at most {} bytes", body_limit_of(request.path)));
}

/// Runs `work`, and turns what it throws into a reply. Returns whether it threw.
template <typename Work>
bool refused(Response& response, const Work& work) {
  try {
    work();
    return false;
  } catch (const Refusal& refusal) {
    reply(response, refusal.status(), {{"error", refusal.what()}});
  } catch (const Error& error) {
    reply(response, 400, {{"error", error.what()}});
  }
  return true;
}

httplib::Server::Handler json_route(std::function<Json(const Request&)> answer) {
  return [answer = std::move(answer)](const Request& request, Response& response) {
    refused(response, [&] { reply(response, 200, answer(request)); });
  };
}

/// We read a body ourselves, since cpp-httplib would parse one that is labelled as a form, and refuse it past 8 KB.
void read_body(const Request& request, const httplib::ContentReader& read, const Upload::Sink& sink) {
  if (request.is_multipart_form_data()) fail("the request must be a JSON object or a file's bytes, and not a form");
  const bool whole = read([&](const char* bytes, std::size_t size) {
    sink({bytes, size});
    return true;
  });
  if (!whole) fail("the body is shorter than its Content-Length");
}

httplib::Server::HandlerWithContentReader body_route(std::function<Json(const Request&, std::string_view)> answer) {
  return [answer = std::move(answer)](const Request& request, Response& response, const httplib::ContentReader& read) {
    refused(response, [&] {
      std::string body;
      read_body(request, read, [&](std::string_view piece) { body += piece; });
      reply(response, 200, answer(request, body));
    });
  };
}

/// The file passes through a folder of its own, which goes once it has been sent.
void send_solution(Response& response, const SpotSolution& solution) {
  const auto folder = std::make_shared<Upload>();
  const std::string path = folder->folder() + "/solution";
  solution.save(path);
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  const auto send_piece = [folder, file](std::size_t offset, std::size_t left, httplib::DataSink& sink) {
    constexpr std::size_t piece_bytes = 1 << 20;
    std::string piece(std::min(left, piece_bytes), 0);
    file->seekg(static_cast<std::streamoff>(offset));
    return file->read(piece.data(), std::ssize(piece)) && sink.write(piece.data(), piece.size());
  };
  response.set_content_provider(std::filesystem::file_size(path), "application/octet-stream", send_piece);
}

const char* media_type(std::string_view name) {
  return name.ends_with(".js")    ? "text/javascript; charset=utf-8"
         : name.ends_with(".css") ? "text/css; charset=utf-8"
                                  : "text/html; charset=utf-8";
}

}  // namespace

class Server::Site {
 public:
  Site(int wanted_port, Opponents opponents, std::optional<std::uint64_t> seed, Scorer scorer)
      : opponents_(std::move(opponents)), scorer_(std::move(scorer)), games_(opponents_, seed) {
    add_guards();
    add_game_routes();
    add_question_routes();
    add_study_routes();
    add_upload_routes();
    add_pages();
    port_ = wanted_port == 0                            ? http_.bind_to_any_port(loopback)
            : http_.bind_to_port(loopback, wanted_port) ? wanted_port
                                                        : -1;
    if (port_ < 0)
      fail(
          "cannot listen on port {}: it is in use or not allowed. Pick another with --port N, or a free one with "
          "--port 0.",
          wanted_port);
    listen(socket_, max_connections);  // the library lets only five wait to be accepted, and drops a burst of more
    thread_ = std::jthread([this] { http_.listen_after_bind(); });
    while (!http_.is_running()) std::this_thread::yield();  // `stop` does nothing before this
  }
  ~Site() { http_.stop(); }

  int port() const { return port_; }

  void close() {
    http_.stop();
    thread_.join();
    games_.close();
  }

 private:
  void add_guards() {
    // The default also sets SO_REUSEPORT, which would silently share a port with another server.
    http_.set_socket_options([this](socket_t socket) {
      socket_ = socket;
      const int on = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
    http_.new_task_queue = [] { return new httplib::ThreadPool(max_connections); };
    http_.set_keep_alive_max_count(1);  // or the unread body of a refused request would pass for the next request
    http_.set_default_headers(
        {{"Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"}});
    http_.set_pre_routing_handler([this](const Request& request, Response& response) {
      return refused(response, [&] { screen(request, port_); }) ? httplib::Server::HandlerResponse::Handled
                                                                : httplib::Server::HandlerResponse::Unhandled;
    });
    http_.set_error_handler([](const Request&, Response& response) {
      if (response.body.empty())
        reply(response, response.status,
              {{"error",
                response.status == 404 ? "there is no such page or route" : "the request could not be handled"}});
    });
  }

  void add_game_routes() {
    const std::string game = "/api/games/([0-9a-f]{1,32})";
    http_.Get("/api/options", json_route([this](const Request&) { return games_.options(); }));
    http_.Post("/api/games", body_route([this](const Request&, Body body) { return games_.create(body); }));
    http_.Get(game, json_route([this](const Request& r) { return games_.state(r.matches[1]); }));
    http_.Post(game + "/action",
               body_route([this](const Request& r, Body body) { return games_.act(r.matches[1], body); }));
    http_.Post(game + "/deal",
               body_route([this](const Request& r, Body body) { return games_.deal(r.matches[1], body); }));
    http_.Post(game + "/settings",
               body_route([this](const Request& r, Body body) { return games_.change_settings(r.matches[1], body); }));
    http_.Get(game + "/hint", json_route([this](const Request& r) { return games_.hint(r.matches[1]); }));
    http_.Get(game + "/hands/([0-9]{1,9})",
              json_route([this](const Request& r) { return games_.hand(r.matches[1], std::stoul(r.matches[2])); }));
    http_.Get(game + "/hands.phhs", [this](const Request& r, Response& response) {
      refused(response, [&] { response.set_content(games_.history(r.matches[1]), "application/toml"); });
    });
    http_.Post(game + "/review", body_route([this](const Request& r, Body) {
                 return calculations_.start_review(games_.finished_hands(r.matches[1]));
               }));
  }

  void add_question_routes() {
    const std::string calculation = calculation_route;
    http_.Post("/api/range", body_route([](const Request&, Body body) { return chart_range(body); }));
    http_.Post("/api/classify",
               body_route([this](const Request&, Body body) { return classify_cards(body, scorer_, opponents_); }));
    http_.Post("/api/spots", body_route([this](const Request&, Body body) { return calculations_.start_spot(body); }));
    http_.Post("/api/equity",
               body_route([this](const Request&, Body body) { return calculations_.start_equity(body); }));
    http_.Post("/api/odds", body_route([this](const Request&, Body body) { return calculations_.start_odds(body); }));
    http_.Get(calculation, json_route([this](const Request& r) { return calculations_.status(r.matches[1]); }));
    http_.Post(calculation + "/cancel",
               body_route([this](const Request& r, Body) { return calculations_.cancel(r.matches[1]); }));
    http_.Post(calculation + "/node",
               body_route([this](const Request& r, Body body) { return calculations_.spot_node(r.matches[1], body); }));
  }

  void add_study_routes() {
    const std::string calculation = calculation_route;
    http_.Get("/api/spots", json_route([this](const Request&) { return calculations_.solutions(); }));
    http_.Get(calculation + "/solution.safetensors", [this](const Request& r, Response& response) {
      refused(response, [&] { send_solution(response, calculations_.solution(r.matches[1])); });
    });
    http_.Post("/api/preflop", body_route([](const Request&, Body body) { return preflop_chart_json(body); }));
    http_.Post("/api/preflop/cost", body_route([](const Request&, Body body) { return preflop_cost_json(body); }));
    http_.Post("/api/push-fold",
               body_route([this](const Request&, Body body) { return calculations_.start_push_fold(body); }));
    http_.Post(calculation + "/preflop", body_route([this](const Request& r, Body body) {
                 return calculations_.preflop_node(r.matches[1], body);
               }));
  }

  void add_upload_routes() {
    const std::string upload = "/api/uploads/([0-9a-f]{1,32})";
    http_.Post("/api/uploads", body_route([this](const Request&, Body) { return uploads_.create(); }));
    http_.Post(upload + "/files", [this](const Request& r, Response& response, const httplib::ContentReader& read) {
      refused(response, [&] {
        const std::int64_t bytes = parse_integer(r.get_header_value("Content-Length")).value_or(0);
        const auto fill = [&](const Upload::Sink& sink) { read_body(r, read, sink); };
        uploads_.find(r.matches[1])->add(r.get_param_value("name"), bytes, fill);
        reply(response, 200, {{"bytes", bytes}});
      });
    });
    http_.Post(upload + "/review", body_route([this](const Request& r, Body body) {
                 return calculations_.start_upload_review(uploads_.find(r.matches[1]), body);
               }));
    http_.Post(upload + "/hand", body_route([this](const Request& r, Body body) {
                 const std::shared_ptr<const Upload> files = uploads_.find(r.matches[1]);
                 return files->naming_files([&] { return uploaded_hand_json(*files, body); });
               }));
    http_.Post(upload + "/spot", body_route([this](const Request& r, Body body) {
                 const std::shared_ptr<const Upload> files = uploads_.find(r.matches[1]);
                 return files->naming_files([&] { return calculations_.start_upload_spot(*files, body); });
               }));
    http_.Post(upload + "/open", body_route([this](const Request& r, Body) {
                 return calculations_.start_opening(uploads_.find(r.matches[1]));
               }));
  }

  void add_pages() {
    for (const auto& asset : web_assets()) {
      http_.Get(asset.first == "index.html" ? "/" : "/" + std::string(asset.first),
                [asset](const Request&, Response& response) {
                  response.set_content(asset.second.data(), asset.second.size(), media_type(asset.first));
                });
    }
  }

  Opponents opponents_;
  Scorer scorer_;
  Games games_;
  Uploads uploads_;
  Calculations calculations_;
  httplib::Server http_;
  socket_t socket_{};
  int port_ = 0;
  std::jthread thread_;
};

Server::Server(int port, Opponents opponents, std::optional<std::uint64_t> seed, Scorer scorer)
    : site_(std::make_unique<Site>(port, std::move(opponents), seed, std::move(scorer))) {}

Server::~Server() = default;

void Server::close() { site_->close(); }

int Server::port() const { return site_->port(); }

}  // namespace alphapo::app
