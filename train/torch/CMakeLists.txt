set(torch_sources classifier/network.cpp policy/adam.cpp policy/relu_pass.cpp) # the only ones that include LibTorch

# A library for each job, because scripts/demo needs only the first.
foreach(job IN ITEMS classifier policy)
  set(library alphapo_train_torch_${job})
  file(GLOB sources CONFIGURE_DEPENDS ${job}/*.cpp)
  add_library(${library} STATIC ${sources})
  alphapo_set_flags(${library})
  alphapo_compile_by_folder(${library} ALONE ${torch_sources})
  alphapo_include_root(${library})
  alphapo_include_from(${library} alphapo::eval) # whoever links this links as much of that as it needs
  target_link_libraries(${library} PRIVATE alphapo_libtorch Eigen3::Eigen fmt::fmt ${CMAKE_DL_LIBS})
endforeach()
target_link_libraries(alphapo_train_torch_policy PUBLIC alphapo_train_torch_classifier)
add_library(alphapo::train_torch ALIAS alphapo_train_torch_policy)

file(STRINGS ${ALPHAPO_TORCH_INCLUDE}/torch/csrc/api/include/torch/version.h first_generation REGEX "VERSION_MAJOR 1$")
if(first_generation)
  set_source_files_properties(${torch_sources} PROPERTIES COMPILE_OPTIONS -std=c++17)
endif()
