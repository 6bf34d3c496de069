alphapo_library(model USES poker
  NEEDS hwy::hwy $<BUILD_INTERFACE:Eigen3::Eigen>
  ALONE classifier/vector_pass.cpp strategy/centroids.cpp)
alphapo_embed(alphapo_model classifier builtin/classifier.safetensors)
alphapo_embed(alphapo_model bayes_tables builtin/bayes-tables.safetensors)
alphapo_embed(alphapo_model limit_strategy builtin/limit-strategy.safetensors)
alphapo_embed(alphapo_model continue_fold_strategy builtin/continue-fold-strategy.safetensors)
alphapo_embed(alphapo_model kuhn_strategy builtin/kuhn-strategy.safetensors)
alphapo_embed(alphapo_model leduc_strategy builtin/leduc-strategy.safetensors)
foreach(game IN ITEMS limit limit-ring no-limit no-limit-ring continue-fold kuhn leduc)
  string(MAKE_C_IDENTIFIER ${game}_policy name)
  alphapo_embed(alphapo_model ${name} builtin/${game}-policy.safetensors)
endforeach()
