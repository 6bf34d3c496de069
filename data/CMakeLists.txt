alphapo_library(data USES poker LIGHT acpc phh quiz results table
  NEEDS $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> LibArchive::LibArchive
    tomlplusplus::tomlplusplus ${sqlite})
