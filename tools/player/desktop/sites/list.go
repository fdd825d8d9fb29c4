package sites

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"vole/tools/internal/plain"
	"vole/tools/player"
)

const (
	listName    = "shelf.json"
	listVersion = 1
)

// list is shelf.json.
type list struct {
	Version    int      `json:"version"`
	Sites      []string `json:"sites"`
	Favourites []string `json:"favourites"`
}

func (l list) favouriteSet() map[string]bool {
	set := map[string]bool{}
	for _, path := range l.Favourites {
		set[path] = true
	}
	return set
}

func readList(storage player.Storage) (list, error) {
	data, err := storage.Read(listName)
	if errors.Is(err, fs.ErrNotExist) {
		return list{Sites: []string{}, Favourites: []string{}}, nil
	}
	if err != nil {
		return list{}, err
	}
	var l list
	err = json.Unmarshal(plain.Decode(data), &l)
	if l.Version > listVersion {
		return list{}, fmt.Errorf("%s: it has version %d and this Vole reads up to %d; update Vole", storage.Where(listName), l.Version, listVersion)
	}
	for i := 0; err == nil && i < len(l.Sites); i++ {
		l.Sites[i], err = tidySite(l.Sites[i])
	}
	if err != nil {
		return list{}, fmt.Errorf("%s: it is damaged (%w); mend it or delete it", storage.Where(listName), err)
	}
	return l, nil
}

func tidySite(typed string) (string, error) {
	folder, err := parseSite(typed)
	if err != nil {
		return "", err
	}
	return folder.String(), nil
}

// change edits the list as it is on the disk now, since another window may have
// changed it. A list that can't be read is left as it is.
func (c *Collection) change(changedSite string, edit func(*list) error) error {
	c.readIndexes()
	c.changing.Lock()
	defer c.changing.Unlock()
	l, err := readList(c.storage)
	if err != nil {
		return err
	}
	if err := edit(&l); err != nil {
		return err
	}
	l.Version = listVersion
	data, err := json.MarshalIndent(l, "", "  ")
	if err != nil {
		return err
	}
	if err := c.storage.Write(listName, append(data, '\n')); err != nil {
		return err
	}
	c.adopt(l, changedSite)
	return nil
}

func without(texts []string, unwanted string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == unwanted })
}
