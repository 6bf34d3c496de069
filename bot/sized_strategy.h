#pragma once

#include <memory>
#include <string>

#include "alphapo/base/metadata.h"
#include "alphapo/poker/rules.h"

namespace alphapo {

struct SizedTables;

/// A solved hold'em table of any structure and size: a tree of sized moves, and their chances for each kind of hand.
/// Immutable, cheap to copy, and safe to share between threads.
class SizedStrategy {
 public:
  /// The shipped one for these rules. Throws, listing the tables that have one, if there is none.
  static SizedStrategy builtin(const Rules& rules);
  /// Whether there is one, and it covers the whole game.
  static bool plays_builtin(const Rules& rules);

  /// Whether a file says that it holds one, and not a `Strategy` or anything else.
  static bool is_in_file(const std::string& path);
  static SizedStrategy load(const std::string& path);
  void save(const std::string& path) const;

  const Rules& rules() const;
  const Metadata& metadata() const;
  /// If not, it holds only the play before the flop.
  bool covers_whole_game() const;

 private:
  friend SizedTables;
  explicit SizedStrategy(std::shared_ptr<const SizedTables> tables) : tables_(std::move(tables)) {}

  std::shared_ptr<const SizedTables> tables_;
};

/// Such as "no-limit with 6 seats and 100 big blinds".
std::string describe_table(const Rules& rules);

}  // namespace alphapo
