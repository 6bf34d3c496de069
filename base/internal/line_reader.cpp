#include "alphapo/base/internal/line_reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/text.h"

namespace alphapo {
namespace {

void append_utf8(std::string& text, char32_t code) {
  constexpr std::array<unsigned, 4> lead{0x00, 0xc0, 0xe0, 0xf0};
  const int extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(lead[extra] | (code >> (6 * extra)));
  for (int i = extra - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3f));
}

}  // namespace

LineReader::LineReader(std::string path) : path_(std::move(path)), file_(open_for_reading(path_)) {}

bool LineReader::next() {
  line_.clear();
  ++number_;
  complete_ = false;
  while (!complete_ && (position_ < decoded_.size() || refill())) {
    if (std::exchange(after_return_, false) && decoded_[position_] == '\n') ++position_;
    const auto begin = decoded_.begin() + static_cast<std::ptrdiff_t>(position_);
    const auto end = std::find_if(begin, decoded_.end(), [](char c) { return c == '\n' || c == '\r'; });
    line_.append(begin, end);
    if (line_.size() > max_line_bytes) {
      fail_here(fmt::format("the line is longer than the limit of {} bytes", with_commas(max_line_bytes)));
    }
    complete_ = end != decoded_.end();
    after_return_ = complete_ && *end == '\r';
    position_ = static_cast<std::size_t>(end - decoded_.begin()) + (complete_ ? 1 : 0);
  }
  if (!complete_ && line_.ends_with('\x1a')) line_.pop_back();  // DOS's end-of-file mark
  if (line_.find('\0') != std::string::npos) fail_here("this is not a text file: it holds a NUL byte");
  if (std::ranges::any_of(line_, [](char c) { return (c & 0x80) != 0; })) line_ = plain_punctuation(line_);
  return complete_ || !line_.empty();
}

void LineReader::fail_here(std::string_view cause) const { fail("{}:{}: {}", path_, number_, cause); }

bool LineReader::refill() {
  std::array<char, 1 << 16> chunk;
  decoded_.clear();
  position_ = 0;
  while (decoded_.empty()) {
    std::string_view bytes(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file_.get()));
    if (std::ferror(file_.get()) != 0) fail_here("the file cannot be read");
    if (bytes.empty()) return false;
    if (encoding_ == Encoding::unknown) detect_encoding(bytes);
    if (encoding_ == Encoding::utf8) {
      decoded_ = bytes;
    } else {
      decode_utf16(bytes);
    }
  }
  return true;
}

void LineReader::detect_encoding(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04"))
    fail("{}: this is a zip archive or a spreadsheet; unpack it or save it as text", path_);
  if (bytes.starts_with("\x1f\x8b")) fail("{}: this is a gzip archive; unpack it first", path_);
  const auto zeros_at = [&](std::size_t first) {
    return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0 && bytes[1 - first] != 0 &&
           bytes[3 - first] != 0;
  };
  encoding_ = bytes.starts_with("\xff\xfe") || zeros_at(1)   ? Encoding::utf16_little
              : bytes.starts_with("\xfe\xff") || zeros_at(0) ? Encoding::utf16_big
                                                             : Encoding::utf8;
}

void LineReader::decode_utf16(std::string_view bytes) {
  if (bytes.size() % 2 != 0) fail("{}: the file ends in the middle of a UTF-16 character", path_);
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    const char32_t unit =
        static_cast<unsigned char>(bytes[i + high]) << 8 | static_cast<unsigned char>(bytes[i + 1 - high]);
    if (unit >= 0xd800 && unit < 0xdc00) {
      high_surrogate_ = unit - 0xd800;
    } else {
      append_utf8(decoded_,
                  unit >= 0xdc00 && unit < 0xe000 ? 0x10000 + (high_surrogate_ << 10) + (unit - 0xdc00) : unit);
    }
  }
}

std::string read_text(const std::string& path, std::size_t max_bytes) {
  std::string text;
  for (LineReader reader(path); reader.next();) {
    (text += reader.line()) += '\n';
    if (text.size() > max_bytes) fail("{}: longer than the limit of {} bytes", path, with_commas(max_bytes));
  }
  return text;
}

}  // namespace alphapo
