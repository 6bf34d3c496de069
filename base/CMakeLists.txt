alphapo_library(base FOLDERS detail internal
  NEEDS Threads::Threads ICU::uc $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>)
