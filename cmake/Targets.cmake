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
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> # it takes a source file in a folder's unit for a header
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

# Lets `target` include what a user of `library` may, without linking it, and so without waiting for all of it to build.
function(alphapo_include_from target library)
  target_include_directories(${target} PUBLIC $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()

# Compiles the sources of `target` as one unit for each folder. Most of a small file's cost is the headers that it reads
# and the templates that it instantiates, and the files of one job share both. ALONE lists files to leave out of that.
function(alphapo_compile_by_folder target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ALONE")
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ALPHAPO_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME job)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${job})
  endforeach()
  set_source_files_properties(${arg_ALONE} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# For code that parses, prints or waits. Optimising it harder takes half as long again to compile, and gains little.
function(alphapo_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<OR:$<CONFIG:Release>,$<CONFIG:>>:-O1>)
endfunction()

# alphapo::<name>, from the sources in the folders of its jobs. Each job is also an object library, such as
# alphapo_eval_play, so that a program can leave out the jobs that it never calls.
#   USES     our own libraries below it
#   NEEDS    the outside ones, which stay out of our headers
#   LIGHT    the jobs that have no hot loop
#   ALONE    the files that cannot share a unit, such as those that Highway compiles once for each kind of processor
function(alphapo_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;NEEDS;LIGHT;ALONE")
  set(library alphapo_${name})
  add_library(${library} STATIC)
  add_library(alphapo::${name} ALIAS ${library})
  alphapo_set_flags(${library})
  alphapo_include_root(${library})
  list(TRANSFORM arg_USES PREPEND alphapo::)
  target_link_libraries(${library} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_NEEDS})

  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
  list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE jobs)
  list(REMOVE_DUPLICATES jobs)
  foreach(job IN LISTS jobs)
    set(files ${sources})
    list(FILTER files INCLUDE REGEX ^${job}/)
    add_library(${library}_${job} OBJECT ${files})
    alphapo_set_flags(${library}_${job})
    alphapo_compile_by_folder(${library}_${job} ALONE ${arg_ALONE})
    alphapo_include_from(${library}_${job} ${library})
    target_link_libraries(${library}_${job} PRIVATE fmt::fmt ${arg_NEEDS})
    if(job IN_LIST arg_LIGHT)
      alphapo_optimise_lightly(${library}_${job})
    endif()
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${library}_${job}>)
  endforeach()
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
