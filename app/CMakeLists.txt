find_package(cxxopts 3 REQUIRED)
find_package(httplib QUIET CONFIG)
if(httplib_FOUND)
  set(httplib httplib::httplib)
else() # Debian describes it to pkg-config only
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  set(httplib PkgConfig::httplib)
endif()

# A part of the programs.
function(alphapo_app_flags target)
  alphapo_set_flags(${target})
  alphapo_compile_by_folder(${target})
  alphapo_optimise_lightly(${target})
endfunction()

# What every program needs. It is apart from the rest because scripts/demo compiles only this and alphapo-train.
file(GLOB core_sources CONFIGURE_DEPENDS cli/*.cpp)
foreach(name IN ITEMS commands/evaluate commands/sweep commands/train report/charts report/classifier_report
    report/cross_table report/csv report/document report/format report/output report/paper_report report/prediction_csv
    report/sweep_report)
  list(APPEND core_sources ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp)
endforeach()
add_library(alphapo_app_core STATIC ${core_sources})
alphapo_app_flags(alphapo_app_core)
set_source_files_properties(${core_sources} PROPERTIES UNITY_GROUP core) # one unit, so that JSON is compiled once
alphapo_include_root(alphapo_app_core)
alphapo_include_from(alphapo_app_core alphapo::eval) # each program links as much of it as it needs
target_link_libraries(alphapo_app_core PUBLIC fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE cxxopts::cxxopts ${CMAKE_DL_LIBS})
target_compile_definitions(alphapo_app_core PRIVATE ALPHAPO_VERSION="${PROJECT_VERSION}")
alphapo_embed(alphapo_app_core report_css report/report.css)

# The rest of alphapo but its `main`, so that tests can link it.
file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp questions/*.cpp report/*.cpp server/*.cpp sitting/*.cpp)
list(REMOVE_ITEM sources ${core_sources})
add_library(alphapo_app STATIC ${sources})
alphapo_app_flags(alphapo_app)
target_link_libraries(alphapo_app PUBLIC alphapo_app_core alphapo::train PRIVATE Boost::headers ${httplib})

file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/web web/*.html web/*.css web/*.js)
foreach(page IN LISTS pages)
  string(MAKE_C_IDENTIFIER web_${page} name)
  alphapo_embed(alphapo_app ${name} web/${page})
  string(APPEND declarations "std::string_view ${name}();")
  string(APPEND entries "{\"${page}\", embedded::${name}()},")
endforeach()
file(CONFIGURE OUTPUT web_assets.cpp @ONLY CONTENT [[
#include "alphapo/app/server/assets.h"
namespace alphapo::embedded { @declarations@ }
std::map<std::string_view, std::string_view> alphapo::app::web_assets() { return {@entries@}; }
]])
target_sources(alphapo_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/web_assets.cpp)

add_executable(alphapo main.cpp)
alphapo_set_flags(alphapo)
target_link_libraries(alphapo PRIVATE alphapo_app)

if(ALPHAPO_WITH_TORCH)
  file(GLOB training_sources CONFIGURE_DEPENDS training/*.cpp)
  add_executable(alphapo-train ${training_sources})
  alphapo_app_flags(alphapo-train)
  # Of data, solver, bot and eval it takes single jobs, so that the demo does not wait for those that it never calls.
  target_link_libraries(alphapo-train PRIVATE alphapo_app_core alphapo_train_torch_classifier
    alphapo_eval_classifier alphapo_eval_luck alphapo_eval_play
    alphapo_bot_classic alphapo_bot_core alphapo_bot_neural alphapo_bot_paper alphapo_bot_probes alphapo_bot_search
    alphapo_bot_sized
    alphapo_data_acpc alphapo_data_results alphapo_data_uci
    alphapo_solver_tree alphapo_solver_walk
    alphapo::model)

  file(GLOB learning_sources CONFIGURE_DEPENDS learning/*.cpp)
  add_executable(alphapo-learn ${learning_sources})
  alphapo_app_flags(alphapo-learn)
  target_link_libraries(alphapo-learn PRIVATE alphapo_app_core alphapo::train_torch alphapo::eval)
endif()

# The module lies at the same place relative to the program in the build tree and in an installation.
set(module_folder ${CMAKE_INSTALL_LIBDIR}/alphapo)
file(RELATIVE_PATH module_from_program /${CMAKE_INSTALL_BINDIR} /${module_folder}/libalphapo-mpi.so)
target_compile_definitions(alphapo_app_core PRIVATE ALPHAPO_MPI_MODULE="${module_from_program}")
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
