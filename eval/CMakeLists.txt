alphapo_library(eval USES bot NEEDS $<BUILD_INTERFACE:Boost::headers> hwy::hwy LIGHT quiz review ALONE response/last_street.cpp)
