#pragma once

#include <map>
#include <string>

#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/python/bindings/bindings.h"

namespace alphapo::python {

/// A result in all its forms. They are empty if there is none.
struct Findings {
  Findings() = default;
  Findings(const app::Document& document, const app::Json& figures)
      : text(document.text()), html(document.html()), json(app::to_text(figures)) {}

  py::tuple to_python() const { return py::make_tuple(text_of(text), text_of(html), text_of(json)); }

  std::string text;
  std::string html;
  std::string json;
};

/// The arrays that some words of a call stand for.
using NamedRanges = std::map<std::string, Array<double>>;
using NamedVerdicts = std::map<std::string, Array<std::uint8_t>>;

void add_ranges(app::Host& host, const NamedRanges& ranges);
void add_models(app::Host& host, const NamedVerdicts& models);

}  // namespace alphapo::python
