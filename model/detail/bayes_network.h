#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/deal.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline model {

/// The 17 hand types of the Bayesian Poker Player, weakest first: the nine classes, with high cards and pairs each
/// split five ways (nine or lower, ten or jack, queen, king, ace).
inline constexpr int hand_type_count = 17;

using ByHandType = std::array<double, hand_type_count>;

int hand_type(HandValue value);
std::string hand_type_name(int type);
/// A straight flush here includes the royal one.
HandClass class_of_type(int type);

/// The card tables of one Bayesian network a street, as counts over dealt hands. The nodes and their parents:
///
///     board -> own type -> own final type ------------.
///       |         |              |                     +-> win
///       '-> opponent's type -> opponent's final type -'
///                 '-> opponent's action
///
/// The board is also a parent of the own final type. The action's table is not here: a bot learns it as it plays.
class BayesNetwork {
 public:
  enum Node { opponent_type, own_final, opponent_final, node_count };

  /// What is observed. `action_likelihood` is the chance of the opponent's action for each type that it might hold.
  struct Evidence {
    int street = 0;
    int board = 0;
    int own = 0;
    ByHandType action_likelihood;
  };

  struct Posterior {
    ByHandType opponent{};
    ByHandType own_final{};
    ByHandType opponent_final{};
    double win = 0;  ///< equal final types count as half
  };

  static const BayesNetwork& builtin();
  static BayesNetwork load(const std::string& path);
  void save(const std::string& path) const;

  /// Counts one deal of hold'em.
  void add(const Deal& deal);
  BayesNetwork& operator+=(const BayesNetwork& other);
  std::int64_t deals() const { return deals_; }

  /// One row of a table. The parents are (board, own type), except for `opponent_final`: (its type, own final type).
  /// Parents that no deal had give a type that simply stays as it is.
  ByHandType row(int street, Node node, int first_parent, int second_parent) const;

  /// Exact inference, by summing out one node at a time.
  Posterior infer(const Evidence& evidence) const;

 private:
  static BayesNetwork parse(std::string_view bytes, const std::string& source);
  static std::size_t row_start(int street, Node node, int first_parent, int second_parent);

  std::vector<std::uint32_t> counts_ =
      std::vector<std::uint32_t>(max_streets * node_count * hand_type_count * hand_type_count * hand_type_count);
  std::int64_t deals_ = 0;
};

}  // namespace alphapo::inline model
