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

# The module lies at the same place relative to the program in the build tree and in an installation.
set(module_folder ${CMAKE_INSTALL_LIBDIR}/alphapo)
file(RELATIVE_PATH module_from_program /${CMAKE_INSTALL_BINDIR} /${module_folder}/libalphapo-mpi.so)
set_source_files_properties(cli/cluster.cpp PROPERTIES COMPILE_DEFINITIONS ALPHAPO_MPI_MODULE="${module_from_program}")
target_link_libraries(alphapo_app PRIVATE ${CMAKE_DL_LIBS})
if(ALPHAPO_WITH_MPI)
  find_package(MPI QUIET COMPONENTS C)
endif()
if(MPI_C_FOUND)
  add_library(alphapo-mpi MODULE mpi/plugin.cpp)
  alphapo_set_flags(alphapo-mpi)
  target_compile_definitions(alphapo-mpi PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
  target_link_libraries(alphapo-mpi PRIVATE MPI::MPI_C)
  set_target_properties(alphapo-mpi PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_folder})
  add_dependencies(alphapo alphapo-mpi)
endif()
