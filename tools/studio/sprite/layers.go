package sprite

import (
	"errors"
	"slices"

	"vole/tools/internal/project"
	"vole/tools/studio/picture"
)

// RenameLayer names the chosen layer, also where cart.toml omits it.
func (s *Sprite) RenameLayer(name string) error {
	p := s.Picture
	old := p.Layers()[p.Chosen()].Name
	if name == "" {
		return errors.New("give it a name")
	}
	return s.edit(func() error {
		p.SetLayer(p.Chosen(), func(l *picture.Layer) { l.Name = name })
		return s.omitInstead(old, name)
	})
}

// DeleteLayer removes the chosen layer.
func (s *Sprite) DeleteLayer() error {
	old := s.Picture.Layers()[s.Picture.Chosen()].Name
	return s.edit(func() error {
		s.Picture.DeleteLayer()
		return s.omitInstead(old)
	})
}

// MergeDown paints the chosen layer into the one behind it.
func (s *Sprite) MergeDown() error {
	p := s.Picture
	if slices.ContainsFunc(p.Layers()[max(0, p.Chosen()-1):p.Chosen()+1], func(l picture.Layer) bool { return slices.Contains(s.Settings.Omit, l.Name) }) {
		return errors.New("cart.toml omits one of the two layers, so merging them would change what the game gets")
	}
	return s.edit(p.MergeDown)
}

// omitInstead keeps cart.toml from omitting a layer that is gone, which would stop a build.
func (s *Sprite) omitInstead(old string, names ...string) error {
	if !slices.Contains(s.Settings.Omit, old) {
		return nil
	}
	return s.setImport(func(i *project.Import) {
		kept := slices.ContainsFunc(s.Picture.Layers(), func(l picture.Layer) bool { return l.Name == old })
		var omit []string
		for _, name := range i.Omit {
			if name != old || kept {
				omit = append(omit, name)
			}
		}
		if !slices.Equal(names, []string{old}) {
			omit = append(omit, names...)
		}
		i.Omit = omit
	})
}
