#!/bin/sh
# A busy round of the winning replay.
set -e
"$VOLE" shot chase --input carts/chase/testdata/win.replay --frame 8000 --scale 2 -o docs/pictures/chase.png
