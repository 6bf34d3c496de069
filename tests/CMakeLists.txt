find_package(GTest REQUIRED CONFIG)
find_package(rapidcheck REQUIRED)

set(ALPHAPO_REFERENCE ${PROJECT_SOURCE_DIR}/../shared/reference CACHE PATH
  "A folder of real data and independent answers. Tests that need it are skipped when it is absent.")

add_library(alphapo_test_support STATIC support/support.cpp)
alphapo_set_flags(alphapo_test_support)
alphapo_include_root(alphapo_test_support)
target_link_libraries(alphapo_test_support PUBLIC alphapo::poker fmt::fmt GTest::gmock GTest::gtest_main rapidcheck)

set(environment
  ALPHAPO_REFERENCE=${ALPHAPO_REFERENCE}
  ALPHAPO_SOURCE=${PROJECT_SOURCE_DIR}
  ALPHAPO_PROGRAM=${PROJECT_BINARY_DIR}/bin/alphapo
  RC_PARAMS=seed=1)

# One program for the tests of one folder. Suites named Exhaustive* wait for `scripts/test --all`, and are left out under
# the sanitizers.
function(alphapo_tests folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ALONE")
  string(REPLACE / _ name ${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp ${folder}/*/*_test.cpp)
  add_executable(${name}_tests ${sources})
  alphapo_set_flags(${name}_tests)
  alphapo_compile_by_folder(${name}_tests ALONE ${arg_ALONE})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_options(${name}_tests PRIVATE -O1 -UNDEBUG)
  target_link_libraries(${name}_tests PRIVATE alphapo_test_support ${arg_UNPARSED_ARGUMENTS})
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_filter=-Exhaustive*)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1800)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} exhaustive REGEX "^TEST.*Exhaustive")
    if(exhaustive AND NOT ALPHAPO_SANITIZE AND NOT TEST ${name}_exhaustive)
      add_test(NAME ${name}_exhaustive COMMAND ${name}_tests --gtest_filter=Exhaustive*)
      set_tests_properties(${name}_exhaustive PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1800 LABELS exhaustive)
    endif()
  endforeach()
endfunction()

alphapo_tests(base)
alphapo_tests(poker hwy::hwy)
alphapo_tests(data alphapo::data)
alphapo_tests(model alphapo::model hwy::hwy)
alphapo_tests(solver alphapo::solver hwy::hwy)
alphapo_tests(bot alphapo::bot)
alphapo_tests(eval alphapo::eval)
alphapo_tests(train alphapo::train)
if(ALPHAPO_BUILD_PROGRAMS)
  alphapo_tests(fuzz alphapo_app)
  target_sources(fuzz_tests PRIVATE fuzz/readers.cpp fuzz/fuzz_target.cpp) # the latter only so that it is linted
  target_compile_definitions(fuzz_tests PRIVATE ALPHAPO_READER="cards")
  alphapo_tests(release alphapo::train alphapo_app ALONE release/global_names_test.cpp)
  add_dependencies(release_tests alphapo)
  alphapo_tests(app alphapo_app)
  add_dependencies(app_tests alphapo)
  if(ALPHAPO_WITH_TORCH)
    alphapo_tests(train/torch alphapo::train_torch alphapo_app)
    add_dependencies(train_torch_tests alphapo alphapo-train alphapo-learn)
  endif()
endif()
if(ALPHAPO_BUILD_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  add_test(NAME python COMMAND Python::Interpreter -B -m pytest -q -rs -p no:cacheprovider
    ${CMAKE_CURRENT_SOURCE_DIR}/python ${CMAKE_CURRENT_SOURCE_DIR}/release)
  set_tests_properties(python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python TIMEOUT 900)
endif()
