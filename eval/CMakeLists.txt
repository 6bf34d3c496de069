alphapo_library(eval USES bot NEEDS hwy::hwy LIGHT review ALONE response/last_street.cpp)
