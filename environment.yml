# For systems other than Debian 12. The scripts make this environment by themselves; see docs/installing.md.
name: alphapo
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binutils # the compiler brings ar and ld under long names only, which CMake does not look for
  - cxx-compiler
  - c-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - cpp-httplib
  - cxxopts
  - eigen
  - fmt
  - icu
  - libarchive
  - libboost-devel
  - libhwy
  - libsqlite
  - libtorch 2.* cpu*
  - nlohmann_json
  - tomlplusplus
  # the Python package
  - python >=3.10
  - numpy
  - pip
  - pybind11 >=2.12 # the first that works with NumPy 2
  - scikit-build-core
  - gymnasium >=1.1
  # the tests
  - benchmark
  - gmock
  - gtest
  - pytest
  - rapidcheck
  - sqlite
  - unzip
  - xz
  - zip
