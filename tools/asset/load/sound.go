package load

import (
	"fmt"

	"vole/tools/asset"
	"vole/tools/asset/dialect"
	"vole/tools/asset/midi"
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

// loadSong arranges a song from another program. One in Vole's own MML waits for the packer, since it can name recordings.
func (a *Asset) loadSong() (err error) {
	if extension(a.Relative) != ".mml" {
		a.Song, err = midi.Decode(a.Data)
	} else if foreign := dialect.Of(a.Data); foreign != dialect.Vole {
		a.Song, err = dialect.Decode(a.Data, foreign)
	}
	if a.Song != nil {
		a.Notes = a.Song.Notes
	}
	return err
}
