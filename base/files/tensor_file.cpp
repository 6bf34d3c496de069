#include "alphapo/base/detail/tensor_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline base {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

constexpr std::size_t length_bytes = sizeof(std::uint64_t);
constexpr std::uint64_t max_header_bytes = 1 << 20;
constexpr int max_header_depth = 4;

std::uint64_t header_length(std::string_view bytes) {
  std::uint64_t length = 0;
  std::memcpy(&length, bytes.data(), length_bytes);
  return length;
}

bool begins_as_safetensors(std::string_view bytes) {
  return bytes.size() > length_bytes && bytes[length_bytes] == '{' && header_length(bytes) <= max_header_bytes;
}

/// FNV-1a over 64-bit words, folded so that high bits reach the low ones. It finds damage, not forgery.
/// The pieces count as one run of bytes, whose last word is filled with zeros.
std::string checksum(const std::vector<std::string_view>& pieces) {
  std::uint64_t hash = 0xcbf29ce484222325;
  std::array<char, sizeof hash> word{};
  std::size_t filled = 0;
  const auto mix_word = [&] {
    hash = (hash ^ std::bit_cast<std::uint64_t>(std::exchange(word, {}))) * 0x100000001b3;
    hash ^= hash >> 32;
    filled = 0;
  };
  for (std::string_view piece : pieces) {
    while (!piece.empty()) {
      const std::size_t count = piece.copy(word.data() + filled, word.size() - filled);
      piece.remove_prefix(count);
      filled += count;
      if (filled == word.size()) mix_word();
    }
  }
  if (filled > 0) mix_word();
  return fmt::format("{:016x}", hash);
}

}  // namespace

TensorWriter::TensorWriter(const TensorFormat& format, Metadata metadata)
    : format_(format), metadata_(std::move(metadata)) {
  metadata_["format"] = format.name;
  metadata_["format_version"] = std::to_string(format.version);
}

void TensorWriter::save(const std::string& path) const {
  nlohmann::json header;
  std::vector<std::string_view> pieces;
  std::size_t offset = 0;
  for (const std::string_view name : split_words(format_.tensors)) {
    const auto tensor = std::ranges::find(tensors_, name, &Tensor::name);
    if (tensor == tensors_.end()) continue;
    header[tensor->name] = {
        {"dtype", tensor->type}, {"shape", tensor->shape}, {"data_offsets", {offset, offset + tensor->bytes.size()}}};
    pieces.push_back(tensor->bytes);
    offset += tensor->bytes.size();
  }
  assert(pieces.size() == tensors_.size() && "the format must name every tensor");
  header["__metadata__"] = metadata_;
  header["__metadata__"]["checksum"] = checksum(pieces);
  std::string text = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  text.resize((text.size() + length_bytes - 1) / length_bytes * length_bytes, ' ');
  const auto length = std::bit_cast<std::array<char, length_bytes>>(std::uint64_t{text.size()});

  AtomicFile file(path);
  file.write({length.data(), length.size()});
  file.write(text);
  for (const std::string_view piece : pieces) file.write(piece);
  file.commit();
}

bool has_format(const std::string& path, const TensorFormat& format) {
  const std::string start = read_file(path, SIZE_MAX, [](std::string_view) { return false; });
  if (!begins_as_safetensors(start)) return false;
  const auto header = nlohmann::json::parse(start.substr(length_bytes, header_length(start)), nullptr, false);
  const auto name = "/__metadata__/format"_json_pointer;
  return header.contains(name) && header[name] == format.name;
}

std::string read_tensor_file(const std::string& path, std::size_t max_bytes) {
  return read_file(path, max_bytes, begins_as_safetensors);
}

TensorReader::TensorReader(std::string_view bytes, std::string source, const TensorFormat& format)
    : source_(std::move(source)) {
  if (bytes.size() <= length_bytes) fail_here("the file is empty or truncated");
  if (!begins_as_safetensors(bytes)) fail_here(fmt::format("not a safetensors file; expected an {} file", format.name));
  const std::uint64_t length = header_length(bytes);
  bytes.remove_prefix(length_bytes);
  if (length > bytes.size()) fail_here("the file is truncated");
  try {
    parse_header(bytes.substr(0, length), bytes.substr(length));
  } catch (const nlohmann::json::exception&) {
    fail_here("the safetensors header is damaged");
  }
  check_format(format);
}

void TensorReader::parse_header(std::string_view header, std::string_view data) {
  const auto shallow = [&](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    if (depth > max_header_depth) fail_here("the safetensors header is nested too deeply");
    return true;
  };
  const nlohmann::json entries = nlohmann::json::parse(header, shallow);
  const auto whole = [&](const nlohmann::json& number) {
    if (!number.is_number_unsigned()) fail_here("the safetensors header is damaged");
    return number.get<std::uint64_t>();
  };
  for (const auto& [name, entry] : entries.items()) {
    if (name == "__metadata__") {
      if (!entry.is_null()) metadata_ = entry.get<Metadata>();
      continue;
    }
    const std::uint64_t begin = whole(entry.at("data_offsets").at(0));
    const std::uint64_t end = whole(entry.at("data_offsets").at(1));
    if (begin > end || end > data.size()) fail_here("the file is truncated");
    Tensor& tensor = tensors_[name] = {entry.at("dtype").get<std::string>(), {}, data.substr(begin, end - begin)};
    for (const nlohmann::json& side : entry.at("shape")) tensor.shape.push_back(static_cast<std::int64_t>(whole(side)));
  }
}

void TensorReader::check_format(const TensorFormat& format) {
  const auto name = metadata_.find("format");
  const bool ours = name != metadata_.end() && name->second.starts_with("alphapo-");
  if (ours && name->second != format.name)
    fail_here(fmt::format("this is an {} file, not an {} file", in_quotes(name->second), format.name));
  if (!ours && !format.metadata_optional) fail_here(fmt::format("not an {} file", format.name));
  if (ours || metadata_.contains("format_version")) {
    version_ = static_cast<int>(integer("format_version", 1, INT32_MAX));
    if (version_ > format.version) {
      fail_here(fmt::format("format version {} is newer than this program reads ({}); upgrade AlphaPo", version_,
                            format.version));
    }
  }
  std::vector<std::string_view> pieces;
  for (const std::string_view tensor : split_words(format.tensors)) {
    if (const auto found = tensors_.find(std::string(tensor)); found != tensors_.end())
      pieces.push_back(found->second.bytes);
  }
  has_checksum_ = ours && metadata_.contains("checksum");
  if (has_checksum_ && text("checksum") != checksum(pieces)) {
    fail_here(
        "the file is damaged: its checksum does not match (after editing its tensors, remove the 'checksum' metadata)");
  }
  for (const char* const key : {"format", "format_version", "checksum"}) metadata_.erase(key);
}

const std::string& TensorReader::text(std::string_view key) const {
  const auto found = metadata_.find(key);
  if (found == metadata_.end()) fail_here(fmt::format("the metadata has no '{}'", key));
  return found->second;
}

std::int64_t TensorReader::integer(std::string_view key, std::int64_t low, std::int64_t high) const {
  const std::optional<std::int64_t> value = parse_integer(text(key));
  if (!value || *value < low || *value > high) {
    fail_here(fmt::format("the metadata '{}' is {}, but must be from {} to {}", key, in_quotes(text(key)), low, high));
  }
  return *value;
}

const TensorReader::Tensor& TensorReader::tensor_named(const std::string& name) const {
  const auto found = tensors_.find(name);
  if (found == tensors_.end()) fail_here(fmt::format("the tensor {} is missing", name));
  return found->second;
}

std::int64_t TensorReader::length(const std::string& name, std::int64_t low, std::int64_t high) const {
  const Shape& shape = tensor_named(name).shape;
  if (shape.size() != 1 || shape[0] < low || shape[0] > high) {
    fail_here(fmt::format("the tensor {} is [{}], but must be a list of {} to {} values", name, fmt::join(shape, ", "),
                          low, high));
  }
  return shape[0];
}

std::string_view TensorReader::find(const std::string& name, std::string_view type, const Shape& shape,
                                    std::size_t element_size) const {
  const Tensor& tensor = tensor_named(name);
  if (tensor.type != type || tensor.shape != shape) {
    fail_here(fmt::format("the tensor {} is {} [{}], but must be {} [{}]", name, in_quotes(tensor.type),
                          fmt::join(tensor.shape, ", "), type, fmt::join(shape, ", ")));
  }
  std::size_t size = element_size;
  for (const std::int64_t side : shape) size *= side;
  if (size != tensor.bytes.size()) fail_here(fmt::format("the tensor {} has the wrong number of bytes", name));
  return tensor.bytes;
}

void TensorReader::fail_here(std::string_view cause) const { fail("{}: {}", source_, cause); }

}  // namespace alphapo::inline base
