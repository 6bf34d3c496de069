add_library(alphapo_readers STATIC readers.cpp)
alphapo_set_flags(alphapo_readers)
target_link_libraries(alphapo_readers PUBLIC alphapo::train)

# One target for each row of `all_readers`.
file(STRINGS readers.cpp rows REGEX "^ +{\"[a-z_]+\", \"")
string(REGEX MATCHALL "{\"[a-z_]+" readers "${rows}")
list(TRANSFORM readers REPLACE "{\"" "")
foreach(reader IN LISTS readers)
  add_executable(fuzz_${reader} fuzz_target.cpp)
  alphapo_set_flags(fuzz_${reader})
  target_compile_definitions(fuzz_${reader} PRIVATE ALPHAPO_READER="${reader}")
  target_link_libraries(fuzz_${reader} PRIVATE alphapo_readers -fsanitize=fuzzer)
endforeach()
