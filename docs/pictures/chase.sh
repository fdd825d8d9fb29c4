#!/bin/sh
# A moment of the winning replay.
set -e
"$VOLE" shot chase --input carts/chase/testdata/win.replay --frame 7900 --scale 2 -o docs/pictures/chase.png
