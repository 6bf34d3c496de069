cmake_minimum_required(VERSION 3.25)
project(own_bot LANGUAGES CXX)

# Use an installed AlphaPo, or pass -DALPHAPO_GIT=<url> to build it as part of this project.
if(ALPHAPO_GIT)
  include(FetchContent)
  FetchContent_Declare(alphapo GIT_REPOSITORY ${ALPHAPO_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(alphapo)
else()
  find_package(alphapo REQUIRED)
endif()

add_executable(own_bot main.cpp)
target_link_libraries(own_bot PRIVATE alphapo::eval)
