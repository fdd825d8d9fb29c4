package load

import (
	"fmt"

	"vole/tools/asset"
	"vole/tools/asset/sound"
)

// Recording decodes an asset of that kind. Its errors start with the path.
func (a *Asset) Recording() (*asset.Recording, error) {
	recording, err := sound.Decode(a.Data, extension(a.Relative))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", a.Path, err)
	}
	return recording, nil
}
