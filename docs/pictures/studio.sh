#!/bin/sh
# The studio's screens, on a copy of the platformer. The script's commands are those of tools/studio/studiotest.
set -e
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$VOLE" new "$scratch/platformer" --from platformer >/dev/null
go run ./tools/studio/studiotest/pictures "$scratch/platformer" <<'SCRIPT'
click backdrop/
click effects/
open vole.png
click "Frame 2"
key K
click "Raise animation"
point "Onion skin"
shot docs/pictures/studio-sprite.png

open levels/2.tmx
key T
cells 121 22
drag Map 2 9 5 9
hold Shift+
drag Map 8 5 11 7
hold
drag Map 11 6 14 6
cells 100 100
shot docs/pictures/studio-map.png

open music/meadow.mml
click "Loop point" 23 50
point "Piano roll" 40 30
shot docs/pictures/studio-music.png

open sounds/jump.mml
click Laser
point Slide
shot docs/pictures/studio-effect.png
SCRIPT
