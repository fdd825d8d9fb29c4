package timeline

import (
	"bytes"
	"errors"
	"runtime"

	"vole/audio"
	"vole/cart/host/console"
	"vole/cart/host/state"
	"vole/machine"
	"vole/machine/rom"
)

// Carry takes a timeline that has just started to where another is, which runs an
// earlier build of the cart. It copies the game field by field, with what that has
// changed in the hardware since New, and takes the other's log. The timeline then
// goes no further back. The ROMs are those of the two builds.
//
// An error says why the game can't be carried, and leaves both timelines as they were.
func (t *Timeline) Carry(from *Timeline, fromROM, toROM *rom.ROM) error {
	old, canExport := from.console.(console.Inspected)
	edited, canImport := t.console.(console.Inspected)
	if !canExport || !canImport {
		return errors.ErrUnsupported
	}
	game, err := old.Export(state.Carrying)
	if err != nil {
		return err
	}
	fresh, err := from.freshHardware()
	if err != nil {
		return err
	}
	h := carried{fresh: fresh, played: from.console.Hardware(), next: t.console.Hardware(), fromROM: fromROM, toROM: toROM}
	if err := h.check(); err != nil {
		return err
	}
	h.copy()
	if err := edited.Import(game); err != nil {
		return errors.Join(err, t.restore(t.history.atOrBefore(0)))
	}
	t.log = from.Log()
	t.history.clear()
	t.first, t.now, t.cost = from.now, from.now, from.cost
	t.history.take(t.console, mark{tick: t.now, cost: t.cost})
	return nil
}

// freshHardware returns the hardware as New left it.
func (t *Timeline) freshHardware() (*machine.Hardware, error) {
	if t.fresh == nil {
		c, err := t.boot(t.log.Setup, nil)
		if err != nil {
			return nil, err
		}
		defer c.Close()
		t.fresh = console.Capture(c.Hardware().Bytes(), nil)
	}
	h := new(machine.Hardware)
	t.fresh.CopyTo(h.Bytes())
	return h, nil
}

// carried is the old build's hardware after New and now, and the new build's after New.
type carried struct {
	fresh, played, next *machine.Hardware
	fromROM, toROM      *rom.ROM
}

func (h carried) differs(parts ...rom.Part) bool {
	for _, part := range parts {
		if !bytes.Equal(h.fromROM.Section(part).Bytes(), h.toROM.Section(part).Bytes()) {
			return true
		}
	}
	return false
}

func (h carried) resized(part rom.Part) bool {
	return h.fromROM.Section(part).Size() != h.toROM.Section(part).Size()
}

func (h carried) soundsDiffer() bool {
	return h.differs(rom.Sounds, rom.Instruments, rom.Notes, rom.Samples)
}

// check refuses what would come out garbled. What a game makes is known by its
// place in the chips' RAM or by a number that follows the ROM's, and what it
// changes by its place in the ROM.
func (h carried) check() error {
	fresh, played, next := h.fresh.Graphics.Canvas().Usage(), h.played.Graphics.Canvas().Usage(), h.next.Graphics.Canvas().Usage()
	madeTiles := played.Tiles != fresh.Tiles
	if h.resized(rom.Tiles) { // the ROM's are counted among them
		next.Tiles = fresh.Tiles
	}
	switch {
	case fresh != next || h.fresh.Audio.Usage() != h.next.Audio.Usage():
		return errors.New("its New makes other sprites, maps or sounds than before")
	case (played.SpritePixels != fresh.SpritePixels || played.Frames.Used > 0) && h.differs(rom.Pictures, rom.Frames),
		played.Fonts.Used > 0 && h.resized(rom.Fonts):
		return errors.New("it makes sprites or fonts, and those in its assets have moved")
	case (played.MapCells.Used > 0 || played.Layers.Used > 0 || madeTiles) && (h.differs(rom.Layers) || h.resized(rom.Tiles)):
		return errors.New("it changes maps, and those in its assets have moved")
	case h.played.Audio.Usage() != h.fresh.Audio.Usage() && h.soundsDiffer(), h.played.Audio.Usage().Sounds > 0 && h.resized(rom.Sounds):
		return errors.New("it makes sounds, and those in its assets have changed")
	}
	return nil
}

// copy gives the new build what the old one has changed in the chips, and all of its registers and save RAM.
func (h carried) copy() {
	end := machine.RegistersAddress
	if h.soundsDiffer() {
		end = machine.AudioAddress
		h.restartMusic()
	}
	fresh, played, next := h.fresh.Bytes(), h.played.Bytes(), h.next.Bytes()
	for page := 0; page < end; page += console.PageSize {
		if bytes.Equal(played[page:][:console.PageSize], fresh[page:][:console.PageSize]) {
			continue
		}
		for i := page; i < page+console.PageSize; i++ {
			if played[i] != fresh[i] {
				next[i] = played[i]
			}
		}
	}
	copy(next[machine.RegistersAddress:], played[machine.RegistersAddress:])
}

// restartMusic plays the new build's song of the same name, from the same beat.
func (h carried) restartMusic() {
	holder := new([32]byte) // the chips find their ROMs for as long as this lives
	defer runtime.KeepAlive(holder)
	rom.Hold(h.fromROM, holder)
	rom.Hold(h.toROM, holder)
	song := uint64(h.played.Audio.CurrentMusic())
	if name, isAsset := h.fromROM.NameOf(rom.Sound, song); isAsset {
		song, _ = h.toROM.Find(rom.Sound, name)
	}
	h.next.Audio.StopAll()
	if song != 0 {
		h.next.Audio.MusicWith(audio.Sound(song), audio.Options{From: int(h.played.Audio.MusicPosition())})
	}
}
