#!/bin/sh
# The game that the tutorial's test ends up with.
set -e
PICTURES="$PWD/docs/pictures" \
VOLE_AFTER_TUTORIAL='vole record . --input "$PICTURES/tutorial.replay" --from 90 --fps 25 --scale 2 -o "$PICTURES/tutorial.gif"' \
	go test ./tools/internal/proof -run TestTheTutorialWorks -count 1
