# shellcheck shell=bash disable=SC2154 # common.sh sets $root
# Dependencies from Debian 12's own packages.

is_debian_12() {
  local release=${ALPHAPO_OS_RELEASE:-/etc/os-release}
  grep -qsx 'ID=debian' "$release" && grep -qsx 'VERSION_ID="12"' "$release"
}

# The Debian packages of the named groups in scripts/lib/packages.txt, one a line.
packages_of() {
  local wanted group package
  for wanted in "$@"; do
    while read -r group package; do
      [[ $group != "$wanted" ]] || echo "$package"
    done <"$root/scripts/lib/packages.txt"
  done
}

# Installs whatever is missing from the named groups. On any other system, it names them and goes on.
ensure_packages() {
  [[ -z ${ALPHAPO_NO_INSTALL:-} ]] || return 0
  local package missing=() as_root=()
  if ! is_debian_12; then
    echo "This is not Debian 12, so it is up to you to have the equivalents of: $(packages_of "$@" | paste -s -d ' ')" >&2
    return 0
  fi
  for package in $(packages_of "$@"); do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  local without_root="Without root, set ALPHAPO_CONDA=1 to take them from conda-forge."
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "sudo is missing; as root, run: apt-get install ${missing[*]}"$'\n'"$without_root"
    as_root=(sudo)
  fi
  echo "Installing: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || echo "Could not update the package lists; trying the ones at hand." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    die "those packages could not be installed. $without_root"
}
