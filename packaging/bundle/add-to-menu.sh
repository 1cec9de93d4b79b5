#!/bin/sh
# Puts Inkling in the desktop's menu. Run it again after moving this folder.
set -eu
here=$(CDPATH='' cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

# The menu starts the game through a link, so that this folder may have any name at all.
mkdir -p "$data/applications" "$data/icons/hicolor/512x512/apps" "$HOME/.local/bin"
link=$HOME/.local/bin/inkling
if [ -e "$link" ] && [ ! -L "$link" ]; then
  echo "$link is another copy of Inkling. Remove it first." >&2
  exit 1
fi
ln -sf "$here/inkling" "$link"
cp "$here/inkling.png" "$data/icons/hicolor/512x512/apps/"
{
  grep -v '^Exec=' "$here/inkling.desktop"
  printf 'Exec="%s"\nTryExec=%s\n' "$link" "$link"
} >"$data/applications/inkling.desktop"
echo "Inkling is now in the menu, and $link runs its commands."
