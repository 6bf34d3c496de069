#include "alphapo/model/detail/bayes_network.h"

#include <algorithm>

#include <Eigen/Core>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/tensor_file.h"

namespace alphapo::embedded {
std::string_view bayes_tables();
}  // namespace alphapo::embedded

namespace alphapo::inline model {
namespace {

constexpr TensorFormat file_format{.name = "alphapo-bayes-tables", .version = 1, .tensors = "counts"};
constexpr int splits = 5;

Eigen::Map<Eigen::Vector<double, hand_type_count>> as_vector(ByHandType& chances) {
  return Eigen::Vector<double, hand_type_count>::Map(chances.data());
}

Shape table_shape() {
  return {max_streets, BayesNetwork::node_count, hand_type_count, hand_type_count, hand_type_count};
}

}  // namespace

int hand_type(HandValue value) {
  static constexpr std::array<int, rank_count + 1> split_of_top{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4};
  const int hand_class = index_of(std::min(value.hand_class(), HandClass::straight_flush));
  if (hand_class > 1) return 2 * splits - 2 + hand_class;
  return hand_class * splits +
         split_of_top[std::bit_width(hand_class == 0 ? value.kicker_ranks() : value.made_ranks())];
}

HandClass class_of_type(int type) {
  return static_cast<HandClass>(type < 2 * splits ? type / splits : type - 2 * splits + 2);
}

std::string hand_type_name(int type) {
  static constexpr std::array<std::string_view, 2 * splits> names{
      "nine high or less",       "ten or jack high",        "queen high",       "king high",       "ace high",
      "a pair of nines or less", "a pair of tens or jacks", "a pair of queens", "a pair of kings", "a pair of aces"};
  return std::string(type < 2 * splits ? names.at(type) : class_names.at(index_of(class_of_type(type))));
}

std::size_t BayesNetwork::row_start(int street, Node node, int first_parent, int second_parent) {
  const int row = ((street * node_count + node) * hand_type_count + first_parent) * hand_type_count + second_parent;
  return static_cast<std::size_t>(row) * hand_type_count;
}

void BayesNetwork::add(const Deal& deal) {
  const auto type = [&](int seat, CardSet board) { return hand_type(evaluate(deal.holes[seat].set() | board)); };
  const int own_last = type(0, deal.board.set()), opponent_last = type(1, deal.board.set());
  for (int street = 0; street < max_streets; ++street) {
    const CardSet open = deal.board.first(street == 0 ? 0 : street + 2).set();
    const int board = hand_type(evaluate(open)), own = type(0, open), opponent = type(1, open);
    ++counts_[row_start(street, opponent_type, board, own) + opponent];
    ++counts_[row_start(street, own_final, board, own) + own_last];
    ++counts_[row_start(street, opponent_final, opponent, own_last) + opponent_last];
  }
  ++deals_;
}

BayesNetwork& BayesNetwork::operator+=(const BayesNetwork& other) {
  std::ranges::transform(counts_, other.counts_, counts_.begin(), std::plus());
  deals_ += other.deals_;
  return *this;
}

ByHandType BayesNetwork::row(int street, Node node, int first_parent, int second_parent) const {
  ByHandType chances{};
  std::copy_n(&counts_.at(row_start(street, node, first_parent, second_parent)), hand_type_count, chances.begin());
  const double total = as_vector(chances).sum();
  if (total == 0) {
    chances.at(node == own_final ? second_parent : first_parent) = 1;
  } else {
    as_vector(chances) *= 1 / total;
  }
  return chances;
}

BayesNetwork::Posterior BayesNetwork::infer(const Evidence& evidence) const {
  Posterior posterior{row(evidence.street, opponent_type, evidence.board, evidence.own),
                      row(evidence.street, own_final, evidence.board, evidence.own)};
  ByHandType likelihood = evidence.action_likelihood;
  auto opponent = as_vector(posterior.opponent);
  opponent.array() *= as_vector(likelihood).array();
  const double total = opponent.sum();
  if (!(total > 0)) fail("the opponent's action is impossible with every hand that it might hold");
  opponent /= total;

  for (int own = 0; own < hand_type_count; ++own) {
    for (int now = 0; now < hand_type_count; ++now) {
      const double both = posterior.own_final[own] * posterior.opponent[now];
      if (both == 0) continue;
      ByHandType finals = row(evidence.street, opponent_final, now, own);
      as_vector(posterior.opponent_final) += both * as_vector(finals);
      posterior.win += both * (as_vector(finals).head(own).sum() + finals[own] / 2);
    }
  }
  return posterior;
}

BayesNetwork BayesNetwork::parse(std::string_view bytes, const std::string& source) {
  const TensorReader reader(bytes, source, file_format);
  BayesNetwork network;
  network.counts_ = reader.get<std::uint32_t>("counts", table_shape());
  network.deals_ = reader.integer("deals", 0, UINT32_MAX);
  return network;
}

const BayesNetwork& BayesNetwork::builtin() {
  static const BayesNetwork shipped = parse(embedded::bayes_tables(), "the built-in Bayes tables");
  return shipped;
}

BayesNetwork BayesNetwork::load(const std::string& path) { return parse(read_tensor_file(path, 16 << 20), path); }

void BayesNetwork::save(const std::string& path) const {
  TensorWriter writer(file_format, {{"deals", std::to_string(deals_)}});
  writer.add<std::uint32_t>("counts", table_shape(), counts_);
  writer.save(path);
}

}  // namespace alphapo::inline model
