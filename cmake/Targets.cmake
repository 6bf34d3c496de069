# How our targets are made. Every flag is private, so a project that links us keeps its own.

function(alphapo_set_flags target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    POSITION_INDEPENDENT_CODE ON
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-psabi
    -fno-semantic-interposition
    -ffile-prefix-map=${PROJECT_BINARY_DIR}/= -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # GCC 12 misfires inside std::string (GCC bug 105651)
    $<$<BOOL:${ALPHAPO_WERROR}>:-Werror>
    $<$<CONFIG:>:-O3>) # a project that fetches us and names no build type still wants a fast evaluator
  if(ALPHAPO_SANITIZE)
    target_compile_options(${target} PRIVATE
      -O1 -g1 -fsanitize=${ALPHAPO_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=${ALPHAPO_SANITIZE})
  endif()
  if(ALPHAPO_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

# Makes the current folder reachable as "alphapo/<folder>/..." by `target` and what links it, and by nothing else:
# an include against the direction of the dependencies does not compile.
function(alphapo_include_root target)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  set(root ${PROJECT_BINARY_DIR}/include/${folder})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/alphapo/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/alphapo/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# alphapo::<name>, from the sources in the current folder and in the subfolders after FOLDERS.
# USES lists our own libraries below it, and NEEDS the outside ones, which stay out of our headers.
function(alphapo_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;NEEDS")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${arg_FOLDERS})
  add_library(alphapo_${name} STATIC ${sources})
  add_library(alphapo::${name} ALIAS alphapo_${name})
  alphapo_set_flags(alphapo_${name})
  alphapo_include_root(alphapo_${name})
  list(TRANSFORM arg_USES PREPEND alphapo::)
  target_link_libraries(alphapo_${name} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_NEEDS})
endfunction()

# Builds `file` into `target` as `std::string_view alphapo::embedded::<name>()`.
function(alphapo_embed target name file)
  file(REAL_PATH ${file} path)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  # The hash makes the source change with the file, which a compiler cache cannot otherwise see.
  file(SHA256 ${path} hash)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS ALPHAPO_EMBEDDED_HASH=${hash})
  target_sources(${target} PRIVATE ${source})
endfunction()
