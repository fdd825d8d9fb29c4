#!/bin/sh
# The host's invitation, from a real window on an X server of its own.
set -e
[ "$1" = inside ] || exec xvfb-run -a -s '-screen 0 1280x1024x24' sh "$0" inside
GOCACHE=$(go env GOCACHE)
HOME=$(mktemp -d)
trap 'kill $vole 2>/dev/null || true; rm -rf "$HOME"' EXIT
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
export GOCACHE ALSA_CONFIG_PATH=/dev/null

"$VOLE" run tanks --host --listen 127.0.0.1:7373 2>"$HOME/notes" &
vole=$!
window=$(timeout 30 xdotool search --sync --onlyvisible --pid $vole)
xdotool windowsize --sync "$window" 640 480
timeout 120 sh -c 'until grep -q http "$HOME/notes"; do sleep 1; done'
sleep 4
timeout 30 import -silent -window "$window" -strip png:docs/pictures/invitation.png
