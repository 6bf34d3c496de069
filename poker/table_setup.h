#pragma once

#include <string>
#include <vector>

#include "alphapo/poker/rules.h"

namespace alphapo {

/// A built-in game as a player would name it, with its amounts in big blinds.
struct TableSetup {
  std::string game;
  int seats = seat_count;
  std::vector<double> stacks;  ///< none for the game's own, one for all the seats, or one for each from seat 0
  double ante = 0;             ///< from every seat

  friend bool operator==(const TableSetup&, const TableSetup&) = default;
};

/// The rules of that table. An amount that falls between two chips is rounded, and `notes` then says so.
Rules table_rules(const TableSetup& table, std::vector<std::string>& notes);

}  // namespace alphapo
