#!/usr/bin/env bash
# Installs the browsers that the tests use, if they are missing.
#   tools/browsers.sh             Chromium, Firefox and WebKit
#   tools/browsers.sh chromium    only Chromium
set -euo pipefail
cd "$(dirname "$0")/.."

has_command() { command -v "$1" >/dev/null; }
exit_with_error() { echo "browsers: $1" >&2; exit 1; }

# install_from_apt DEPENDENCY... accepts alternatives, "a | b", since package names differ between distributions.
install_from_apt() {
  local sudo_prefix=()
  [ "$(id -u)" = 0 ] || sudo_prefix=(sudo)
  has_command apt-get && "${sudo_prefix[@]}" apt-get update -qq &&
    "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get satisfy -qq -y --no-install-recommends "$@" >/dev/null
}

# Debian's headless shell speeds up the tests. Ubuntu has none.
[ -n "${CHROMIUM:-}" ] || has_command chromium || has_command chromium-browser || has_command google-chrome ||
  install_from_apt chromium chromium-headless-shell fonts-noto-core ||
  install_from_apt chromium-browser fonts-noto-core ||
  exit_with_error "install Chromium, or set CHROMIUM to its path"
[ "${1:-}" != chromium ] || exit 0

[ -n "${FIREFOX:-}" ] || has_command firefox || has_command firefox-esr ||
  install_from_apt "firefox-esr | firefox" ||
  exit_with_error "install Firefox, or set FIREFOX to its path"

# WebKitGTK's driver is available only on Linux, and its browser needs an X display.
[ "$(uname)" != Linux ] ||
  { { [ -n "${WEBKIT_DRIVER:-}" ] || has_command WebKitWebDriver; } && has_command xvfb-run && has_command xauth; } ||
  install_from_apt "webkitgtk-webdriver | webkit2gtk-driver" xvfb xauth ||
  exit_with_error "install xvfb-run and WebKitWebDriver, or set WEBKIT_DRIVER to its path"
