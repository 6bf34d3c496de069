alphapo_library(bot USES model solver data NEEDS tomlplusplus::tomlplusplus LIGHT charts)
alphapo_embed(alphapo_bot_paper tuned_profile builtin/limit-tuned.toml)
alphapo_embed(alphapo_bot_paper graded_profile builtin/graded.toml)
