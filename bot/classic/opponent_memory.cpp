#include "alphapo/bot/classic/opponent_memory.h"

#include <algorithm>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline bot {
namespace {

constexpr TensorFormat file_format{.name = "alphapo-opponent", .version = 1, .tensors = "counts"};

}  // namespace

std::vector<BotParameter> OpponentMemory::parameters() {
  return {{"learn", "true", "learn how the opponent plays, hand by hand"},
          {"load", "", "start from what a file says about the opponent", FileUse::read},
          {"save", "", "write what it knows to a file when the match ends", FileUse::written}};
}

OpponentMemory::OpponentMemory(std::string bot, std::size_t size, const BotArguments& arguments)
    : bot_(std::move(bot)),
      counts_(size),
      learns_(arguments.flag("learn")),
      save_path_(arguments.has("save") ? arguments.text("save") : "") {
  if (!save_path_.empty()) check_writable(save_path_);
  if (!arguments.has("load")) return;
  const std::string bytes = read_tensor_file(arguments.text("load"), 1 << 20);
  const TensorReader reader(bytes, arguments.text("load"), file_format);
  if (reader.text("bot") != bot_)
    reader.fail_here("the bot " + in_quotes(reader.text("bot")) + " saved this file, and " + bot_ + " cannot use it");
  counts_ = reader.get<double>("counts", {std::ssize(counts_)});
  if (std::ranges::min(counts_) < 0 || std::ranges::max(counts_) > 1e15) reader.fail_here("a count is out of range");
}

void OpponentMemory::save() const {
  if (save_path_.empty()) return;
  TensorWriter writer(file_format, {{"bot", bot_}});
  writer.add("counts", counts_);
  writer.save(save_path_);
}

}  // namespace alphapo::inline bot
