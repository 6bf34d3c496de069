#include "alphapo/bot/sized/strategy_file.h"

#include <algorithm>
#include <filesystem>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/detail/sized_tables.h"

namespace alphapo {
namespace {

constexpr TensorFormat sized_format{
    .name = "alphapo-sized-strategy",
    .version = 1,
    .tensors = "rules moves centroids.flop centroids.turn centroids.river flop_buckets opponent_groups weights"};
constexpr std::size_t most_file_bytes = std::size_t{8} << 30;
constexpr std::int64_t most_numbers = std::int64_t{2} * MoveTree::max_nodes;

using Numbers = std::vector<std::uint32_t>;

/// Takes the numbers of a tensor in their order.
class NumberQueue {
 public:
  NumberQueue(const TensorReader& reader, const std::string& name)
      : numbers_(reader.get<std::uint32_t>(name, {reader.length(name, 0, most_numbers)})) {}

  int take(int low, int high) {
    if (is_empty()) fail("a list of numbers ends too soon");
    const std::int64_t number = numbers_[next_++];
    if (number < low || number > high) fail("the number {} is out of range", number);
    return static_cast<int>(number);
  }
  bool is_empty() const { return next_ == numbers_.size(); }

 private:
  Numbers numbers_;
  std::size_t next_ = 0;
};

Numbers numbers_of(const Rules& rules) {
  std::vector<int> numbers{static_cast<int>(rules.structure), static_cast<int>(rules.odd_chips),
                           rules.house == HouseRules::acpc() ? 1 : 0, rules.ante};
  for (const std::vector<int>* const list : {&rules.blinds, &rules.stacks, &rules.antes}) {
    numbers.push_back(static_cast<int>(list->size()));
    numbers.insert(numbers.end(), list->begin(), list->end());
  }
  for (const Street& street : rules.streets)
    numbers.insert(numbers.end(),
                   {street.board_cards, street.bet_size, street.max_raises, street.first_seat, street.price});
  return {numbers.begin(), numbers.end()};
}

Rules take_rules(const std::string& name, NumberQueue numbers) {
  Rules rules{.name = name};
  rules.structure = static_cast<Structure>(numbers.take(0, static_cast<int>(Structure::no_limit)));
  rules.odd_chips = static_cast<OddChips>(numbers.take(0, static_cast<int>(OddChips::fractions)));
  if (numbers.take(0, 1) == 1) rules.house = HouseRules::acpc();
  rules.ante = numbers.take(0, max_chips);
  for (std::vector<int>* const list : {&rules.blinds, &rules.stacks, &rules.antes}) {
    list->resize(numbers.take(0, max_seats));
    for (int& amount : *list) amount = numbers.take(0, max_chips);
  }
  rules.streets.resize(max_streets);
  for (Street& street : rules.streets) {
    for (int* const field :
         {&street.board_cards, &street.bet_size, &street.max_raises, &street.first_seat, &street.price})
      *field = numbers.take(0, max_chips);
  }
  rules.validate();
  if (!rules.is_holdem()) fail("its game is not hold'em");
  return rules;
}

/// A move is stored as its action's number, plus a raise's total. So the numbers of a decision rise.
Numbers numbers_of(const SizedTables& tables) {
  const MoveTree& tree = tables.tree;
  Numbers numbers;
  tree.for_each_node(Betting(tables.rules), [&](int node, const Betting& /*betting*/) {
    if (tree[node].kind != MoveTree::Kind::decision) return;
    numbers.push_back(tree[node].child_count);
    for (int place = 0; place < tree[node].child_count; ++place) {
      const Move move = tree[tree[node].child(place)].move;
      numbers.push_back(index_of(move.action) + move.to);
    }
  });
  return numbers;
}

std::vector<Move> take_moves(NumberQueue& numbers) {
  constexpr int raise = index_of(Action::raise);
  std::vector<Move> moves(numbers.take(1, MoveTree::max_moves));
  int number = -1;
  for (Move& move : moves) {
    number = numbers.take(number + 1, raise + max_chips);
    if (number == raise) fail("a raise has no amount");
    move = number < raise ? Move(all_actions[number]) : Move(Action::raise, number - raise);
  }
  return moves;
}

}  // namespace

Rules bot::rules_of_sized_strategy(std::string_view bytes, const std::string& source) {
  const TensorReader reader(bytes, source, sized_format);
  return take_rules(reader.text("game"), NumberQueue(reader, "rules"));
}

SizedStrategy bot::parse_sized_strategy(std::string_view bytes, const std::string& source) {
  const TensorReader reader(bytes, source, sized_format);
  const std::string& game = reader.text("game");
  const auto streets = static_cast<int>(reader.integer("streets", 1, max_streets));
  const auto abstraction = reader.has("opponent_groups") ? ClusterAbstraction::read(reader) : nullptr;
  const NumberQueue rules(reader, "rules");
  NumberQueue moves(reader, "moves");

  std::shared_ptr<SizedTables> tables;
  try {
    const auto next_moves = [&](const Betting& /*betting*/) { return take_moves(moves); };
    tables = std::make_shared<SizedTables>(take_rules(game, rules), next_moves, streets, abstraction);
    if (!moves.is_empty()) fail("it has more moves than its tree");
  } catch (const Error& error) {
    reader.fail_here(error.what());
  }
  std::ranges::copy(reader.bytes_of<std::uint8_t>("weights", {std::ssize(tables->weights)}), tables->weights.begin());
  tables->metadata = reader.metadata();
  return SizedTables::share(std::move(tables));
}

bool SizedStrategy::is_in_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) &&
         has_format(path, sized_format);  // a look would use up a pipe
}

SizedStrategy SizedStrategy::load(const std::string& path) {
  return parse_sized_strategy(read_tensor_file(path, most_file_bytes), path);
}

void SizedStrategy::save(const std::string& path) const {
  const Numbers rule_numbers = numbers_of(tables_->rules);
  const Numbers move_numbers = numbers_of(*tables_);
  Metadata entries = tables_->metadata;
  entries["game"] = tables_->rules.name;
  entries["streets"] = std::to_string(tables_->tree.levels().size());
  if (tables_->abstraction) entries["buckets"] = std::to_string(tables_->bucket_count(1));

  TensorWriter writer(sized_format, entries);
  writer.add("rules", rule_numbers);
  writer.add("moves", move_numbers);
  writer.add("weights", tables_->weights);
  if (tables_->abstraction) tables_->abstraction->write(writer);
  writer.save(path);
}

}  // namespace alphapo
