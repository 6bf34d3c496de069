# shellcheck shell=bash
# Shared by the entry scripts: where the project is, and where its compiler and libraries come from.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

die() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# shellcheck source=scripts/lib/debian.sh
source "$root/scripts/lib/debian.sh"
# shellcheck source=scripts/lib/conda.sh
source "$root/scripts/lib/conda.sh"

core_count() { getconf _NPROCESSORS_ONLN; }

# The Python that sees the packages which we install: Debian's own, unless a conda environment supplies them.
project_python() {
  if [[ -z ${CONDA_PREFIX:-} || ! -d $CONDA_PREFIX/include/pybind11 ]] && is_debian_12; then
    echo /usr/bin/python3
  else
    command -v python3
  fi
}

# Provides what the named groups of scripts/lib/packages.txt list: from Debian 12 itself, or else from conda-forge.
# A checkout that has a conda environment goes on using it.
ensure_dependencies() {
  [[ -z ${ALPHAPO_NO_INSTALL:-} ]] || return 0
  if [[ -z ${ALPHAPO_CONDA:-} && ! -d $conda_environment ]] && is_debian_12; then
    ensure_packages "$@"
  else
    ensure_conda_environment
  fi
}
