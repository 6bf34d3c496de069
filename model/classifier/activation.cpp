#include "alphapo/model/classifier/activation.h"

#include <algorithm>
#include <array>
#include <optional>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline model {
namespace {

struct Spelling {
  std::string_view name;
  Activation::Kind kind;
};

constexpr std::array<Spelling, 9> own_spellings{{{"sigmoid", Activation::sigmoid},
                                                 {"tanh", Activation::tanh},
                                                 {"relu", Activation::relu},
                                                 {"leaky_relu", Activation::leaky_relu},
                                                 {"elu", Activation::elu},
                                                 {"gelu", Activation::gelu},
                                                 {"silu", Activation::silu},
                                                 {"softplus", Activation::softplus},
                                                 {"identity", Activation::identity}}};

/// Those of scikit-learn, Keras and MATLAB, and a common short form.
constexpr std::array<Spelling, 8> other_spellings{{{"logistic", Activation::sigmoid},
                                                   {"logsig", Activation::sigmoid},
                                                   {"tansig", Activation::tanh},
                                                   {"poslin", Activation::relu},
                                                   {"lrelu", Activation::leaky_relu},
                                                   {"swish", Activation::silu},
                                                   {"linear", Activation::identity},
                                                   {"purelin", Activation::identity}}};

/// Drops what spellings of one name differ in: "torch.nn.LeakyReLU()" and "leaky_relu" both become "leakyrelu".
/// Arguments stay, since they may change the function, and so make the name unknown.
std::string bare_name(std::string_view name) {
  name = trim(name);
  if (name.ends_with("()")) name.remove_suffix(2);
  std::string bare = to_lower(split(name, ".").back());
  std::erase_if(bare, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
  return bare;
}

Activation::Kind kind_named(std::string_view name) {
  const std::string bare = bare_name(name);
  std::vector<std::string> known;
  for (const Spelling& spelling : own_spellings) {
    if (bare_name(spelling.name) == bare) return spelling.kind;
    known.emplace_back(spelling.name);
  }
  for (const Spelling& spelling : other_spellings) {
    if (spelling.name == bare) return spelling.kind;
  }
  // No nearest name is offered: 'selu' is one letter from 'relu', and another function.
  fail("unknown activation {}; the hidden units can be {}", in_quotes(name), join_choices(known));
}

float slope_from(std::string_view text) {
  const std::optional<double> slope = parse_number(trim(text));
  if (!slope || *slope < 0 || *slope > 1)
    fail("the metadata 'negative_slope' is {}, but must be a number from 0 to 1", in_quotes(text));
  return static_cast<float>(*slope);
}

}  // namespace

Activation Activation::named_in(const Metadata& metadata) {
  Activation activation;
  if (const auto named = metadata.find(key); named != metadata.end()) activation.kind = kind_named(named->second);
  const auto slope = metadata.find("negative_slope");
  if (activation.kind == leaky_relu && slope != metadata.end()) activation.negative_slope = slope_from(slope->second);
  return activation;
}

std::string_view Activation::name() const { return std::ranges::find(own_spellings, kind, &Spelling::kind)->name; }

}  // namespace alphapo::inline model
