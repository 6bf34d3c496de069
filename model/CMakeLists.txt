alphapo_library(model FOLDERS detail internal USES poker
  NEEDS hwy::hwy $<BUILD_INTERFACE:Eigen3::Eigen>)
alphapo_embed(alphapo_model classifier builtin/classifier.safetensors)
alphapo_embed(alphapo_model bayes_tables builtin/bayes-tables.safetensors)
alphapo_embed(alphapo_model limit_strategy builtin/limit-strategy.safetensors)
alphapo_embed(alphapo_model continue_fold_strategy builtin/continue-fold-strategy.safetensors)
alphapo_embed(alphapo_model kuhn_strategy builtin/kuhn-strategy.safetensors)
alphapo_embed(alphapo_model leduc_strategy builtin/leduc-strategy.safetensors)
