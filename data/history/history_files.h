#pragma once

#include <functional>
#include <string>

#include "alphapo/base/detail/line_reader.h"

namespace alphapo::inline data {

/// `is_named` is false for a file that was only found, in a folder or an archive.
using FileVisitor = std::function<void(LineReader& reader, bool is_named)>;

/// Visits a file, or those of a folder at any depth in the order of their names, or those of a .zip. A file of a .zip
/// goes by a path through it, such as "hands.zip/monday.txt", which may be given too. Hidden files are passed over.
void for_each_history_file(const std::string& path, const FileVisitor& visit);

}  // namespace alphapo::inline data
