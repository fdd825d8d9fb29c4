#!/bin/sh
# A moment of the preview.
set -e
"$VOLE" shot adventure --input carts/adventure/preview.replay --frame 250 --scale 2 -o docs/pictures/adventure.png
