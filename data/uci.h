#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "alphapo/data/dataset.h"

namespace alphapo {

struct UciOptions {
  bool relabel = false;  ///< correct a label that the exact evaluator contradicts, instead of refusing it
  std::int64_t max_rows = 1'000'000'000;
  bool labels_optional = false;  ///< take a file without a class column too; the exact evaluator then gives the labels
};

/// What reading a file found besides its rows.
struct UciSummary {
  std::int64_t rows = 0;
  std::int64_t relabelled = 0;
  std::vector<std::string> notes;  ///< lines and columns that were passed over, and labels that were changed
};

/// Streams the rows of a UCI Poker Hand file, as docs/formats.md describes it.
/// A bad row is an error that names the file, the line and the cause.
UciSummary read_uci(const std::string& path, const UciOptions& options,
                    const std::function<void(const Example&)>& on_row);

}  // namespace alphapo
