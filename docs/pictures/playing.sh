#!/bin/sh
# The shelf, the menu and the debug overlay, from a real window on an X server of its own.
set -e
[ "$1" = inside ] || exec xvfb-run -a -s '-screen 0 1280x1024x24' sh "$0" inside
root=$PWD
HOME=$(mktemp -d)
trap 'kill $vole 2>/dev/null || true; rm -rf "$HOME"' EXIT
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
export ALSA_CONFIG_PATH=/dev/null
cd "$HOME"

open() {
	"$VOLE" "$@" 2>/dev/null &
	vole=$!
	window=$(timeout 30 xdotool search --sync --onlyvisible --pid $vole)
	xdotool windowsize --sync "$window" 640 480 windowfocus --sync "$window"
}
press() { xdotool key --delay 200 "$@"; }
save() { timeout 30 import -silent -window "$window" -strip "png:$root/docs/pictures/$1.png"; }
close() { kill $vole && wait $vole; }

open
press Right Right
sleep 5
save shelf
close

open run tanks --input "$root/carts/tanks/preview.replay"
sleep 8
press F1
save overlay
press F1
xdotool mousemove --window "$window" 372 132 sleep 1
save overlay-pictures
press F1 F1 F1 Escape
sleep 1
save menu
close
