find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
Python_add_library(alphapo_python MODULE WITH_SOABI ${sources})
alphapo_app_flags(alphapo_python)
alphapo_include_root(alphapo_python)
target_link_libraries(alphapo_python PRIVATE alphapo_app pybind11::headers)
target_link_options(alphapo_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>) # export nothing of ours
target_compile_definitions(alphapo_python PRIVATE ALPHAPO_VERSION="${PROJECT_VERSION}")

set(package ${CMAKE_CURRENT_BINARY_DIR}/alphapo)
set_target_properties(alphapo_python PROPERTIES
  OUTPUT_NAME _core
  LIBRARY_OUTPUT_DIRECTORY ${package}
  CXX_VISIBILITY_PRESET hidden
  INSTALL_RPATH_USE_LINK_PATH ON) # for libraries outside the system's

# The package keeps the training programs and the MPI module as an installation does, in bin/ and lib/.
foreach(helper IN ITEMS alphapo-train alphapo-learn alphapo-mpi)
  if(TARGET ${helper})
    add_dependencies(alphapo_python ${helper})
  endif()
endforeach()

if(SKBUILD) # pip adds the Python files itself; each pyproject.toml chooses its components
  install(TARGETS alphapo_python DESTINATION alphapo COMPONENT python)
  if(TARGET alphapo-train)
    install(TARGETS alphapo-train alphapo-learn DESTINATION alphapo/bin COMPONENT python-programs)
    install(TARGETS alphapo-train alphapo-learn DESTINATION alphapo_train/bin COMPONENT training-wheel)
  endif()
  if(TARGET alphapo-mpi)
    install(TARGETS alphapo-mpi DESTINATION alphapo/${CMAKE_INSTALL_LIBDIR}/alphapo COMPONENT python-programs)
  endif()
  return()
endif()

file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/alphapo alphapo/*.py alphapo/*.pyi alphapo/py.typed)
foreach(module IN LISTS modules)
  set(original ${CMAKE_CURRENT_SOURCE_DIR}/alphapo/${module})
  add_custom_command(OUTPUT ${package}/${module} DEPENDS ${original} COMMAND ${CMAKE_COMMAND} -E copy ${original} ${package}/)
  list(APPEND copies ${package}/${module})
endforeach()
add_custom_target(alphapo_python_modules ALL DEPENDS ${copies})
file(MAKE_DIRECTORY ${package})
file(CREATE_LINK ../../bin ${package}/bin SYMBOLIC)
