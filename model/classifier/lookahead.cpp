#include "alphapo/model/lookahead.h"

#include <atomic>
#include <mutex>
#include <optional>

#include "alphapo/base/detail/fail.h"
#include "alphapo/model/classifier/verdict_table.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/hole.h"

namespace alphapo {
namespace {

/// A value that the first thread to ask makes. If making it throws, the next one tries again.
template <typename T>
class Lazy {
 public:
  template <typename Make>
  const T& get(const Make& make) {
    if (!made_.load(std::memory_order_acquire)) {
      const std::lock_guard lock(mutex_);
      if (!value_) value_ = make();
      made_.store(true, std::memory_order_release);
    }
    return *value_;
  }

 private:
  std::atomic<bool> made_ = false;
  std::mutex mutex_;
  std::optional<T> value_;
};

/// Among `all_five_card_hands`.
int place_of(const FiveCards& ascending) {
  int place = 0;
  for (int card = 0; card < std::ssize(ascending); ++card) place += choose(ascending[card].index(), card + 1);
  return place;
}

}  // namespace

std::vector<FiveCards> all_five_card_hands() {
  std::vector<FiveCards> hands(five_card_hands);
  for (int batch = 0; batch < five_card_batches; ++batch) {
    for (const FiveCards& hand : five_card_batch(batch)) hands[place_of(hand)] = hand;
  }
  return hands;
}

struct Lookahead::Tables {
  /// One starting hand takes a fiftieth of the time of all 1,326 together, so a few are worth counting alone.
  static constexpr int holes_counted_alone = 4;

  Tables(std::optional<Classifier> network, Execution how) : classifier(std::move(network)), execution(std::move(how)) {
    execution.stop = nullptr;  // the tables outlive the work that first asks for them
    execution.on_progress = nullptr;
  }

  std::vector<HandClass> judge(std::span<const FiveCards> hands) const {
    std::vector<HandClass> classes;
    classes.reserve(hands.size());
    if (classifier) {
      for (const ByClass<float>& outputs : classifier->logits(hands)) classes.push_back(verdict(outputs));
    } else if (!given.empty()) {
      for (const FiveCards& hand : hands) classes.push_back(given[place_of(hand)]);
    } else {
      for (const FiveCards& hand : hands) classes.push_back(classify(CardSet(hand)));
    }
    return classes;
  }

  const VerdictTable& verdicts(const Execution& how) {
    return table.get([&] { return VerdictTable([&](std::span<const FiveCards> hands) { return judge(hands); }, how); });
  }
  const VerdictTable& verdicts() { return verdicts(execution); }

  const std::vector<ClassFrequencies>& all_holes(const Execution& how) {
    return by_hole.get([&] { return verdicts(how).count_all_holes(how); });
  }

  ClassFrequencies preflop(CardSet hole) {
    if (holes_counted.load(std::memory_order_relaxed) < holes_counted_alone) {
      ++holes_counted;
      return verdicts().count_completions(hole);
    }
    return all_holes(execution)[hole_index(hole)];
  }

  static inline std::atomic<std::uint64_t> made = 0;

  std::uint64_t id = ++made;
  std::optional<Classifier> classifier;
  std::vector<HandClass> given;  // the verdicts of another model
  Execution execution;
  Lazy<VerdictTable> table;
  std::atomic<int> holes_counted = 0;
  Lazy<std::vector<ClassFrequencies>> by_hole;
};

Lookahead::Lookahead(Classifier classifier, Execution execution)
    : tables_(std::make_shared<Tables>(std::move(classifier), std::move(execution))) {}

Lookahead Lookahead::oracle(Execution execution) {
  return Lookahead(std::make_shared<Tables>(std::nullopt, std::move(execution)));
}

Lookahead Lookahead::of_verdicts(std::vector<HandClass> verdicts, Execution execution) {
  if (std::ssize(verdicts) != five_card_hands)
    fail("a model needs a verdict on each of the 2,598,960 hands, not on {}", verdicts.size());
  if (index_of(std::ranges::max(verdicts)) >= class_count) fail("a verdict is a class from 0 to {}", class_count - 1);
  Lookahead lookahead = oracle(std::move(execution));
  lookahead.tables_->given = std::move(verdicts);
  return lookahead;
}

const Lookahead& Lookahead::builtin() {
  static const Lookahead shared(Classifier::builtin());
  return shared;
}

void Lookahead::prepare(const Execution& execution) const {
  tables_->all_holes(execution);
  tables_->holes_counted = Tables::holes_counted_alone;
}

ClassFrequencies Lookahead::frequencies(CardSet known) const {
  const int size = known.size();
  if (size < 2 || size > 7) fail("looking ahead needs two to seven known cards, not {}", size);
  return size == 2 ? tables_->preflop(known) : tables_->verdicts().count_completions(known);
}

std::uint64_t Lookahead::id() const { return tables_->id; }

bool Lookahead::ignores_suit_names() const { return tables_->verdicts().ignores_suit_names(); }

}  // namespace alphapo
