package atlas

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"vole/cart/level"
	"vole/tools/asset"
	"vole/tools/asset/aseprite"
)

type jsonFile struct {
	Frames   jsonFrames
	Textures []struct { // Phaser's atlas of several pictures
		Image  string
		Frames jsonFrames
	}
	Animations map[string][]string // PixiJS's
	Meta       struct {
		Image     string
		FrameTags []jsonTag
		Slices    []jsonSlice
	}
}

type jsonFrame struct {
	Filename                            string
	Frame, SpriteSourceSize, SourceSize box
	Rotated                             bool
	Duration                            float64
}

type jsonFrames []jsonFrame

// UnmarshalJSON takes an array or an object by name, whose order is kept since tags count by it.
func (f *jsonFrames) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, err := decoder.Token()
	for err == nil && decoder.More() {
		var frame jsonFrame
		if opening == json.Delim('{') {
			key, _ := decoder.Token() // the text is known to be well formed
			frame.Filename, _ = key.(string)
		}
		// The offset in such an error isn't from the file's start, so it would give a wrong line.
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](decoder.Decode(&frame)); ok {
			return fmt.Errorf("entry %d: %q can't be a JSON %s", len(*f), mismatch.Field, mismatch.Value)
		}
		*f = append(*f, frame)
		if len(*f) > asset.MaxFrames {
			return errTooMany
		}
	}
	return err
}

type jsonTag struct {
	Name, Direction string
	From, To        int32
	Repeat          json.RawMessage // a number, in quotes
}

type jsonSlice struct {
	Name, Data string
	Keys       []struct {
		Frame                 int32
		Bounds, Center, Pivot box
	}
}

var framePattern = regexp.MustCompile(`"frame"\s*:\s*\{\s*"[xywh]"\s*:`)

// isJSON goes by the text, so that a damaged atlas is reported rather than taken for data.
func isJSON(text []byte) bool {
	if !bytes.Contains(text, []byte(`"frames"`)) || !framePattern.Match(text) {
		return false
	}
	var keys struct{ Frames, Textures json.RawMessage }
	return !json.Valid(text) || json.Unmarshal(text, &keys) == nil && (keys.Frames != nil || keys.Textures != nil)
}

func parseJSON(text []byte) (l list, err error) {
	var file jsonFile
	if err := asset.DecodeJSON(text, &file); err != nil {
		return l, err
	}
	l.addFrames(file.Meta.Image, file.Frames)
	for _, texture := range file.Textures {
		l.addFrames(texture.Image, texture.Frames)
	}
	for _, slice := range file.Meta.Slices {
		for _, key := range slice.Keys {
			bounds, center, pivot := key.Bounds.rectangle(), key.Center.rectangle(), key.Pivot.rectangle().Min
			l.slices = append(l.slices, level.Slice{
				Name: slice.Name, Data: slice.Data, Frame: int(key.Frame), X: bounds.Min.X, Y: bounds.Min.Y, Width: bounds.Dx(), Height: bounds.Dy(),
				CenterX: center.Min.X, CenterY: center.Min.Y, CenterWidth: center.Dx(), CenterHeight: center.Dy(), PivotX: pivot.X, PivotY: pivot.Y,
			})
		}
	}
	if err := l.addTags(file.Meta.FrameTags); err != nil {
		return l, err
	}
	err = l.addAnimations(file.Animations)
	return l, err
}

func (l *list) addFrames(page string, frames jsonFrames) {
	for _, frame := range frames {
		e := entry{
			name: frame.Filename, page: page, stored: frame.Frame.rectangle(),
			size: frame.SourceSize.rectangle().Size(), offset: frame.SpriteSourceSize.rectangle().Min,
			duration: asset.Duration(max(asset.Round(frame.Duration), 0)) * asset.Millisecond,
		}
		// Aseprite's inner padding is part of the frame, around what was kept.
		padding := e.stored.Size().Sub(frame.SpriteSourceSize.rectangle().Size())
		if frame.SpriteSourceSize.W > 0 && padding.X > 0 && padding.X == padding.Y && padding.X%2 == 0 {
			e.offset = e.offset.Sub(padding.Div(2))
		}
		if frame.Rotated { // its size is given upright
			e.stored.Max, e.upright = e.stored.Min.Add(image.Pt(e.stored.Dy(), e.stored.Dx())), fromClockwise
		}
		l.entries = append(l.entries, e)
	}
}

func (l *list) addTags(tags []jsonTag) error {
	const maxSteps = 16 * asset.MaxFrames
	steps := 0
	for _, tag := range tags {
		from, to := int(tag.From), int(tag.To)
		if from < 0 || from > to || to >= len(l.entries) {
			return fmt.Errorf("tag %.80q has frames %d to %d, and there are 0 to %d; export it with all its frames, the empty ones too", tag.Name, from, to, len(l.entries)-1)
		}
		repeats, _ := strconv.ParseUint(string(bytes.Trim(tag.Repeat, `"`)), 10, 16) // without one it loops
		steps += (to - from + 1) * max(int(repeats), 2)
		if steps > maxSteps {
			return fmt.Errorf("its tags come to more than %d frames, which is all that Vole reads", maxSteps)
		}
		direction := max(0, slices.Index([]string{"forward", "reverse", "pingpong", "pingpong_reverse"}, tag.Direction))
		l.clips = append(l.clips, asset.Clip{Name: tag.Name, Frames: aseprite.PlayOrder(from, to, direction, int(repeats)), Once: repeats > 0})
	}
	return nil
}

func (l *list) addAnimations(animations map[string][]string) error {
	numbers := map[string]int{}
	for i, e := range l.entries {
		numbers[e.name] = i
	}
	for _, name := range slices.Sorted(maps.Keys(animations)) {
		clip := asset.Clip{Name: name}
		for _, frame := range animations[name] {
			number, known := numbers[frame]
			if !known {
				return fmt.Errorf("animation %.80q shows %.80q, which is no entry of this file", name, frame)
			}
			clip.Frames = append(clip.Frames, number)
		}
		if clip.Frames != nil {
			l.clips = append(l.clips, clip)
		}
	}
	return nil
}
