package console

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"testing"
)

type note string

func (n note) Size() int                      { return len(n) }
func (n note) MarshalBinary() ([]byte, error) { return []byte(n), nil }

func scattered(random *rand.Rand, pages int) *Snapshot {
	memory := make([]byte, pages*PageSize)
	for range pages / 2 {
		memory[random.IntN(len(memory))] = byte(random.Uint32())
	}
	s := Capture(memory, nil)
	s.State = note("registers")
	return s
}

func TestGatherUndoesSpreadInAnyBufferThatIsLargeEnough(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for pages := range 150 {
		s := scattered(random, pages)
		want, _ := s.MarshalBinary()
		buffer := make([]byte, s.SpreadSize()+pages%2*random.IntN(50*PageSize))
		if err := s.Spread(buffer[:s.SpreadSize()-1]); !errors.Is(err, ErrNoRoom) {
			t.Fatalf("a small buffer gives %v", err)
		}
		err := s.Spread(buffer)
		got, gatherErr := Gather(append(buffer, make([]byte, PageSize)...), nil) // a front end may pad it
		if err != nil || gatherErr != nil || !bytes.Equal(got, want) {
			t.Fatalf("%d pages come back differently: %v, %v", pages, err, gatherErr)
		}
	}
}

func FuzzGather(f *testing.F) {
	s := scattered(rand.New(rand.NewPCG(5, 6)), 6)
	buffer := make([]byte, s.SpreadSize())
	if err := s.Spread(buffer); err != nil {
		f.Fatal(err)
	}
	f.Add(buffer[:100], uint16(len(buffer)))
	f.Fuzz(func(t *testing.T, start []byte, size uint16) {
		edited := make([]byte, size)
		copy(edited, buffer)
		copy(edited, start)
		if data, err := Gather(edited, nil); err == nil && len(data) > len(edited) {
			t.Errorf("%d bytes grew to %d", len(edited), len(data))
		} else if err == nil {
			_, _, _ = ParseSnapshot(data, 1<<20)
		}
	})
}
