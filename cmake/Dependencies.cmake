find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(SQLite3 REQUIRED)
set(sqlite SQLite3::SQLite3)
if(NOT TARGET ${sqlite}) # older CMake knows only a name that newer CMake warns about
  set(sqlite SQLite::SQLite3)
endif()

if(ALPHAPO_WITH_TORCH)
  # LibTorch's own package file edits global flags, and Debian's demands packages that we never use.
  find_library(ALPHAPO_TORCH_CPU torch_cpu)
  # Where there are two copies, such as Debian's and conda's, the rest must come from the same one.
  cmake_path(GET ALPHAPO_TORCH_CPU PARENT_PATH torch_folder)
  find_library(ALPHAPO_TORCH_C10 c10 HINTS ${torch_folder})
  find_path(ALPHAPO_TORCH_INCLUDE torch/csrc/api/include/torch/types.h HINTS ${torch_folder}/../include)
  if(NOT ALPHAPO_TORCH_INCLUDE OR NOT ALPHAPO_TORCH_CPU OR NOT ALPHAPO_TORCH_C10)
    message(FATAL_ERROR "LibTorch was not found. Install it (libtorch-dev), add its folder to CMAKE_PREFIX_PATH, "
                        "or pass -DALPHAPO_WITH_TORCH=OFF to build everything but the training of networks.")
  endif()
  add_library(alphapo_libtorch INTERFACE IMPORTED)
  target_include_directories(alphapo_libtorch INTERFACE
    ${ALPHAPO_TORCH_INCLUDE} ${ALPHAPO_TORCH_INCLUDE}/torch/csrc/api/include)
  target_link_libraries(alphapo_libtorch INTERFACE ${ALPHAPO_TORCH_CPU} ${ALPHAPO_TORCH_C10})
endif()
