alphapo_library(poker FOLDERS internal USES base NEEDS hwy::hwy)
