#!/bin/sh
# A moment of the winning replay, at dusk.
set -e
"$VOLE" shot flappy --input carts/flappy/testdata/win.replay --frame 1060 --scale 2 -o docs/pictures/flappy.png
