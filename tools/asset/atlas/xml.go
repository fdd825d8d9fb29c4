package atlas

import (
	"cmp"

	"vole/tools/asset"
)

type xmlFile struct {
	Image string `xml:"imagePath,attr"`
	// Starling's, which Kenney's packs use too.
	Textures []struct {
		Name        string  `xml:"name,attr"`
		X           float64 `xml:"x,attr"`
		Y           float64 `xml:"y,attr"`
		Width       float64 `xml:"width,attr"`
		Height      float64 `xml:"height,attr"`
		FrameX      float64 `xml:"frameX,attr"`
		FrameY      float64 `xml:"frameY,attr"`
		FrameWidth  float64 `xml:"frameWidth,attr"`
		FrameHeight float64 `xml:"frameHeight,attr"`
		Rotated     bool    `xml:"rotated,attr"`
		W           float64 `xml:"w,attr"` // some packers shorten the names
		H           float64 `xml:"h,attr"`
	} `xml:"SubTexture"`
	// TexturePacker's own, under the same root.
	Sprites []struct {
		Name    string  `xml:"n,attr"`
		X       float64 `xml:"x,attr"`
		Y       float64 `xml:"y,attr"`
		W       float64 `xml:"w,attr"`
		H       float64 `xml:"h,attr"`
		OffsetX float64 `xml:"oX,attr"`
		OffsetY float64 `xml:"oY,attr"`
		Width   float64 `xml:"oW,attr"`
		Height  float64 `xml:"oH,attr"`
		Rotated string  `xml:"r,attr"`
	} `xml:"sprite"`
}

// parseXML reads formats that give a rotated entry's size as it is stored.
func parseXML(text []byte) (l list, err error) {
	var file xmlFile
	if err := asset.DecodeXML(text, "TextureAtlas", &file); err != nil {
		return l, err
	}
	l.namesakeFirst = true
	add := func(name string, stored, whole box, rotated bool) {
		e := entry{name: name, page: file.Image, stored: stored.rectangle(), size: whole.rectangle().Size(), offset: whole.rectangle().Min}
		if rotated {
			e.upright = fromClockwise
		}
		l.entries = append(l.entries, e)
	}
	for _, t := range file.Textures {
		add(t.Name, box{t.X, t.Y, cmp.Or(t.Width, t.W), cmp.Or(t.Height, t.H)}, box{-t.FrameX, -t.FrameY, t.FrameWidth, t.FrameHeight}, t.Rotated)
	}
	for _, s := range file.Sprites {
		add(s.Name, box{s.X, s.Y, s.W, s.H}, box{s.OffsetX, s.OffsetY, s.Width, s.Height}, s.Rotated == "y")
	}
	return l, nil
}
