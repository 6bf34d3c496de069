alphapo_library(eval FOLDERS internal USES bot data NEEDS hwy::hwy)
