alphapo_library(bot USES model solver data NEEDS tomlplusplus::tomlplusplus LIGHT charts)
alphapo_embed(alphapo_bot_paper tuned_profile builtin/limit-tuned.toml)
alphapo_embed(alphapo_bot_paper graded_profile builtin/graded.toml)

file(GLOB strategies CONFIGURE_DEPENDS builtin/*.safetensors)
foreach(strategy IN LISTS strategies)
  cmake_path(GET strategy STEM stem)
  string(MAKE_C_IDENTIFIER ${stem} name)
  alphapo_embed(alphapo_bot_sized ${name} ${strategy})
  string(APPEND declarations "std::string_view ${name}();")
  string(APPEND entries "embedded::${name}(),")
endforeach()
file(CONFIGURE OUTPUT builtin_files.cpp @ONLY CONTENT [[
#include "alphapo/bot/sized/builtin_files.h"
namespace alphapo::embedded { @declarations@ }
std::vector<std::string_view> alphapo::bot::builtin_strategy_files() { return {@entries@}; }
]])
target_sources(alphapo_bot_sized PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_files.cpp)
