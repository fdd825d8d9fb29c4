#!/bin/sh
# The tour's page about Floor.
set -e
"$VOLE" shot demo --input carts/demo/preview.replay --frame 538 --scale 2 -o docs/pictures/demo.png
