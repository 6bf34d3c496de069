#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <list>
#include <memory>
#include <mutex>

#include "alphapo/app/server/request.h"

namespace alphapo::app {

/// Some files from a page, in a temporary folder that lasts as long as this does.
class Upload {
 public:
  /// A site's hand takes about a kilobyte, so this holds a million of them.
  static constexpr std::int64_t max_bytes = std::int64_t{1} << 30;
  static constexpr int max_files = 50'000;

  using Sink = std::function<void(std::string_view)>;

  Upload();
  Upload(const Upload&) = delete;
  Upload& operator=(const Upload&) = delete;
  ~Upload();

  /// `fill` hands over the file's `bytes` piece by piece. Of the `name`, only the part after the last slash counts.
  void add(const std::string& name, std::int64_t bytes, const std::function<void(const Sink&)>& fill);

  const std::string& id() const { return id_; }
  std::string folder() const { return folder_.string(); }
  /// Throws unless there is just one.
  std::string only_file() const;
  /// Runs `work`, and lets its error name the files as their owner knows them.
  Json naming_files(const std::function<Json()>& work) const;
  /// A text in which our paths have become the names that the files came with.
  std::string without_folder(std::string text) const;

 private:
  const std::string id_ = secret_id();
  const std::filesystem::path folder_;
  std::mutex mutex_;  // guards the next two
  std::int64_t bytes_ = 0;
  int files_ = 0;
};

/// The newest few uploads.
class Uploads {
 public:
  static constexpr std::size_t max_kept = 8;

  Json create();
  std::shared_ptr<Upload> find(const std::string& id);

 private:
  std::mutex mutex_;
  std::list<std::shared_ptr<Upload>> uploads_;  // the most recently used first
};

}  // namespace alphapo::app
