#pragma once

#include <string>
#include <string_view>

#include "alphapo/poker/deal.h"

/// Commands that a report offers its reader to paste.
namespace alphapo::app {

/// `text` as one word of a POSIX shell, in quotes if it needs them.
std::string shell_word(std::string_view text);

/// What starts the program that can seat this bot: a `py:` bot needs the Python package's.
std::string_view program_for(std::string_view bot);

/// The `decide` command that asks a bot about one situation. `table_words` are the options that set the game, such as
/// "--game no-limit --stack 10", quoted already.
std::string decide_command_line(std::string_view bot, std::string_view table_words, CardSet hole, const CardList& board,
                                std::string_view history);

}  // namespace alphapo::app
