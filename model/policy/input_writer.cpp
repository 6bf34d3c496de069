#include "alphapo/model/detail/input_writer.h"

#include <fmt/format.h>

namespace alphapo::inline model {

void InputWriter::add_name(std::string_view name) { names_->push_back(fmt::format("{}.{}", group_, name)); }

void InputWriter::add_name(std::string_view name, double low, double high) {
  add_name(fmt::format("{}[{}..{}]", name, low, high));
}

}  // namespace alphapo::inline model
