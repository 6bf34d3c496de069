alphapo_library(train FOLDERS internal USES eval NEEDS $<BUILD_INTERFACE:Eigen3::Eigen>)
if(ALPHAPO_WITH_TORCH)
  add_subdirectory(torch)
endif()
