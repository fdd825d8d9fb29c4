package load

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vole/tools/asset"
	"vole/tools/asset/aseprite"
	"vole/tools/asset/atlas"
	"vole/tools/asset/gif"
	"vole/tools/asset/jpeg"
	"vole/tools/asset/palette"
	"vole/tools/asset/png"
	"vole/tools/internal/project"
)

func decodePicture(name string, data []byte, omit asset.Choice) (*asset.Picture, error) {
	switch suffix := extension(name); {
	case suffix == ".ase" || suffix == ".aseprite":
		return aseprite.Decode(data, omit)
	case jpeg.Is(data) || (suffix == ".jpg" || suffix == ".jpeg") && !bytes.HasPrefix(data, []byte("\x89PNG")):
		still, err := jpeg.Decode(data)
		return asset.Still(still), err
	case bytes.HasPrefix(data, []byte("GIF8")) || suffix == ".gif" && !bytes.HasPrefix(data, []byte("\x89PNG")):
		return gif.Decode(data)
	case KindOf(name) == Unsupported:
		return nil, fmt.Errorf("Vole doesn't read %s files; %s", suffix, wayOut(name)) //nolint:staticcheck // a name
	}
	still, err := png.Decode(data)
	return asset.Still(still), err
}

func (a *Asset) decodePicture(parts referrer, omit asset.Choice) (*asset.Picture, error) {
	if MayRefer(a.Relative) && atlas.Is(extension(a.Relative), a.Data) {
		picture, err := atlas.Decode(a.Path, a.Data, parts)
		if errors.Is(err, fs.ErrNotExist) && parts.folder != nil {
			return nil, &SkipError{"it is an atlas, and lacks its " + err.Error()}
		}
		if err != nil {
			return nil, err
		}
		return picture, parts.files.spend(picture.Pixels())
	}
	picture, err := parts.files.decodePicture(a.Relative, a.Data, omit)
	if err == nil && jpeg.Is(a.Data) { // a map takes its pictures as they are stored, as Tiled does
		picture.Frames[0].Image = picture.Frames[0].Image.Flipped(jpeg.Orientation(a.Data))
	}
	return picture, err
}

func (a *Asset) loadPicture(parts referrer, settings project.Import, omit asset.Choice) (err error) {
	a.Picture, err = a.decodePicture(parts, omit)
	if err != nil {
		return err
	}
	picture := a.Picture
	a.Notes, a.Data = picture.Notes, nil
	if a.Kind == Palette || settings.Kind == "" && settings.Frame == nil && isStrip(a.Stem, picture) {
		a.Kind = Palette
		a.Palette, _ = palette.Strip(picture.Frames[0].Image)
		if len(a.Palette) == 0 || len(a.Palette) > maxSwatches {
			return fmt.Errorf("it is not a palette: that is 1 to %d square swatches of one size", maxSwatches)
		}
		return nil
	}
	if settings.Key != "" {
		key, _ := asset.ParseColor(settings.Key) // CheckSettings has seen it
		for i := range picture.Frames {
			picture.Frames[i].Image = picture.Frames[i].Image.Without(key)
		}
	}
	if settings.Frame != nil {
		if err := a.cut(settings); err != nil {
			return err
		}
	}
	if len(settings.FrameTicks) > len(picture.Frames) {
		return fmt.Errorf("frame_ticks in %s times %d frames, and there are %d", project.ConfigFile, len(settings.FrameTicks), len(picture.Frames))
	}
	for i := range picture.Frames {
		picture.Frames[i].Duration = cmp.Or(asset.Duration(settings.TicksOf(i))*asset.Tick, picture.Frames[i].Duration)
	}
	return addClips(picture, settings.Animations)
}

const maxSwatches = 4096

// isStrip reports whether a picture is a palette, by both its name and its looks:
// it is called "palette" or is in a folder of them, or ends as those from Lospec do, in its swatches' size.
func isStrip(stem string, picture *asset.Picture) bool {
	stem = strings.ToLower(stem)
	named := strings.Contains(stem, "palette")
	if len(picture.Frames) > 1 || picture.Entries != nil || !named && !strings.HasSuffix(stem, "x") {
		return false
	}
	m := picture.Frames[0].Image
	colors, swatch := palette.Strip(m)
	if len(colors) < 2 || len(colors) > 256 {
		return false
	}
	scale := regexp.MustCompile(`-(\d+)x$`).FindStringSubmatch(stem)
	isRow := m.Height == swatch
	return named && (isRow || path.Base(stem) == "palette") || isRow && scale != nil && scale[1] == strconv.Itoa(swatch)
}

func (a *Asset) cut(settings project.Import) error {
	picture := a.Picture
	if len(picture.Frames) > 1 || picture.Entries != nil {
		return errors.New("it has frames of its own, so it can't be cut into frames; remove frame from " + project.ConfigFile)
	}
	sheet, w, h := picture.Frames[0].Image, settings.Frame[0], settings.Frame[1]
	layout := asset.Sheet{Width: w, Height: h, Margin: settings.Margin, Spacing: settings.Spacing}
	columns, rows := layout.Count(sheet)
	switch {
	case columns*rows > asset.MaxFrames:
		return fmt.Errorf("frames of %d×%d cut it into more than %d", w, h, asset.MaxFrames)
	case columns*rows == 0:
		return fmt.Errorf("it is %d×%d, too small for a frame of %d×%d", sheet.Width, sheet.Height, w, h)
	}
	var frames []asset.Frame
	for _, part := range layout.Cut(sheet) {
		frames = append(frames, asset.Frame{Image: part, Duration: asset.DefaultDuration})
	}
	border := layout.Margin - layout.Spacing + max(layout.Margin, layout.Spacing)
	edge := image.Pt(columns*(w+layout.Spacing)+border, rows*(h+layout.Spacing)+border)
	for i, c := range sheet.Pixels {
		if c.Shows() && (i%sheet.Width >= edge.X || i/sheet.Width >= edge.Y) {
			a.Notes.Add("it is %d×%d, which frames of %d×%d don't fill; the rest was left out", sheet.Width, sheet.Height, w, h)
			break
		}
	}
	picture.Frames, picture.Clips, picture.Sheet = frames, nil, true
	return nil
}

// addClips adds the animations of cart.toml, each in place of any tag of its name.
func addClips(picture *asset.Picture, animations map[string]project.Animation) error {
	for _, name := range slices.Sorted(maps.Keys(animations)) {
		animation := animations[name]
		clip := asset.Clip{Name: name, Frames: animation.Frames, Each: asset.Duration(animation.Ticks) * asset.Tick, Once: animation.Once}
		if tag := slices.IndexFunc(picture.Clips, func(c asset.Clip) bool { return c.Name == name }); tag >= 0 {
			if clip.Frames == nil {
				clip.Frames = picture.Clips[tag].Frames
			}
			picture.Clips = slices.Delete(picture.Clips, tag, tag+1)
		}
		if len(clip.Frames) == 0 {
			return fmt.Errorf("animation %q in %s lists no frames", name, project.ConfigFile)
		}
		for _, frame := range clip.Frames {
			if frame < 0 || frame >= len(picture.Frames) {
				return fmt.Errorf("animation %q in %s shows frame %d, and the frames are 0 to %d", name, project.ConfigFile, frame, len(picture.Frames)-1)
			}
		}
		picture.Clips = append(picture.Clips, clip)
	}
	return nil
}
