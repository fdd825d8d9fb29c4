#!/bin/sh
# The studio's map editor, on a copy of the platformer. The script's commands are those of tools/studio/studiotest.
set -e
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$VOLE" new "$scratch/platformer" --from platformer >/dev/null
go run ./tools/studio/studiotest/pictures "$scratch/platformer" <<'SCRIPT'
click backdrop/
click effects/
open levels/2.tmx
key T
cells 121 22
drag Map 2 9 5 9
hold Shift+
drag Map 8 5 11 7
hold
drag Map 11 6 14 6
cells 100 100
shot docs/pictures/studio-map.png
SCRIPT
"$VOLE" new "$scratch/hill" >/dev/null
go run ./tools/studio/studiotest/pictures "$scratch/hill" <<'SCRIPT'
key Ctrl+N
click Map
type hill
click "New ground tiles"
key Enter K 2
cells 8 8
click Tiles 5 1
shot docs/pictures/studio-shapes.png
SCRIPT
