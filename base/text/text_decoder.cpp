#include "alphapo/base/text/text_decoder.h"

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline base {

TextDecoder::TextDecoder(std::string_view first_bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* const marked =
      ucnv_detectUnicodeSignature(first_bytes.data(), static_cast<int>(first_bytes.size()), nullptr, &status);
  from_.adoptInstead(ucnv_open(marked != nullptr ? marked : "UTF-8", &status));
  to_.adoptInstead(ucnv_open("UTF-8", &status));
  if (U_FAILURE(status)) fail("cannot decode the text: {}", u_errorName(status));
}

std::string TextDecoder::decode(std::string_view bytes) {
  constexpr std::size_t most_growth = 4;
  std::string text(most_growth * (bytes.size() + pivot_.size()), '\0');
  char* written = text.data();
  const char* read = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_convertEx(to_.getAlias(), from_.getAlias(), &written, written + text.size(), &read, read + bytes.size(),
                 pivot_.data(), &pivot_begin_, &pivot_end_, pivot_.data() + pivot_.size(),
                 /*reset=*/false, /*flush=*/bytes.empty(), &status);
  if (U_FAILURE(status)) fail("cannot decode the text: {}", u_errorName(status));
  text.resize(written - text.data());
  return text;
}

}  // namespace alphapo::inline base
