package studio_test

import (
	"image"
	"testing"

	"vole/tools/studio/picture"
)

func TestMovingAndRemovingAPicturesColours(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/palette.hex": []byte("000000\nff0000\nee0000\n0000ff\n")})
	u.do(newSprite + "click \"Colour 1\"\nclick Picture 0 0\nclick \"Colour 3\"\nclick Picture 1 0")
	for _, step := range [][3]string{
		{`click "Move the colour earlier"`, "bc.. .... .... ....", "\xff\x00\x00\x00\x00\xff\xee\x00\x00"},
		{"click \"Colour 1\"\nclick \"Remove the colour\"", "cb.. .... .... ....", "\x00\x00\x00\x00\x00\xff\xee\x00\x00"},
		{"key Ctrl+Z Ctrl+Z", "bd.. .... .... ....", "\xff\x00\x00\xee\x00\x00\x00\x00\xff"},
	} {
		u.do(step[0] + "\nkey Ctrl+S")
		u.expectPixels("assets/hero.png", step[1])
		u.expect("assets/hero.png", step[2])
	}
}

// A board is the system's clipboard.
type board struct{ text string }

func (b *board) Clipboard() string        { return b.text }
func (b *board) SetClipboard(text string) { b.text = text }

func TestEditingTheCartsPalette(t *testing.T) {
	u, system := newUser(t, nil), &board{}
	u.UI.System = system
	u.do("key Ctrl+N\nclick Palette\nkey Enter N Alt+Left\nclick \"Type a colour\"\nkey Ctrl+X")
	if system.text != "#000000" {
		t.Errorf("the clipboard has %q", system.text)
	}
	system.text = " #12aB56\r\nmore"
	u.do("key Ctrl+V Enter Right Right Delete")
	if colors := u.Library.CartColors(); len(colors) != 32 || colors[0] != picture.RGBA(0x12, 0xab, 0x56, 255) {
		t.Errorf("before saving, the cart's colours are %x", colors)
	}
	u.do("key Ctrl+S")
	u.expect("assets/palette.hex", "12ab56\n000000\n")
	u.expectBuilds()
}

func TestTheCartsColoursAreThoseOfABuild(t *testing.T) {
	red, blue := []byte("ff0000\n"), []byte("GIMP Palette\n0 0 255\n")
	strip := picture.View(image.NewNRGBA(image.Rect(0, 0, 2, 1)))
	strip.Cells[0], strip.Cells[1] = 0xff000001, 0xff000002
	if two := newUser(t, map[string][]byte{"assets/red.hex": red, "assets/dawn-1x.png": strip.Snapshot()()}); two.Library.CartPalette() != "" {
		t.Errorf("of two palettes, %s is taken for the cart's", two.Library.CartPalette())
	}
	for want, files := range map[picture.Color]map[string][]byte{
		0xff0000ff: {"assets/red.hex": red},
		0xffff0000: {"assets/palette.hex": red, "assets/blue.gpl": blue, "cart.toml": []byte(`palette = "blue.gpl"`)},
		0xff000001: {"assets/red.hex": red, "assets/palette.png": strip.Snapshot()()},
	} {
		if got := newUser(t, files).Library.CartColors(); got[0] != want {
			t.Errorf("got %x, want %x", got, want)
		}
	}
}

func TestTheHueLastsThroughGreyAndBlack(t *testing.T) {
	const field = `"Saturation and value"`
	for file, open := range map[string]string{"assets/palette.hex": "", "assets/hero.png": newSprite + "click \"Colour 0\"\n"} {
		u := newUser(t, map[string][]byte{"assets/palette.hex": []byte("00ff00\n")})
		u.do(open + "cells 100 100")
		for _, step := range []struct {
			script string
			want   picture.Color
		}{
			{"drag " + field + " 50 50 -9 -9", picture.RGBA(255, 255, 255, 255)},
			{"drag " + field + " 50 50 200 200", picture.RGBA(0, 0, 0, 255)},
			{"drag " + field + " 50 50 200 -9", picture.RGBA(0, 255, 0, 255)},
			{"click \"Type a colour\"\ntype #808080\nkey Enter\ndrag " + field + " 50 50 200 -9", picture.RGBA(0, 255, 0, 255)},
			{"drag " + field + " 50 50 -9 -9\ndrag Hue 50 50 -9 50\ndrag " + field + " 50 50 200 -9", picture.RGBA(255, 0, 0, 255)},
		} {
			u.do(step.script)
			got := u.Library.CartColors()[0]
			if p, ok := u.Library.File(file).Document.(*picture.Picture); ok {
				got = p.Color(0)
			}
			if got != step.want {
				t.Fatalf("%s: after %q it is %x, want %x", file, step.script, got, step.want)
			}
		}
	}
}
