file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(alphapo_train_torch STATIC ${sources})
add_library(alphapo::train_torch ALIAS alphapo_train_torch)
alphapo_set_flags(alphapo_train_torch)
alphapo_include_root(alphapo_train_torch)
target_link_libraries(alphapo_train_torch PUBLIC alphapo::eval
  PRIVATE alphapo_libtorch Eigen3::Eigen fmt::fmt ${CMAKE_DL_LIBS})

file(STRINGS ${ALPHAPO_TORCH_INCLUDE}/torch/csrc/api/include/torch/version.h first_generation REGEX "VERSION_MAJOR 1$")
if(first_generation)
  set_source_files_properties(network.cpp relu_pass.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
endif()
