#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"

namespace alphapo::app {
namespace {

void run_bots_command(const Arguments& arguments) {
  const BotRegistry registry = all_bots(arguments);
  TextTable table{{"bot", "parameter", "default", ""}};
  Json json;
  for (const BotEntry& entry : registry.entries()) {
    table.add({entry.name, "", "", entry.summary});
    Json parameters = Json::array();
    for (const BotParameter& parameter : entry.parameters) {
      table.add({"", parameter.name, parameter.fallback, parameter.help});
      parameters.push_back({{"name", parameter.name},
                            {"default", parameter.fallback.empty() ? Json() : Json(parameter.fallback)},
                            {"help", parameter.help}});
    }
    json["bots"].push_back({{"name", entry.name}, {"summary", entry.summary}, {"parameters", parameters}});
  }
  Document document;
  document.table(table);
  document.paragraph("Write a bot as NAME or NAME:key=value,key=value, such as alphapo:risk=0.8.");
  Output(arguments).finish(document, json);
}

}  // namespace

Command bots_command() {
  return {.name = "bots",
          .summary = "list the bots and their parameters",
          .options = {json_option()},
          .example = "--json",
          .run = run_bots_command};
}

}  // namespace alphapo::app
