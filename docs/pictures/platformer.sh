#!/bin/sh
# A moment of the winning replay, in the second level.
set -e
"$VOLE" shot platformer --input carts/platformer/testdata/win.replay --frame 2440 --scale 2 -o docs/pictures/platformer.png
