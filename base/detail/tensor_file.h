#pragma once

#include <cstdint>
#include <cstring>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/base/metadata.h"

namespace alphapo::inline base {

using Shape = std::vector<std::int64_t>;

template <typename T>
inline constexpr std::string_view tensor_type = "";
template <>
inline constexpr std::string_view tensor_type<float> = "F32";
template <>
inline constexpr std::string_view tensor_type<double> = "F64";
template <>
inline constexpr std::string_view tensor_type<std::uint8_t> = "U8";
template <>
inline constexpr std::string_view tensor_type<std::uint16_t> = "U16";
template <>
inline constexpr std::string_view tensor_type<std::uint32_t> = "U32";
template <>
inline constexpr std::string_view tensor_type<std::int64_t> = "I64";

/// One of our binary formats. All are safetensors files, told apart by their metadata.
struct TensorFormat {
  std::string_view name;
  int version = 1;
  bool metadata_optional = false;  ///< a file from another program, with the right tensors and no metadata, loads too
  /// The names of its tensors, between spaces, with the widest elements first so that all stay aligned. They are
  /// written in this order, and the checksum follows it, wherever another library has put them since.
  std::string_view tensors;
};

class TensorWriter {
 public:
  TensorWriter(const TensorFormat& format, Metadata metadata);

  /// Keeps a view of `values`, which must live until `save` is called.
  template <typename T>
  void add(std::string name, Shape shape, std::span<const T> values) {
    tensors_.push_back({std::move(name),
                        tensor_type<T>,
                        std::move(shape),
                        {reinterpret_cast<const char*>(values.data()), values.size_bytes()}});
  }
  template <typename T>
  void add(std::string name, const std::vector<T>& values) {
    add(std::move(name), {std::ssize(values)}, std::span<const T>(values));
  }

  void save(const std::string& path) const;

 private:
  struct Tensor {
    std::string name;
    std::string_view type;
    Shape shape;
    std::string_view bytes;
  };

  TensorFormat format_;
  Metadata metadata_;
  std::vector<Tensor> tensors_;
};

/// The bytes for a `TensorReader`. Of a file that is plainly something else it reads only enough for the message.
std::string read_tensor_file(const std::string& path, std::size_t max_bytes);

/// Whether a file's header says that it is of this format. The rest of it is not read.
bool has_format(const std::string& path, const TensorFormat& format);

/// A checked view of a safetensors file: a truncated, damaged, foreign or newer one is an error that names `source`.
class TensorReader {
 public:
  /// `bytes` must outlive the reader.
  TensorReader(std::string_view bytes, std::string source, const TensorFormat& format);

  /// What the writer was given, without the format's own entries.
  const Metadata& metadata() const { return metadata_; }
  /// Of its format. A file that names none counts as the first.
  int version() const { return version_; }
  /// Whether the file has our checksum, which shows that AlphaPo wrote its tensors.
  bool has_checksum() const { return has_checksum_; }
  const std::string& text(std::string_view key) const;
  std::int64_t integer(std::string_view key, std::int64_t low, std::int64_t high) const;

  bool has(const std::string& name) const { return tensors_.contains(name); }
  /// The length of a tensor of one dimension.
  std::int64_t length(const std::string& name, std::int64_t low, std::int64_t high) const;
  /// The bytes of the tensor of that name, type and shape, for one that is too large to copy twice.
  template <typename T>
  std::string_view bytes_of(const std::string& name, const Shape& shape) const {
    return find(name, tensor_type<T>, shape, sizeof(T));
  }
  /// The tensor of that name, type and shape. Floating-point values are finite.
  template <typename T>
  std::vector<T> get(const std::string& name, const Shape& shape) const {
    const std::string_view bytes = bytes_of<T>(name, shape);
    std::vector<T> values(bytes.size() / sizeof(T));
    if (!values.empty()) std::memcpy(values.data(), bytes.data(), bytes.size());
    if constexpr (std::is_floating_point_v<T>) {
      for (const T value : values) {
        if (value * 0 != 0) fail_here("the tensor " + name + " holds a value that is not finite");
      }
    }
    return values;
  }

  [[noreturn]] void fail_here(std::string_view cause) const;

 private:
  struct Tensor {
    std::string type;
    Shape shape;
    std::string_view bytes;
  };

  const Tensor& tensor_named(const std::string& name) const;
  void parse_header(std::string_view header, std::string_view data);
  void check_format(const TensorFormat& format);
  std::string_view find(const std::string& name, std::string_view type, const Shape& shape,
                        std::size_t element_size) const;

  std::string source_;
  Metadata metadata_;
  std::map<std::string, Tensor> tensors_;
  int version_ = 1;
  bool has_checksum_ = false;
};

}  // namespace alphapo::inline base
