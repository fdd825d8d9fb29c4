#!/bin/sh
# The studio's sound editors, on a copy of the platformer. The script's commands are those of tools/studio/studiotest.
set -e
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$VOLE" new "$scratch/platformer" --from platformer >/dev/null
go run ./tools/studio/studiotest/pictures "$scratch/platformer" <<'SCRIPT'
click backdrop/
click effects/
open music/meadow.mml
click "Loop point" 23 50
point "Piano roll" 40 30
shot docs/pictures/studio-music.png

open sounds/jump.mml
click Laser
point Slide
shot docs/pictures/studio-effect.png
SCRIPT
