#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphapo/app/report/charts.h"

namespace alphapo::app {

/// Rows of text under a header. A column is aligned right if its cells are numbers.
struct TextTable {
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;

  void add(std::vector<std::string> row) { rows.push_back(std::move(row)); }
  std::string text() const;
  std::string html() const;
};

struct Figure {
  std::string name;
  std::string caption;
  Chart chart;
};

/// A command's findings, written once and shown both as terminal text and as sections of an HTML page.
/// Whatever it is given stays text in both.
class Document {
 public:
  void heading(std::string_view title);
  void paragraph(std::string_view text);
  /// A line that stands out by itself.
  void formula(std::string_view text);
  /// Lines to paste into a shell, which are never wrapped.
  void commands(const std::vector<std::string>& lines);
  void table(const TextTable& table);
  /// For the page, where neighbouring charts stand side by side, and for files called `name`.
  void chart(std::string name, std::string caption, Chart chart);
  /// Preformatted text, for the terminal only.
  void sketch(std::string_view text);
  /// Puts background reading before everything else, on the page only.
  void preface(const Document& background) { html_.insert(0, background.html_); }

  const std::string& text() const { return text_; }
  const std::string& html() const { return html_; }
  const std::vector<Figure>& figures() const { return figures_; }

 private:
  void add_text(std::string_view text);

  std::string text_;
  std::string html_;
  std::vector<Figure> figures_;
};

}  // namespace alphapo::app
