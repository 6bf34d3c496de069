#include "alphapo/base/detail/line_reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/base/text/text_decoder.h"

namespace alphapo::inline base {

LineReader::LineReader(std::string path, std::size_t longest_line)
    : path_(std::move(path)), longest_line_(longest_line) {
  source_ = [this, file = std::shared_ptr<std::FILE>(open_for_reading(path_))](std::span<char> buffer) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) fail_here("the file cannot be read");
    return count;
  };
}

LineReader::LineReader(std::string name, ByteSource source, std::size_t longest_line)
    : path_(std::move(name)), longest_line_(longest_line), source_(std::move(source)) {}

LineReader::~LineReader() = default;

bool LineReader::next() {
  line_.clear();
  as_typed_.clear();
  ++number_;
  complete_ = false;
  while (!complete_ && (position_ < decoded_.size() || refill())) {
    if (std::exchange(after_return_, false) && decoded_[position_] == '\n') ++position_;
    const auto begin = decoded_.begin() + static_cast<std::ptrdiff_t>(position_);
    const auto end = std::find_if(begin, decoded_.end(), [](char c) { return c == '\n' || c == '\r'; });
    line_.append(begin, end);
    if (std::find(begin, end, '\0') != end) {
      fail_here(
          "this is not a text file: it holds a NUL byte. Unpack an archive, save a spreadsheet as CSV, and give UTF-16 "
          "a byte-order mark");
    }
    if (line_.size() > longest_line_) {
      fail_here(fmt::format("the line is longer than the limit of {} bytes", with_commas(longest_line_)));
    }
    complete_ = end != decoded_.end();
    after_return_ = complete_ && *end == '\r';
    position_ = static_cast<std::size_t>(end - decoded_.begin()) + (complete_ ? 1 : 0);
  }
  if (!complete_ && line_.ends_with('\x1a')) line_.pop_back();  // DOS's end-of-file mark
  if (std::ranges::any_of(line_, [](char c) { return (c & 0x80) != 0; }))
    as_typed_ = std::exchange(line_, plain_punctuation(line_));
  return complete_ || !line_.empty();
}

void LineReader::fail_here(std::string_view cause) const { fail("{}:{}: {}", path_, number_, cause); }

bool LineReader::refill() {
  std::array<char, 1 << 16> chunk;
  decoded_.clear();
  position_ = 0;
  while (decoded_.empty() && !ended_) {
    const std::string_view bytes(chunk.data(), source_(chunk));
    if (!decoder_) decoder_ = std::make_unique<TextDecoder>(bytes);
    decoded_ = decoder_->decode(bytes);
    ended_ = bytes.empty();
  }
  return !decoded_.empty();
}

std::string read_text(const std::string& path, std::size_t max_bytes) {
  std::string text;
  for (LineReader reader(path); reader.next();) {
    (text += reader.line()) += '\n';
    if (text.size() > max_bytes) fail("{}: longer than the limit of {} bytes", path, with_commas(max_bytes));
  }
  return text;
}

}  // namespace alphapo::inline base
