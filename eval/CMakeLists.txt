alphapo_library(eval FOLDERS internal USES bot NEEDS hwy::hwy)
