package tiled

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"strconv"

	"vole/tools/asset"
)

// The most maps and patterns that a world may have.
const (
	maxPlaces   = 1 << 16
	maxPatterns = 64
)

// A Place is where a .world file puts a map.
type Place struct {
	Path string
	At   image.Point // of the map's own 0, 0, in pixels
}

type worldFile struct {
	Maps []struct {
		FileName string
		X, Y     float64
	}
	// A pattern places the maps beside the world by two numbers in their names.
	Patterns []struct {
		Regexp                   string
		MultiplierX, MultiplierY *int32
		OffsetX, OffsetY         int32
	}
}

// DecodeWorld reads the .world file at path, whose bytes are data. Its patterns
// are tried on neighbours, the names of the maps in its folder.
func DecodeWorld(path string, data []byte, neighbours []string) ([]Place, error) {
	var file worldFile
	if err := asset.DecodeJSON(data, &file); err != nil {
		return nil, err
	}
	if file.Maps == nil && file.Patterns == nil {
		return nil, errors.New("it has neither maps nor patterns, so it is not a world from Tiled")
	}
	if len(file.Patterns) > maxPatterns {
		return nil, fmt.Errorf("it has more than %d patterns, which is all that Vole reads", maxPatterns)
	}
	var places []Place
	for _, m := range file.Maps {
		places = append(places, Place{asset.Beside(path, m.FileName), image.Pt(asset.Round(m.X), asset.Round(m.Y))})
	}
	for _, pattern := range file.Patterns {
		const longest = 500
		expression, err := regexp.Compile(pattern.Regexp[:min(len(pattern.Regexp), longest)])
		if err != nil || expression.NumSubexp() != 2 || len(pattern.Regexp) > longest {
			return nil, fmt.Errorf("its pattern %.80q isn't a regular expression that Vole reads, with one group for x and one for y", pattern.Regexp)
		}
		for _, name := range neighbours {
			if match := expression.FindStringSubmatch(name); match != nil {
				x, _ := strconv.ParseInt(match[1], 10, 32) // as in Tiled, what is no number is 0
				y, _ := strconv.ParseInt(match[2], 10, 32)
				at := image.Pt(int(x)*int(or(1, pattern.MultiplierX))+int(pattern.OffsetX), int(y)*int(or(1, pattern.MultiplierY))+int(pattern.OffsetY))
				places = append(places, Place{asset.Beside(path, name), image.Pt(asset.Round(float64(at.X)), asset.Round(float64(at.Y)))})
			}
		}
	}
	if len(places) > maxPlaces {
		return nil, fmt.Errorf("it has more than %d maps, which is all that Vole reads; split it", maxPlaces)
	}
	return places, nil
}
