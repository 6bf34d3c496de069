#include "alphapo/app/report/command_lines.h"

#include <fmt/format.h>

namespace alphapo::app {

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=%@:,./";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

std::string_view program_for(std::string_view bot) {
  const bool names_python_bot = bot.starts_with("py:") || bot.find("=py:") != std::string_view::npos;
  return names_python_bot ? "python3 -m alphapo" : "alphapo";
}

std::string decide_command_line(std::string_view bot, std::string_view table_words, CardSet hole, const CardList& board,
                                std::string_view history) {
  std::string line =
      fmt::format("{} decide --bot {} {} --hole {}", program_for(bot), shell_word(bot), table_words, to_string(hole));
  if (board.size() > 0) line += " --board " + to_string(board.cards());
  if (!history.empty()) line += " --history " + shell_word(history);
  return line;
}

}  // namespace alphapo::app
