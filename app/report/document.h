#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace alphapo::app {

/// Rows of text under a header. A column is aligned right if its cells are numbers.
struct Table {
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;

  void add(std::vector<std::string> row) { rows.push_back(std::move(row)); }
  std::string text() const;
  std::string html() const;
};

/// A command's findings, written once and shown both as terminal text and as sections of an HTML page.
class Document {
 public:
  void heading(std::string_view title);
  void paragraph(std::string_view text);
  void table(const Table& table);
  /// An SVG picture, for the page only. Neighbouring charts stand side by side.
  void chart(std::string_view caption, std::string_view svg);
  /// Preformatted text, for the terminal only.
  void sketch(std::string_view text);

  const std::string& text() const { return text_; }
  const std::string& html() const { return html_; }

 private:
  std::string text_;
  std::string html_;
};

}  // namespace alphapo::app
