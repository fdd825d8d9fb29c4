//go:build wasip1

// Unruly is a cart that, in its third tick, does what the start value "do" names.
package main

import (
	"fmt"
	"iter"
	"math/rand"
	"net"
	"os"
	"time"
	"unsafe"

	"vole/cart"
	"vole/cart/host/guest"
	"vole/gfx"
	"vole/machine"
)

func init() { guest.Register(start) }

func main() {}

//go:wasmimport vole rom
func readROM(address, offset, length uint32)

type game struct {
	do    string
	hoard [][]byte
	beats int
	next  *game
}

func start(m *machine.Machine) cart.Game {
	g := &game{do: m.StartValue("do")}
	switch g.do {
	case "panic in New":
		panic("no start") // at: panic in New
	case "library":
		go func() {
			for range time.Tick(100 * time.Millisecond) {
				g.beats++
			}
		}()
	}
	return g
}

func (g *game) Update(m *machine.Machine) {
	if g.do == "library" {
		g.useLibrary(m)
	}
	if g.do == "work" {
		g.work(m.Screen()) // at: work
	}
	if g.do == "grow" {
		g.hoard = append(g.hoard, make([]byte, 20<<20))
	}
	if m.Frame() != 2 && g.do != "garbage" || m.Pad(0).Held(machine.B) {
		return
	}
	s := m.Screen()
	switch g.do {
	case "read the ROM":
		buffer := []byte{9, 9, 9}
		for _, offset := range []uint32{0, 255, 1<<32 - 1} {
			readROM(uint32(uintptr(unsafe.Pointer(&buffer[0]))), offset, 3)
			fmt.Print(buffer)
		}
		readROM(1<<32-2, 0, 3)
	case "panic":
		fmt.Println("before")
		panic(fmt.Errorf("no room %d", 7)) // at: panic
	case "nil":
		g.next.beats++ // at: nil
	case "loop":
		for g.beats >= 0 {
			g.beats ^= 1 // at: loop
		}
	case "budget":
		passes := 0
		for start := time.Now(); time.Since(start) < 8*time.Millisecond; passes++ {
			for range 200_000 {
				g.beats = g.beats*31 + 7
			}
		}
		fmt.Println(passes)
	case "hoard":
		g.hoard = make([][]byte, 200<<4)
		for i := range 3 * len(g.hoard) {
			g.hoard[i%len(g.hoard)] = make([]byte, 64<<10)
		}
	case "idle":
		idle()
	case "coroutine":
		next, _ := iter.Pull(func(func(int) bool) {
			inner, _ := iter.Pull(g.fail)
			inner()
		})
		next()
	case "after a coroutine":
		func() {
			defer func() { _ = recover() }()
			next, _ := iter.Pull(g.fail)
			next()
		}()
		panic("later") // at: after a coroutine
	case "recurse":
		recurse(1)
	case "draw":
		for {
			s.FillCircle(160, 120, 200, gfx.Red) // at: draw
		}
	case "allocate":
		for {
			g.hoard = append(g.hoard, make([]byte, 1<<20)) // at: allocate
		}
	case "deadlock":
		select {} // at: deadlock
	case "exit":
		os.Exit(3)
	case "flood":
		os.Stdout.Write(make([]byte, 10<<20))
	case "escape":
		_, read := os.ReadFile("/etc/passwd")
		_, listed := os.ReadDir(".")
		write := os.WriteFile("escaped", nil, 0o666)
		_, dial := net.FileConn(os.NewFile(3, "socket"))
		fmt.Println(read != nil, listed != nil, write != nil, dial != nil, len(os.Environ()))
	case "garbage":
		memory := m.Hardware().Bytes()
		for range 200 {
			// Registers and tables are scattered, so every part gets some.
			for at, n := m.Random().Int(len(memory)-4096), m.Random().Int(4096); n > 0; n-- {
				memory[at+n] = byte(m.Random().Uint64())
			}
		}
	}
}

func idle() { // at: idle
	for {
	}
}

func (g *game) fail(func(int) bool) {
	g.next.beats++ // at: coroutine
}

// work computes, allocates until the collector has to help, and draws.
func (g *game) work(s *gfx.Canvas) {
	for i := range 2000 {
		g.beats += steps(i%50 + 1)
		g.next = &game{next: g.next}
	}
	s.FillCircle(160, 120, 100, gfx.Red)
}

func steps(n int) (count int) {
	for ; n > 1; count++ {
		n -= n/4 + 1
	}
	return count
}

func recurse(n int) int {
	return recurse(n+1) + 1 // at: recurse
}

func (g *game) useLibrary(m *machine.Machine) {
	order := ""
	for key := range map[int]bool{1: true, 2: true, 3: true, 4: true, 5: true} {
		order += fmt.Sprint(key)
	}
	if m.Frame() == 100 {
		time.Sleep(time.Hour)
	}
	g.hoard = append(g.hoard[:0], make([]byte, 100<<10)) // keeps the garbage collector busy
	fmt.Println(m.Frame(), g.beats, order, rand.Int(), time.Now().UnixNano())
}

func (g *game) Draw(s *gfx.Canvas) {
	if g.do != "garbage" {
		s.Clear(gfx.Color(g.beats))
	}
}
