#!/bin/sh
# Some seconds of the platformer's winning replay.
set -e
"$VOLE" record platformer --input carts/platformer/testdata/win.replay --from 100 --frames 420 --fps 25 --scale 2 -o docs/pictures/readme.gif
