#!/bin/sh
# A moment of the winning replay, just after a hit.
set -e
"$VOLE" shot tanks --input carts/tanks/testdata/win.replay --frame 988 --scale 2 -o docs/pictures/tanks.png
