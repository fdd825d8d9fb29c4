#!/bin/sh
# The studio's sound editors, on a copy of a game. The script's commands are those of tools/studio/studiotest.
set -e
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$VOLE" new "$scratch/flappy" --from flappy >/dev/null
go run ./tools/studio/studiotest/pictures "$scratch/flappy" <<'SCRIPT'
open music/jig.mml
cells 40 5
click "Song's loop" 8 2
click Song 10 0
point "Marker's bar" 25 1
shot docs/pictures/studio-music.png

click Song 14 3
point "Drum grid" 12 2
shot docs/pictures/studio-drums.png

open sounds/flap.mml
click Laser
cells 100 100
drag Wave 0 50 12 5 30 30 45 10 60 90 80 70 99 55
drag Envelope 20 80 15 65
drag Envelope 80 95 76 95
point Envelope 15 65
shot docs/pictures/studio-effect.png
SCRIPT
