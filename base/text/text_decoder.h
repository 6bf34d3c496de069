#pragma once

#include <array>
#include <string>
#include <string_view>

#include <unicode/ucnv.h>

namespace alphapo::inline base {

/// Turns a file's bytes into UTF-8, piece by piece. A byte-order mark names the encoding, which is otherwise UTF-8.
class TextDecoder {
 public:
  explicit TextDecoder(std::string_view first_bytes);

  /// The empty piece ends the text. Bytes that are no character become U+FFFD.
  std::string decode(std::string_view bytes);

 private:
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_{};  // ICU's own workspace, which carries a split character to the next piece
  UChar* pivot_begin_ = pivot_.data();
  UChar* pivot_end_ = pivot_.data();
};

}  // namespace alphapo::inline base
