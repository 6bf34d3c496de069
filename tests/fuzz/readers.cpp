#include "readers.h"

#include <fstream>

#include "alphapo/base/error.h"
#include "alphapo/bot/registry.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/uci.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/replay.h"
#include "alphapo/model/bayes_network.h"
#include "alphapo/train/solve.h"

namespace alphapo::test {

const std::vector<Reader>& all_readers() {
  using Path = const std::string&;
  using Bytes = std::string_view;
  static const Rules limit = preset_rules("limit"), kuhn = preset_rules("kuhn"), leduc = preset_rules("leduc");
  static const BotRegistry bots = BotRegistry::builtin();
  static const std::vector<Reader> readers{
      {"cards", "cards.txt", [](Path, Bytes bytes) { parse_cards(bytes); }},
      {"range", "range.txt", [](Path, Bytes bytes) { parse_range(bytes); }},
      {"message", "message.txt", [](Path, Bytes bytes) { parse_match_state(bytes, limit); }},
      {"uci", "rows.csv", [](Path path, Bytes) { read_uci(path, {}, [](const Example&) {}); }},
      {"game", "leduc.game", [](Path path, Bytes) { Dealer(read_acpc_game(path), 1).deal(0); }},
      {"log", "v1/hands.log", [](Path path, Bytes) { replay(path, limit); }},
      {"phh", "v1/hands.phhs", [](Path path, Bytes) { replay(path, limit); }},
      {"profile", "v1/profile.toml", [](Path path, Bytes) { load_profile(path); }},
      {"classifier", "v1/classifier.safetensors", [](Path path, Bytes) { Classifier::load(path); }},
      {"bayes_tables", "v1/bayes-tables.safetensors", [](Path path, Bytes) { BayesNetwork::load(path); }},
      {"beliefs_opponent", "v1/beliefs.opponent",
       [](Path path, Bytes) { bots.player("beliefs:load=" + path, {limit}); }},
      {"bayes_opponent", "v1/bayes.opponent", [](Path path, Bytes) { bots.player("bayes:load=" + path, {limit}); }},
      {"strategy", "v1/kuhn.safetensors", [](Path path, Bytes) { Strategy::load(path, kuhn); }},
      {"holdem_strategy", "v1/continue-fold.safetensors",
       [](Path path, Bytes) { Strategy::load(path, preset_rules("continue-fold")); }},
      {"solve_checkpoint", "v1/solve.checkpoint",
       [](Path path, Bytes) { solve({.rules = kuhn, .iterations = 1, .checkpoint = path, .resume = true}); }},
      {"exploit_checkpoint", "v1/exploit.checkpoint",
       [](Path path, Bytes) {
         exploit(bots.player("uniform", {leduc}), {.rules = leduc, .checkpoint = path}, {.threads = 1});
       }},
  };
  return readers;
}

std::string feed(const Reader& reader, const std::string& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
  try {
    reader.read(path, bytes);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace alphapo::test
