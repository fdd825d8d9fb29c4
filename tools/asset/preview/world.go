package preview

import (
	"fmt"
	"image"
	"image/draw"
)

// openWorld imports the maps of a Tiled world.
func (p *Preview) openWorld() error {
	for _, place := range p.Places {
		part := &Preview{files: p.files, folder: p.folder}
		if err := part.load(place.Path, 0); err != nil {
			return fmt.Errorf("%s: map %w", p.Path, err)
		}
		if part.World == nil {
			return fmt.Errorf("%s: %s is no map", p.Path, place.Path)
		}
		if err := part.prepare(); err != nil {
			return err
		}
		p.maps = append(p.maps, part)
	}
	return nil
}

// drawWorld draws each map in its place.
func (p *Preview) drawWorld() (image.Image, error) {
	var whole image.Rectangle
	areas := make([]image.Rectangle, len(p.maps))
	for i, part := range p.maps {
		level := part.baked.Levels[0]
		areas[i] = level.View.Add(p.Places[i].At).Add(image.Pt(level.X, level.Y))
		whole = whole.Union(areas[i])
	}
	if whole.Empty() {
		return nil, fmt.Errorf("%s: it has no maps to draw", p.Path)
	}
	bounds, err := p.canvas(whole)
	if err != nil {
		return nil, err
	}
	out := image.NewRGBA(bounds)
	for i, part := range p.maps {
		picture, err := part.Draw(0)
		if err != nil {
			return nil, err
		}
		draw.Draw(out, areas[i].Sub(whole.Min), picture, image.Point{}, draw.Over)
	}
	return out, nil
}
