# shellcheck shell=bash
# Shared by the entry scripts: where the project is, and how its packages get installed.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

conda_route="conda-forge has what the programs need: see environment.yml and docs/installing.md."

die() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# The Debian packages of the named groups in scripts/lib/packages.txt, one a line.
packages_of() {
  local group
  for group in "$@"; do
    awk -v group="$group" '$1 == group { print $2 }' "$root/scripts/lib/packages.txt"
  done
}

is_debian_like() {
  grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' "${ALPHAPO_OS_RELEASE:-/etc/os-release}" && command -v apt-get >/dev/null
}

# The Python that sees the packages which we install: Debian's own, unless a conda environment supplies them.
project_python() {
  if [[ -z ${CONDA_PREFIX:-} || ! -d $CONDA_PREFIX/include/pybind11 ]] && is_debian_like; then
    echo /usr/bin/python3
  else
    command -v python3
  fi
}

# Installs whatever is missing from the named groups. On a system without apt, lists them and goes on.
ensure_packages() {
  [[ -z ${ALPHAPO_NO_INSTALL:-} ]] || return 0
  local package missing=() as_root=()
  if ! is_debian_like; then
    echo "This is not Debian, so nothing is installed for you. You need your system's equivalents of:" >&2
    packages_of "$@" | sed 's/^/  /' >&2
    echo "$conda_route" >&2
    return 0
  fi
  for package in $(packages_of "$@"); do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "sudo is missing; as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 || echo "Could not update the package lists; trying the ones at hand." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    die "this system cannot install all of those packages, which are Debian 12's. $conda_route"
}
