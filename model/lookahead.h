#pragma once

#include <cstdint>
#include <memory>
#include <numeric>

#include "alphapo/base/execution.h"
#include "alphapo/model/classifier.h"

namespace alphapo {

/// How many completions of the board end in each class: the paper's F, before it is divided by their number.
struct ClassFrequencies {
  ByClass<std::int32_t> counts{};

  std::int32_t completions() const { return std::accumulate(counts.begin(), counts.end(), 0); }
  double share(int hand_class) const { return static_cast<double>(counts[hand_class]) / completions(); }

  friend bool operator==(const ClassFrequencies&, const ClassFrequencies&) = default;
};

/// A network's verdicts on every card still to come. A seven-card hand gets the highest class that the network gives
/// to any five of its cards, which go in from 2c up to As.
///
/// The network is run once on each five-card hand, when first needed, and the verdicts are kept (17 MB).
/// Copies share them, and any number of threads may ask at once.
class Lookahead {
 public:
  explicit Lookahead(Classifier classifier, Execution execution = {});
  /// With the exact evaluator in the network's place.
  static Lookahead oracle(Execution execution = {});
  /// With any model's verdict on each of `all_five_card_hands`.
  static Lookahead of_verdicts(std::vector<HandClass> verdicts, Execution execution = {});
  /// With the built-in classifier, shared by the whole program.
  static const Lookahead& builtin();

  /// Builds the tables now, with progress, and throws `Interrupted` when stopped. Otherwise the first question builds
  /// them, and cannot be interrupted, which takes some seconds with a wide network.
  void prepare(const Execution& execution) const;

  /// F for a player who sees these two to seven cards.
  ClassFrequencies frequencies(CardSet known) const;

  /// A number that its copies share, and that no other in the program has or had.
  std::uint64_t id() const;

  /// Whether every hand gets the verdict of each hand that differs from it only in the names of its suits.
  bool ignores_suit_names() const;

 private:
  struct Tables;

  explicit Lookahead(std::shared_ptr<Tables> tables) : tables_(std::move(tables)) {}

  std::shared_ptr<Tables> tables_;
};

/// All 2,598,960, each with its cards from 2c up to As, in the order of their highest card, then of the next, and so
/// on.
std::vector<FiveCards> all_five_card_hands();

}  // namespace alphapo
