alphapo_library(data FOLDERS internal USES poker NEEDS tomlplusplus::tomlplusplus ${sqlite})
