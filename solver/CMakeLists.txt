alphapo_library(solver FOLDERS detail internal USES poker NEEDS hwy::hwy)
