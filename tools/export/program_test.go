package export

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/cart/host/cartfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(t testing.TB, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	must(0, os.WriteFile(path, data, 0o644))
	return path
}

func export(t testing.TB, player string, game Game) string {
	path := filepath.Join(t.TempDir(), "game")
	must(0, Player{Path: player}.Export(game, path))
	return path
}

func someCart() *cartfile.Cart {
	manifest := cartfile.Manifest{Format: cartfile.Format, Title: "Café", ID: "cafe", Package: "cafe"}
	return &cartfile.Cart{Header: cartfile.Header{Manifest: manifest}, Code: []byte("\x00asm and so on")}
}

// windowsProgram is the headers of a program for a terminal, with a signature at an offset or none.
func windowsProgram(signature uint32) []byte {
	optional := pe.OptionalHeader64{Magic: 0x20b, Subsystem: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, NumberOfRvaAndSizes: 16}
	optional.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_SECURITY].VirtualAddress = signature
	data := append([]byte("MZ"+strings.Repeat("\x00", 0x3a)), "\x40\x00\x00\x00PE\x00\x00"...)
	header := pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_AMD64, SizeOfOptionalHeader: uint16(binary.Size(optional))}
	return must(binary.Append(must(binary.Append(data, binary.LittleEndian, header)), binary.LittleEndian, optional))
}

func TestAProgramFindsItsGame(t *testing.T) {
	player := put(t, "vole", []byte("the player's own bytes"))
	if game := must(Attached(player)); game != nil {
		t.Errorf("plain Vole has the game %+v", game)
	}
	first := export(t, player, Game{Cart: someCart()})
	if game := must(Attached(first)); game.Cart.Title != "Café" || !bytes.Equal(game.Cart.Code, someCart().Code) {
		t.Errorf("got %+v", game.Cart)
	}
	second, direct := export(t, first, Game{Builtin: "flappy"}), export(t, player, Game{Builtin: "flappy"})
	if must(Attached(second)).Builtin != "flappy" || must(os.Stat(second)).Size() > must(os.Stat(direct)).Size()+alignment {
		t.Error("a program used as a player kept its game")
	}
}

func TestAWindowsProgramHasNoTerminalAndCanBeSigned(t *testing.T) {
	signature := strings.Repeat("signed", 20)
	signedPlayer := append(windowsProgram(uint32(len(windowsProgram(0)))), signature...)
	program := must(os.ReadFile(export(t, put(t, "vole.exe", signedPlayer), Game{Builtin: "flappy"})))
	header := must(pe.NewFile(bytes.NewReader(program))).OptionalHeader.(*pe.OptionalHeader64)
	if header.Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI || header.DataDirectory != [16]pe.DataDirectory{} || bytes.Contains(program, []byte("signed")) {
		t.Errorf("its header is %+v", header)
	}
	if len(program)%8 != 0 {
		t.Error("signing would pad it")
	}
	copy(program, windowsProgram(uint32(len(program))))
	if game := must(Attached(put(t, "game.exe", append(program, signature...)))); game == nil || game.Builtin != "flappy" {
		t.Errorf("once signed, it has the game %+v", game)
	}
}

func TestAMacBundleFindsItsGame(t *testing.T) {
	resources := filepath.Dir(put(t, "Game.app/Contents/Resources/game.cart", must(someCart().Encode())))
	if game := must(Attached(filepath.Join(resources, "..", "MacOS", "game"))); game.Cart.Title != "Café" {
		t.Errorf("got %+v", game)
	}
}

func TestProgramNames(t *testing.T) {
	for _, c := range []struct{ platform, name, want string }{
		{"linux/amd64", "game", "game"}, {"linux/amd64", "game-1.2", "game-1.2"}, {"linux/amd64", "game.exe", ""},
		{"windows/amd64", "game", "game.exe"}, {"windows/amd64", "GAME.EXE", "GAME.EXE"}, {"darwin/arm64", "game.cart", ""},
	} {
		if got, err := (Player{Platform: c.platform}).ProgramName(c.name); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func FuzzAttached(f *testing.F) {
	f.Add(attach(0, must(someCart().Encode())))
	f.Add(append(windowsProgram(300), attach(0, []byte("flappy"))...))
	f.Add([]byte("\xff\xff\xff\xff\xff\xff\xff\xff" + trailerMark))
	f.Fuzz(func(t *testing.T, data []byte) {
		if game, err := Attached(put(t, "game", data)); err == nil && game != nil && !bytes.Contains(data, []byte(trailerMark)) {
			t.Error("it found a game where there is no trailer")
		}
	})
}
