file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(alphapo_train_torch STATIC ${sources})
add_library(alphapo::train_torch ALIAS alphapo_train_torch)
alphapo_set_flags(alphapo_train_torch)
set(torch_sources classifier/network.cpp policy/relu_pass.cpp) # the only ones that include LibTorch
alphapo_compile_by_folder(alphapo_train_torch ALONE ${torch_sources})
alphapo_include_root(alphapo_train_torch)
alphapo_include_from(alphapo_train_torch alphapo::eval) # whoever links this links as much of that as it needs
target_link_libraries(alphapo_train_torch PRIVATE alphapo_libtorch Eigen3::Eigen fmt::fmt ${CMAKE_DL_LIBS})

file(STRINGS ${ALPHAPO_TORCH_INCLUDE}/torch/csrc/api/include/torch/version.h first_generation REGEX "VERSION_MAJOR 1$")
if(first_generation)
  set_source_files_properties(${torch_sources} PROPERTIES COMPILE_OPTIONS -std=c++17)
endif()
