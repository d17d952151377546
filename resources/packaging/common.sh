# What the packaging scripts and the checks share. Sourcing it moves to the top
# of the checkout. It keeps to bash 3.2, which is what a Mac has.
# shellcheck shell=bash disable=SC2034 # the variables are for those scripts

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
root=$PWD
packaging=$root/resources/packaging
icons=$root/resources/icons
dist=$root/.dist
cache=${XDG_CACHE_HOME:-$HOME/.cache}/madang

app_detail() { sed -n "s/^ *$1 = \"\(.*\)\"/\1/p" "$root/FyneApp.toml"; }
version=$(app_detail Version)
app_id=$(app_detail ID)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# require PROGRAM WHAT_TO_INSTALL
require() { have "$1" || fail "$1 is missing. Install $2."; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    have sudo || fail "Run this as root, then try again: $*"
    sudo "$@"
  fi
}

# apt_install PACKAGE... installs those that are missing.
apt_install() {
  have apt-get || fail "This needs Debian's packages: $*"
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  # One unreachable source must not stop an install from the others.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# build_tags prints the Go build tags that the switches SOUND and ACCESSIBILITY ask for.
build_tags() {
  local tags=
  case ${SOUND:-on} in
    on) ;;
    off) tags=nosound ;;
    *) fail "SOUND is on or off, not $SOUND" ;;
  esac
  case ${ACCESSIBILITY:-off} in
    on) tags=${tags:+$tags,}accessibility ;;
    off) ;;
    *) fail "ACCESSIBILITY is on or off, not $ACCESSIBILITY" ;;
  esac
  echo "$tags"
}

# newest FOLDER prints the last of the version folders in it.
newest() { find "$1/" -mindepth 1 -maxdepth 1 2>/dev/null | sort -V | tail -n 1 || true; }

# enter_copy moves to a copy of the sources, because Fyne's packager rewrites
# FyneApp.toml and leaves files behind.
enter_copy() {
  mkdir "$scratch/madang"
  cp -R main.go go.mod go.sum FyneApp.toml gamecore resources widgets "$scratch/madang"
  cd "$scratch/madang" || exit
}

# deliver PATH moves a finished package into .dist.
deliver() {
  local name=${1##*/}
  mkdir -p "$dist"
  rm -rf "${dist:?}/$name"
  mv "$1" "$dist/$name"
  echo "Made .dist/$name"
}
