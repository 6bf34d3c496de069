# shellcheck shell=bash disable=SC2154 # common.sh sets $root
# Dependencies from conda-forge, in an environment inside the checkout. It needs no root, and changes nothing outside.

conda_folder=$root/.conda
conda_environment=$conda_folder/env

# What an environment was made from, and where, since one that has been moved no longer works.
conda_recipe() {
  echo "$conda_environment"
  cat "$root/environment.yml"
}

make_conda_environment() {
  local tool
  tool=$(type -P micromamba || type -P mamba || type -P conda) ||
    die "install micromamba, mamba or conda, and run this again: the compiler and the libraries then come from conda-forge."
  echo "Taking the compiler and the libraries from conda-forge, into $conda_folder. This happens once." >&2
  # CMake remembers the compiler and the libraries that it found before.
  rm -rf "$conda_environment" "$conda_folder/recipe" "$root/build/CMakeCache.txt" "$root/build/CMakeFiles"
  CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-$conda_folder/packages} CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
    "$tool" env create --quiet --prefix "$conda_environment" --file "$root/environment.yml" >&2 ||
    die "$tool could not make the environment of environment.yml"
  conda_recipe >"$conda_folder/recipe" # last, so that an interrupted run starts again
}

# Does what `conda activate` does, which is a function of the user's shell that a script cannot count on.
activate_conda_environment() {
  [[ ${CONDA_PREFIX:-} != "$conda_environment" ]] || return 0
  export CONDA_PREFIX=$conda_environment PATH=$conda_environment/bin:$PATH
  # Some versions of the compilers' packages have a script that sets these, and some have none.
  export CC=$conda_environment/bin/cc CXX=$conda_environment/bin/c++ CMAKE_PREFIX_PATH=$conda_environment
  local script
  set +eu # the compilers' scripts are not written for these
  for script in "$conda_environment"/etc/conda/activate.d/*.sh; do
    # shellcheck source=/dev/null
    source "$script" >/dev/null
  done
  set -eu
}

ensure_conda_environment() {
  [[ $(cat "$conda_folder/recipe" 2>/dev/null) == "$(conda_recipe)" ]] || make_conda_environment
  activate_conda_environment
}
