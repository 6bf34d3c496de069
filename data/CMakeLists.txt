alphapo_library(data FOLDERS detail internal USES poker
  NEEDS $<BUILD_INTERFACE:Boost::headers> tomlplusplus::tomlplusplus ${sqlite})
