#!/bin/sh
# The studio's sprite editor, on a copy of the platformer. The script's commands are those of tools/studio/studiotest.
set -e
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$VOLE" new "$scratch/platformer" --from platformer >/dev/null
go run ./tools/studio/studiotest/pictures "$scratch/platformer" <<'SCRIPT'
click backdrop/
click effects/
open vole.png
key Shift+N
type effects
key Enter
double "Layer Layer 1"
type vole
key Enter
click "Frame 2"
key K A
wait
wait
wait
point "Animation run"
shot docs/pictures/studio-sprite.png
SCRIPT
