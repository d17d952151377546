# What the checks share.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/../../resources/packaging/common.sh"
checks=$root/.ci/check

# expect WHAT PATTERN TEXT fails unless a line of the text matches.
expect() {
  grep -qE -- "$2" <<<"$3" || fail "Expected $1 (/$2/) in:" "$3"
  echo "ok: $1"
}

# refuse WHAT PATTERN TEXT fails if a line of the text matches.
refuse() {
  ! grep -E -- "$2" <<<"$3" || fail "Expected $1."
  echo "ok: $1"
}

# play DATA_FOLDER COMMAND... plays the app in a window of its own.
play() {
  apt_install xvfb xauth xdotool imagemagick jq libgl1-mesa-dri
  xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24 -noreset' "$checks/play" "$@"
}

# check_prefix PREFIX checks the desktop files of an installed app.
check_prefix() {
  apt_install desktop-file-utils appstream imagemagick
  local launcher=$1/share/applications/$app_id.desktop metainfo=$1/share/metainfo/$app_id.metainfo.xml
  expect "the version" "^madang $version$" "$("$1/bin/madang" --version)"
  desktop-file-validate "$launcher"
  expect "an English name" '^Name=Madang$' "$(<"$launcher")"
  expect "a Korean name" '^Name\[ko\]=마당$' "$(<"$launcher")"
  expect "an icon" 'PNG 256x256' "$(identify "$1/share/icons/hicolor/256x256/apps/$app_id.png")"
  appstreamcli validate --no-net "$metainfo"
  expect "the version in AppStream" "release version=\"$version\"" "$(<"$metainfo")"
}

# prepare_browser sets CHROMIUM, and puts its tests and their driver in $scratch/browser.
prepare_browser() {
  require npm "Node.js 20 or later"
  have "${CHROMIUM:=chromium}" || apt_install chromium
  CHROMIUM=$(command -v "$CHROMIUM")
  export CHROMIUM
  cp -R "$checks/browser" "$scratch"
  (cd "$scratch/browser" && npm ci --silent)
}

# prepare_other_browsers installs WebKit and Firefox, for the guests' phones.
prepare_other_browsers() {
  apt_install webkit2gtk-driver firefox-esr xvfb xauth
}
