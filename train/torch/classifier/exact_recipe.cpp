#include <algorithm>
#include <cmath>
#include <unordered_set>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/margin.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/train/torch/classifier/network.h"
#include "alphapo/train/torch/classifier/training_log.h"

namespace alphapo::inline train {
namespace {

using torch_network::Batch;
using torch_network::BatchOptimizer;

// With shared weights the network sees only how many cards each suit and each rank has, so it trains on those counts.
constexpr int shared_inputs = Classifier::inputs_per_card;

constexpr double exact_initial_spread = 0.5;
constexpr int exact_default_epochs = 150;
constexpr double peak_learning_rate = 0.03;

constexpr int max_rounds = 400;
constexpr int steps_per_round = 1000;
constexpr double repair_learning_rate = 0.005;
constexpr float close_margin = 4;  // hands with less are practised

/// The full network, with the shared weights in all five positions.
Classifier untie(std::span<const float> shared) {
  const std::size_t units = (shared.size() - class_count) / (shared_inputs + 1 + class_count);
  std::vector<float> parameters;
  for (std::size_t unit = 0; unit < units; ++unit) {
    const auto weights = shared.subspan(unit * shared_inputs, shared_inputs);
    for (int position = 0; position < 5; ++position)
      parameters.insert(parameters.end(), weights.begin(), weights.end());
  }
  const auto rest = shared.subspan(units * shared_inputs);
  parameters.insert(parameters.end(), rest.begin(), rest.end());
  return Classifier(std::move(parameters));
}

void append(Batch& batch, const Example& row) {
  const std::size_t first = batch.inputs.size();
  batch.inputs.resize(first + shared_inputs);
  for (const Card card : row.cards) {
    for (const int input : Classifier::inputs_of(card)) batch.inputs[first + input] += 1;
  }
  batch.labels.push_back(index_of(row.label));
}

Example with_suits_shuffled(Example row, Rng& rng) {
  std::array<int, suit_count> suits{0, 1, 2, 3};
  rng.shuffle(suits);
  for (Card& card : row.cards) card = Card(card.rank(), suits[card.suit()]);
  return row;
}

const Example& any_of(const Dataset& rows, Rng& rng) { return rows[rng.below(rows.size())]; }

/// The first stage, which sees the training split only.
void fit_training_split(BatchOptimizer& adam, Dataset rows, int epochs, Rng& rng, TrainingLog& log,
                        const Execution& execution) {
  for (int epoch = 1; epoch <= epochs && !execution.stopped(); ++epoch) {
    const double rate = peak_learning_rate * learning_rate_share(static_cast<double>(epoch) / epochs);
    rng.shuffle(rows);
    for (std::size_t first = 0; first < rows.size(); first += small_batch_rows) {
      Batch batch{.width = shared_inputs};
      for (std::size_t i = first; i < std::min(first + small_batch_rows, rows.size()); ++i)
        append(batch, with_suits_shuffled(rows[i], rng));
      adam.step(batch, rate);
    }
    log.record(epoch, static_cast<double>(epoch) / epochs, untie(adam.parameters()));
  }
}

/// One hand for each input that a network with shared weights can tell apart.
Dataset distinct_inputs() {
  Dataset rows;
  std::unordered_set<std::uint64_t> seen;
  for (int batch = 0; batch < five_card_batches; ++batch) {
    for (const FiveCards& hand : five_card_batch(batch)) {
      std::uint64_t counts = 0;  // three bits an input
      for (const Card card : hand) {
        for (const int input : Classifier::inputs_of(card)) counts += std::uint64_t{1} << (3 * input);
      }
      if (seen.insert(counts).second) rows.push_back({hand, classify(CardSet(hand))});
    }
  }
  return rows;
}

/// The last stage, which sees every hand: rounds that practise whatever is still wrong or close.
class Repair {
 public:
  Repair(BatchOptimizer& adam, const Dataset& training, Rng& rng)
      : adam_(adam),
        training_(training),
        rng_(rng),
        domain_(distinct_inputs()),
        hands_(domain_.size()),
        practised_(domain_.size()) {
    std::ranges::transform(domain_, hands_.begin(), &Example::cards);
  }

  /// The network with the fewest inputs short of the margin: none, unless stopped or out of rounds.
  Classifier run(const Execution& execution) {
    Classifier best = untie(adam_.parameters());
    std::size_t fewest = domain_.size() + 1;
    for (int round = 0; round < max_rounds; ++round) {
      const Classifier current = untie(adam_.parameters());
      examine(current);
      if (short_.size() < fewest) {
        fewest = short_.size();
        best = current;
      }
      const double remaining = std::log1p(fewest) / std::log1p(domain_.size() + 1);
      execution.report({"repairing", 1 - remaining,
                        fmt::format("round {}, {} inputs wrong or too close", round, with_commas(std::ssize(short_)))});
      if (short_.empty() || execution.stopped()) break;
      practise();
    }
    return best;
  }

 private:
  void examine(const Classifier& classifier) {
    const std::vector<ByClass<float>> logits = classifier.logits(hands_);
    short_.clear();
    for (std::size_t i = 0; i < domain_.size(); ++i) {
      const float lead = margin(logits[i], domain_[i].label);
      if (lead < required_margin) short_.push_back(domain_[i]);
      if (lead < close_margin && !practised_[i]) {
        practised_[i] = true;
        close_.push_back(domain_[i]);
      }
    }
  }

  /// Ordinary rows stay in every batch, so that nothing is forgotten.
  void practise() {
    for (int step = 0; step < steps_per_round; ++step) {
      Batch batch{.width = shared_inputs};
      for (int i = 0; i < small_batch_rows; ++i) {
        const Dataset& source = i < small_batch_rows / 32 ? short_ : i < small_batch_rows * 3 / 4 ? close_ : training_;
        append(batch, with_suits_shuffled(any_of(source, rng_), rng_));
      }
      adam_.step(batch, repair_learning_rate * (1 - static_cast<double>(step) / steps_per_round));
    }
  }

  BatchOptimizer& adam_;
  const Dataset& training_;
  Rng& rng_;
  Dataset domain_;
  std::vector<FiveCards> hands_;
  std::vector<bool> practised_;
  Dataset close_;  // every input that was ever close
  Dataset short_;  // those under the required margin now
};

}  // namespace

TrainingResult train_exact_recipe(const Split& split, const TrainingOptions& options, const Execution& execution) {
  torch_network::use_calling_thread_only();
  Rng rng(options.seed, stream::training);
  BatchOptimizer adam(BatchOptimizer::adam,
                      initial_parameters(shared_inputs, options.hidden, exact_initial_spread, rng),
                      options.weight_decay.value_or(0));
  TrainingLog log(split, execution, untie(adam.parameters()));
  fit_training_split(adam, split.training, options.iterations > 0 ? options.iterations : exact_default_epochs, rng, log,
                     execution);

  TrainingResult result = log.result();
  if (!result.interrupted) {
    result.classifier = Repair(adam, split.training, rng).run(execution);
    result.interrupted = execution.stopped();
  }
  return result;
}

}  // namespace alphapo::inline train
