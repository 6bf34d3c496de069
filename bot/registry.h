#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/bot/bot.h"
#include "alphapo/model/lookahead.h"

namespace alphapo {

class BotRegistry;

/// What every bot of a game may draw on.
struct BotContext {
  Rules rules;
  Lookahead lookahead = Lookahead::builtin();
  int threads = 0;  ///< for a bot that thinks on several; 0 for all cores
  /// For a bot that wraps another. `BotRegistry::player` sets it, and it lasts only while the entry prepares.
  const BotRegistry* registry = nullptr;
  /// Once it is raised, a bot that thinks for long throws `Interrupted`. It must outlive the bots.
  const std::atomic<bool>* stop = nullptr;
};

enum class FileUse { none, read, written };

struct BotParameter {
  std::string name;
  std::string fallback;  ///< the value when none is given; empty if there is none
  std::string help;
  FileUse file = FileUse::none;  ///< what the bot does with the file that the value names
  bool is_bot = false;           ///< the value describes another bot
};

/// The `key=value` part of a bot's description. Each getter throws if the value is not of its kind.
class BotArguments {
 public:
  BotArguments(std::string bot, std::map<std::string, std::string> values)
      : bot_(std::move(bot)), values_(std::move(values)) {}

  bool has(const std::string& key) const { return values_.contains(key); }
  const std::string& text(const std::string& key) const;
  double number(const std::string& key, double low, double high) const;
  /// true, on, yes or 1, or their opposites.
  bool flag(const std::string& key) const;
  /// The description of another bot, in which a semicolon stands for each comma.
  std::string bot(const std::string& key) const;
  /// The place of the value among `choices`.
  int choice(const std::string& key, const std::vector<std::string>& choices) const;

 private:
  std::string bot_;
  std::map<std::string, std::string> values_;
};

using BotFactory = std::function<std::unique_ptr<Bot>()>;

/// One row of the registry.
struct BotEntry {
  std::string name;
  std::string summary;
  std::vector<BotParameter> parameters;
  /// Checks the arguments and loads files once. What it returns makes the instances.
  std::function<BotFactory(const BotArguments&, const BotContext&)> prepare;
  /// All the text after the colon is the value of the first parameter, as in `exec:PATH`.
  bool takes_raw_text = false;
  /// The files that it may read, where these are not the whole value of a parameter.
  std::function<std::vector<std::string>(const BotArguments&)> further_inputs;
};

/// Turns descriptions such as `alphapo:risk=0.8` into players. It is a value: copy it and add your own bots.
class BotRegistry {
 public:
  static BotRegistry builtin();

  /// Throws if the name is taken.
  void add(BotEntry entry);
  const std::vector<BotEntry>& entries() const { return entries_; }

  Player player(std::string_view description, const BotContext& context) const;
  /// The files that a description names for this use, without opening any.
  std::vector<std::string> files(std::string_view description, FileUse use) const;

 private:
  std::pair<const BotEntry&, BotArguments> parse(std::string_view description) const;

  std::vector<BotEntry> entries_;
};

}  // namespace alphapo
