package studiotest

import (
	"encoding/csv"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"vole/audio"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/internal/project"
	"vole/tools/player/input"
	"vole/tools/studio"
	"vole/tools/studio/library"
	"vole/tools/studio/ui"
)

// Driver is a studio with a scripted user.
type Driver struct {
	*studio.Studio
	// Echo, if set, gets every event too, with the shortcut that a key's stands for.
	Echo func(e input.Event, shortcut string)
	// Timed, if set, has the screen drawn after every event, and gets the time that both took.
	Timed func(time.Duration)

	cells     image.Point
	modifiers input.Modifiers
}

// Open opens a studio on the cart in dir.
func Open(dir *project.Dir) *Driver {
	return &Driver{Studio: studio.Open(dir), cells: image.Pt(100, 100)}
}

// Run follows a script.
func (d *Driver) Run(script string) error {
	for line := range strings.Lines(script) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.TrimLeadingSpace = ' ', true
		words, err := reader.Read()
		if err == nil {
			d.Library.Wait()
			began := time.Now()
			d.Tick(d.UI.Now + time.Second/2)
			d.Draw()
			if d.Timed != nil {
				d.Timed(time.Since(began))
			}
			err = d.do(words[0], words[1:])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	d.Draw()
	return nil
}

// Audible reports whether the next few ticks of the studio's sound have any.
func (d *Driver) Audible() bool {
	var block audio.Block
	for range 3 {
		d.Deck.Render(&block)
	}
	return block != audio.Block{}
}

func (d *Driver) send(e input.Event, shortcut string) {
	began := time.Now()
	d.Handle(e)
	if d.Timed != nil {
		d.Draw()
		d.Timed(time.Since(began))
	}
	if d.Echo != nil {
		d.Echo(e, shortcut)
	}
}

func (d *Driver) pointer(kind input.Kind, p image.Point, button machine.PointerButton) {
	d.send(input.Event{Kind: kind, X: p.X, Y: p.Y, Button: button, Modifiers: d.modifiers}, "")
}

func (d *Driver) do(command string, arguments []string) (err error) {
	switch rest := strings.Join(arguments, " "); command {
	case "open":
		d.Show(library.Folder + rest)
	case "key":
		for _, shortcut := range arguments {
			e := ui.ParseKey(shortcut)
			if e.Letter != 0 && e.Kind == input.KeyDown {
				e.Key = replay.KeyNamed(string(e.Letter))
			}
			d.send(e, shortcut)
			if e.Kind == input.KeyDown {
				d.Handle(input.Event{Kind: input.KeyUp, Key: e.Key})
			}
		}
	case "type":
		for _, char := range rest {
			d.send(input.Event{Kind: input.Typed, Letter: char}, string(char))
		}
	case "hold":
		d.modifiers = ui.ParseKey(rest + "A").Modifiers
	case "cells":
		_, err = fmt.Sscan(rest, &d.cells.X, &d.cells.Y)
	case "size":
		var w, h int
		_, err = fmt.Sscan(rest, &w, &h)
		d.UI.Resize(w, h)
	case "wheel":
		e := input.Event{Kind: input.Wheel}
		e.WheelY, err = strconv.ParseFloat(rest, 64)
		d.send(e, "")
	case "wait":
		for range 2 {
			d.Library.Wait()
			d.Tick(d.UI.Now + time.Second/2)
		}
		d.Library.Wait()
	case "click", "double", "right", "drag", "rightdrag", "point":
		return d.press(command, arguments)
	default:
		return errors.New("there is no such command")
	}
	return err
}

func (d *Driver) press(command string, arguments []string) error {
	if len(arguments)%2 != 1 {
		return errors.New("give a name, and pairs of numbers")
	}
	b, found := d.UI.Find(arguments[0])
	if !found {
		return errors.New("nothing on the screen has that name")
	}
	var points []image.Point
	for i := 1; i < len(arguments); i += 2 {
		var x, y float64
		if _, err := fmt.Sscan(arguments[i]+" "+arguments[i+1], &x, &y); err != nil {
			return err
		}
		points = append(points, b.Min.Add(image.Pt(int((x+0.5)*float64(b.Dx())/float64(d.cells.X)), int((y+0.5)*float64(b.Dy())/float64(d.cells.Y)))))
	}
	if points == nil {
		points = append(points, b.Centered(0, 0).Min)
	}
	button := machine.Click
	if strings.HasPrefix(command, "right") {
		button = machine.RightClick
	}
	d.pointer(input.PointerMove, points[0], 0)
	for range map[string]int{"point": -1, "double": 1}[command] + 1 {
		d.pointer(input.PointerDown, points[0], button)
		for _, p := range points[1:] {
			d.pointer(input.PointerMove, p, 0)
		}
		d.pointer(input.PointerUp, points[len(points)-1], button)
	}
	return nil
}
