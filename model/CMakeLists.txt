alphapo_library(model FOLDERS internal USES poker NEEDS hwy::hwy $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
alphapo_embed(alphapo_model classifier builtin/classifier.safetensors)
alphapo_embed(alphapo_model bayes_tables builtin/bayes-tables.safetensors)
