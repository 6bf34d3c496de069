alphapo_library(solver USES poker NEEDS hwy::hwy ALONE walk/walk.cpp)
