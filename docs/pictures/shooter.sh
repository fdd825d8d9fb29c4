#!/bin/sh
# A moment of the winning replay, against the queen.
set -e
"$VOLE" shot shooter --input carts/shooter/testdata/win.replay --frame 13600 --scale 2 -o docs/pictures/shooter.png
