package cartfile

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestAROMOfSeveralBanks(t *testing.T) {
	c, _ := sample(t)
	c.ROM = nil
	withoutROM := c.Digest()
	c.ROM = make([]byte, 2*bankSize+5)
	_, _ = rand.NewChaCha8([32]byte{}).Read(c.ROM[bankSize:])
	data, err := c.Encode()
	if err != nil {
		t.Fatal(err)
	}
	got, err := Decode("game.cart", data)
	if err != nil || !bytes.Equal(got.ROM, c.ROM) || len(data) > bankSize*9/8 {
		t.Fatalf("in %d bytes: %v", len(data), err)
	}
	got.ROM[len(got.ROM)-1]++
	if c.Digest() == withoutROM || c.Digest() == got.Digest() {
		t.Error("the digest leaves some of the ROM out")
	}
	data[len(data)/2]++
	if _, err := Decode("game.cart", data); err == nil || !strings.Contains(err.Error(), "rom/001 is damaged") {
		t.Errorf("with a byte changed: %v", err)
	}
}

func TestBanksOfTheWrongSizesAreRefused(t *testing.T) {
	for _, banks := range [][]string{{"rom/000", "short", "rom/001", "x"}, {"rom/000", strings.Repeat("x", bankSize+1)}, {"rom/000", ""}} {
		data := archive(t, append([]string{"manifest.json", `{"format": 2}`, "cart.wasm", "x"}, banks...)...)
		if _, err := Decode("game.cart", data); err == nil || !strings.Contains(err.Error(), "wrong sizes") {
			t.Errorf("got %v", err)
		}
	}
}
