# For systems other than Debian:  conda env create -f environment.yml && conda activate alphapo
# Then:  ALPHAPO_NO_INSTALL=1 scripts/demo
name: alphapo
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - c-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - cpp-httplib
  - cxxopts
  - eigen
  - fmt
  - libboost-devel
  - libhwy
  - libsqlite
  - libtorch 2.* cpu*
  - nlohmann_json
  - tomlplusplus
