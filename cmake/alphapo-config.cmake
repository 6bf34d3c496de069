include(CMakeFindDependencyMacro)

# The libraries are static, so these must be linked too. None of their headers is needed.
find_dependency(Threads)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(ICU COMPONENTS uc)
find_dependency(LibArchive)
find_dependency(SQLite3)
find_dependency(tomlplusplus)

include(${CMAKE_CURRENT_LIST_DIR}/alphapo-targets.cmake)
