# What `cmake --install` and CPack put in place. Headers under detail/ and internal/ stay behind, and so does train/torch.

include(CMakePackageConfigHelpers)

foreach(folder IN ITEMS base poker data model solver bot eval train)
  set_target_properties(alphapo_${folder} PROPERTIES EXPORT_NAME ${folder})
  install(TARGETS alphapo_${folder} EXPORT alphapo INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
  install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/alphapo/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/alphapo)
install(EXPORT alphapo NAMESPACE alphapo:: FILE alphapo-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(alphapo-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/alphapo-config.cmake ${PROJECT_BINARY_DIR}/alphapo-config-version.cmake DESTINATION ${package_folder})

foreach(program IN ITEMS alphapo alphapo-train alphapo-learn)
  if(TARGET ${program})
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for libraries outside the system's
    install(TARGETS ${program})
  endif()
endforeach()
if(TARGET alphapo-mpi)
  install(TARGETS alphapo-mpi DESTINATION ${CMAKE_INSTALL_LIBDIR}/alphapo)
endif()
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The AlphaPo authors")
set(CPACK_PACKAGE_DESCRIPTION "Exact odds, a hand classifier, hold'em bots, self-play and a table to play at,\nas programs and as C++ libraries.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(ALPHAPO_WITH_TORCH)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libopenblas0-pthread) # LibTorch would settle for the far slower reference BLAS
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfmt-dev, libhwy-dev, libicu-dev, libsqlite3-dev, libtomlplusplus-dev") # for find_package
include(CPack)
