alphapo_library(data USES poker LIGHT acpc history phh quiz results table
  NEEDS $<BUILD_INTERFACE:Boost::headers> tomlplusplus::tomlplusplus ${sqlite})
