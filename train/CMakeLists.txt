alphapo_library(train USES eval NEEDS $<BUILD_INTERFACE:Eigen3::Eigen>)
if(ALPHAPO_WITH_TORCH)
  add_subdirectory(torch)
endif()
