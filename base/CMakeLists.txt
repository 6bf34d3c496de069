alphapo_library(base FOLDERS internal NEEDS Threads::Threads $<BUILD_INTERFACE:Boost::headers>)
