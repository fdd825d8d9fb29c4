#!/bin/sh
# The recipes' test plays each one's log in recipes/, and saves the last screen beside it.
set -e
VOLE_PICTURES="$PWD/docs/pictures/recipes" go test ./tools/internal/proof -run TestTheRecipesWork -count 1
