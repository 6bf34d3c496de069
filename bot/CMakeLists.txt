alphapo_library(bot FOLDERS internal USES model NEEDS tomlplusplus::tomlplusplus)
