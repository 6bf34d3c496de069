alphapo_library(base FOLDERS internal NEEDS Threads::Threads ICU::uc $<BUILD_INTERFACE:Boost::headers>)
