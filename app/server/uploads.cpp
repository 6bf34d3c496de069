#include "alphapo/app/server/uploads.h"

#include <algorithm>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {

Upload::Upload() : folder_(std::filesystem::temp_directory_path() / ("alphapo-upload-" + secret_id())) {
  std::filesystem::create_directory(folder_);
  std::filesystem::permissions(folder_, std::filesystem::perms::owner_all);
}

Upload::~Upload() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Upload::add(const std::string& name, std::int64_t bytes, const std::function<void(const Sink&)>& fill) {
  constexpr std::size_t longest_name = 200;
  const std::string own_name = std::filesystem::path(name).filename().string();
  if (own_name.empty() || own_name.size() > longest_name || own_name[0] == '.' || printable(own_name) != own_name)
    fail("{} cannot be the name of a file here", in_quotes(name));

  const std::lock_guard lock(mutex_);
  if (bytes_ + bytes > max_bytes || files_ == max_files) {
    throw Refusal(413,
                  fmt::format("the files may be at most {} in number, and 1 GiB together; a .zip of them is smaller",
                              with_commas(max_files)));
  }
  const bool is_taken = std::filesystem::exists(folder_ / own_name);
  AtomicFile file((folder_ / (is_taken ? fmt::format("{}-{}", files_ + 1, own_name) : own_name)).string());
  fill([&](std::string_view piece) { file.write(piece); });
  file.commit();
  bytes_ += bytes;
  ++files_;
}

std::string Upload::only_file() const {
  const std::vector<std::filesystem::directory_entry> files(std::filesystem::directory_iterator(folder_), {});
  if (files.size() != 1) fail("that takes one file, not {}", files.size());
  return files[0].path().string();
}

std::string Upload::without_folder(std::string text) const {
  boost::replace_all(text, folder() + "/", "");
  boost::replace_all(text, folder(), "the upload");
  return text;
}

Json Upload::naming_files(const std::function<Json()>& work) const {
  try {
    return work();
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    throw Error(without_folder(error.what()));
  }
}

Json Uploads::create() {
  const std::lock_guard lock(mutex_);
  uploads_.push_front(std::make_shared<Upload>());
  if (uploads_.size() > max_kept) uploads_.pop_back();
  return {{"id", uploads_.front()->id()}};
}

std::shared_ptr<Upload> Uploads::find(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find_if(uploads_, [&](const auto& upload) { return upload->id() == id; });
  if (found == uploads_.end()) throw Refusal(404, "the server no longer has these files, so choose them again");
  uploads_.splice(uploads_.begin(), uploads_, found);
  return *found;
}

}  // namespace alphapo::app
