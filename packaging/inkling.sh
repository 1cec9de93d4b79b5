#!/usr/bin/env bash
# Installs whatever is missing, and then plays Inkling or tests it.
#
#   packaging/inkling.sh [ARGUMENTS]         runs `inkling`, which opens the game
#   packaging/inkling.sh test [ARGUMENTS]    runs the linters, and then pytest
#
# Python packages go into .venv in this checkout. System libraries come from apt, through sudo.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

to_play=(
  python3 python3-venv fonts-dejavu-core
  libegl1 libgl1 libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 libwayland-client0 libwayland-cursor0
  libxcb-{cursor0,icccm4,image0,keysyms1,randr0,render-util0,shape0,xkb1}
  speech-dispatcher speech-dispatcher-espeak-ng speech-dispatcher-audio-plugins libspeechd2 espeak-ng
  libpulse0 libportaudio2
)
to_test=(xvfb xauth xdotool pulseaudio pulseaudio-utils libasound2-plugins)

install_system_packages() {
  if ! command -v apt-get >/dev/null; then
    [ "$(uname)" != Linux ] || [ -d "$venv" ] ||
      echo "There is no apt here. If something is missing, install the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^|\ )installed ]] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing system packages: ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Once for each state of the files that list the dependencies.
install_python_packages() {
  local stamp
  stamp=$venv/installed-$1-$(cat "$root/pyproject.toml" "$root/packaging/constraints.txt" | cksum | cut -d' ' -f1)
  [ ! -e "$stamp" ] || return 0
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Inkling needs Python 3.11 or later.")'
  echo "Installing Python packages into $venv" >&2
  [ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
  "$venv/bin/pip" install --constraint "$root/packaging/constraints.txt" --editable "$root$2" >&2
  touch "$stamp"
}

if [ "${1:-}" != test ]; then
  install_system_packages "${to_play[@]}"
  install_python_packages play ""
  exec "$venv/bin/inkling" "$@"
fi

shift
install_system_packages "${to_play[@]}" "${to_test[@]}"
install_python_packages test "[test]"
cd "$root"
export PATH=$venv/bin:$PATH
ruff check
ruff format --check
mypy
lint-imports
QT_QPA_PLATFORM=xcb exec xvfb-run --auto-servernum --server-args="-screen 0 2560x1440x24" pytest "$@"
