alphapo_library(bot FOLDERS detail internal USES model solver data NEEDS tomlplusplus::tomlplusplus)
alphapo_embed(alphapo_bot tuned_profile builtin/limit-tuned.toml)
alphapo_embed(alphapo_bot graded_profile builtin/graded.toml)
