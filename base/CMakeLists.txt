alphapo_library(base LIGHT files numbers system
  NEEDS Threads::Threads ICU::uc $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>)
