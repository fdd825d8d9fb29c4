package rom

import (
	"hash/crc32"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"
)

func sample() []byte {
	r := new(ROM)
	names := []Name{{Data, "lines", AddData(r, []byte("one two"))}, {Array, "lines", AddData(r, []uint16{1, 65535})}, {Map, "7", 70}}
	for i := range uint64(300) {
		names = append(names, Name{Sprite, strconv.FormatUint(i, 10), i / 2})
	}
	r.SetNames(append(names, Name{Sprite, "7", 999}))
	Append(r.Section(Cells), [2]uint16{1, 2}, [2]uint16{3, 4})
	data := r.Encode()
	Seal(data, crc32.ChecksumIEEE)
	return data
}

func open(t *testing.T, data []byte) *ROM {
	r, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestNames(t *testing.T) {
	r := open(t, sample())
	for i := range uint64(300) {
		handle, found := r.Find(Sprite, strconv.FormatUint(i, 10))
		first, named := r.NameOf(Sprite, i/2)
		if !found || handle != i/2 || !named || first != strconv.FormatUint(i&^1, 10) {
			t.Fatalf("%d finds %d, whose first name is %q", i, handle, first)
		}
	}
	level, _ := r.Find(Map, "7")
	_, found := r.Find(Font, "7")
	_, named := r.NameOf(Sprite, 999)
	if level != 70 || found || named {
		t.Errorf("the kinds are mixed up, or a second 7 was kept: %d, %v, %v", level, found, named)
	}
	if r.Data("lines") != "one two" || r.Data("none") != "" || !slices.Equal(Slice[uint16](r, "lines"), []uint16{1, 65535}) {
		t.Errorf("the data is %q and %v", r.Data("lines"), Slice[uint16](r, "lines"))
	}
}

func TestWhatIsOutsideASectionReadsAsZeros(t *testing.T) {
	cells := open(t, sample()).Section(Cells)
	for i, want := range map[int][2]uint16{-1: {}, 1: {3, 4}, 2: {}, 1 << 40: {}} {
		if got := *Record[[2]uint16](cells, i); got != want {
			t.Errorf("record %d is %v", i, got)
		}
	}
	buffer := []byte{9, 9, 9, 9}
	cells.Read(buffer, 6)
	if !slices.Equal(buffer, []byte{4, 0, 0, 0}) {
		t.Errorf("the end reads as %v", buffer)
	}
}

func TestADamagedROMIsRefused(t *testing.T) {
	data := sample()
	for name, damaged := range map[string][]byte{"no header": data[:20], "cut short": data[:len(data)-alignment], "no magic": data[1:]} {
		if _, err := Open(damaged); err == nil {
			t.Errorf("%s: it opens", name)
		}
	}
}

func TestAROMIsHeldForAsLongAsItsHolder(t *testing.T) {
	r, holder := open(t, sample()), new([64]byte)
	number := Hold(r, holder)
	runtime.GC()
	if Held(number) != r || Held(number+1) != None() {
		t.Error("another is found")
	}
	runtime.KeepAlive(holder)
	for start := time.Now(); Held(number) == r; time.Sleep(time.Millisecond) {
		runtime.GC()
		if time.Since(start) > time.Minute {
			t.Fatal("it is never let go")
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(sample(), "lines", uint64(3))
	f.Fuzz(func(t *testing.T, data []byte, name string, handle uint64) {
		r, err := Open(data)
		if err != nil {
			return
		}
		text, _ := r.NameOf(Kind(handle>>56), handle&0xffff)
		if size := len(text) + len(r.Data(name)) + 2*len(Slice[uint16](r, name)); size > 3*len(data) {
			t.Errorf("%d bytes come out of %d", size, len(data))
		}
	})
}
