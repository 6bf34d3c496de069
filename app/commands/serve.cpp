#include <thread>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/server/server.h"

namespace alphapo::app {
namespace {

void run(const Arguments& arguments) {
  catch_interrupts();
  const Server server(static_cast<int>(arguments.integer("port", 0, 65'535)), lookahead_of(arguments),
                      arguments.has("seed") ? std::optional(seed_of(arguments)) : std::nullopt);
  const std::string url = fmt::format("http://127.0.0.1:{}/", server.port());
  print(arguments.has("json") ? to_text({{"url", url}}) + "\n" : "The table is at " + url + "\nCtrl-C stops it.\n");
  while (!was_interrupted()) std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

}  // namespace

Command serve_command() {
  return {.name = "serve",
          .summary = "play in a browser, and see what the bot was thinking",
          .options = {{"port", "N", "on 127.0.0.1; 0 picks a free one", "8550"},
                      {"seed", "N", "repeat the same cards (default: new ones each time)"},
                      model_option(),
                      threads_option(),
                      json_option()},
          .example = "--port 0",
          .run = run};
}

}  // namespace alphapo::app
