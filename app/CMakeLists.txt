find_package(cxxopts 3 REQUIRED)

# Everything but the two `main`s, so that tests can link it.
file(GLOB sources CONFIGURE_DEPENDS acpc/*.cpp cli/*.cpp commands/*.cpp report/*.cpp)
add_library(alphapo_app STATIC ${sources})
alphapo_set_flags(alphapo_app)
alphapo_include_root(alphapo_app)
target_link_libraries(alphapo_app PUBLIC alphapo::train fmt::fmt nlohmann_json::nlohmann_json PRIVATE cxxopts::cxxopts)
set_source_files_properties(cli/program.cpp PROPERTIES COMPILE_DEFINITIONS ALPHAPO_VERSION="${PROJECT_VERSION}")
# These files parse and print. Optimising them harder doubles the build time and gains nothing.
target_compile_options(alphapo_app PRIVATE $<$<CONFIG:Release>:-O1>)
alphapo_embed(alphapo_app report_css report/report.css)

add_executable(alphapo main.cpp)
alphapo_set_flags(alphapo)
target_link_libraries(alphapo PRIVATE alphapo_app)

if(ALPHAPO_WITH_TORCH)
  add_executable(alphapo-train train_main.cpp)
  alphapo_set_flags(alphapo-train)
  target_link_libraries(alphapo-train PRIVATE alphapo_app alphapo::train_torch)
endif()
