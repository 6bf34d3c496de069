#include "alphapo/app/report/document.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// A longer cell runs over its column instead of padding every other row to its length.
constexpr std::size_t widest_column = 100;

std::size_t width_of(std::string_view text) { return text.size() - std::ranges::count_if(text, continues_letter); }

std::vector<bool> numeric_columns(const TextTable& table) {
  std::vector<bool> numeric(table.header.size(), true);
  for (const std::vector<std::string>& row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool number = row[i].starts_with("n/a") || row[i].find_first_of("0123456789+-.*") == 0;
      const bool has_letters = row[i].find_first_not_of("0123456789+-.*,%e ±()n/ato") != std::string::npos;
      if (!row[i].empty() && (!number || has_letters)) numeric.at(i) = false;
    }
  }
  return numeric;
}

std::string wrapped(std::string_view text) {
  constexpr std::size_t columns = 100;
  std::string lines;
  std::size_t used = 0;
  for (const std::string_view word : split_words(text, " ")) {
    const bool fits = used + 1 + width_of(word) <= columns;
    if (used > 0) lines += fits ? ' ' : '\n';
    used = (used > 0 && fits ? used + 1 : 0) + width_of(word);
    lines += word;
  }
  return lines;
}

}  // namespace

std::string TextTable::text() const {
  std::vector<std::size_t> widths(header.size());
  const auto widen = [&](const std::vector<std::string>& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      widths.at(i) = std::max(widths.at(i), std::min(width_of(printable(cells[i])), widest_column));
  };
  widen(header);
  std::ranges::for_each(rows, widen);
  const std::vector<bool> numeric = numeric_columns(*this);
  const auto line = [&](const std::vector<std::string>& cells) {
    std::string joined;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string cell = printable(cells[i]);
      const std::string padding(widths[i] - std::min(widths[i], width_of(cell)), ' ');
      joined += (i > 0 ? "  " : "") + (numeric[i] ? padding + cell : cell + padding);
    }
    return joined.substr(0, joined.find_last_not_of(' ') + 1);
  };
  std::string lines = line(header).empty() ? "" : styled(line(header), "2") + "\n";
  for (const std::vector<std::string>& row : rows) lines += line(row) + "\n";
  return lines;
}

std::string TextTable::html() const {
  const std::vector<bool> numeric = numeric_columns(*this);
  const auto line = [&](const std::vector<std::string>& cells, std::string_view tag) {
    std::string joined = "<tr>";
    for (std::size_t i = 0; i < cells.size(); ++i) {
      joined += fmt::format("<{0}{1}>{2}</{0}>", tag, numeric[i] ? " class=\"number\"" : "", escape_html(cells[i]));
    }
    return joined + "</tr>\n";
  };
  std::string markup = "<div class=\"table\"><table>\n" + line(header, "th");
  for (const std::vector<std::string>& row : rows) markup += line(row, "td");
  return markup + "</table></div>\n";
}

void Document::heading(std::string_view title) {
  add_text(styled(printable(title), "1") + "\n");
  html_ += fmt::format("<h2>{}</h2>\n", escape_html(title));
}

void Document::paragraph(std::string_view text) {
  add_text(wrapped(printable(text)) + "\n");
  html_ += fmt::format("<p>{}</p>\n", escape_html(text));
}

void Document::formula(std::string_view text) {
  add_text("    " + printable(text) + "\n");
  html_ += fmt::format("<p class=\"formula\">{}</p>\n", escape_html(text));
}

void Document::commands(const std::vector<std::string>& lines) {
  std::string text;
  html_ += "<pre>";
  for (const std::string& line : lines) {
    text += "    " + printable(line) + "\n";
    html_ += escape_html(line) + "\n";
  }
  html_ += "</pre>\n";
  add_text(text);
}

void Document::table(const TextTable& table) {
  add_text(table.text());
  html_ += table.html();
}

void Document::chart(std::string name, std::string caption, Chart chart) {
  html_ += fmt::format("<figure><figcaption>{}</figcaption>\n{}</figure>\n", escape_html(caption), chart.inline_svg());
  figures_.push_back({std::move(name), std::move(caption), std::move(chart)});
}

void Document::sketch(std::string_view text) { add_text(printable_lines(text)); }

void Document::add_text(std::string_view text) { (text_ += text_.empty() ? "" : "\n") += text; }

}  // namespace alphapo::app
