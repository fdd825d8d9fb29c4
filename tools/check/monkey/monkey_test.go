package monkey

import (
	"context"
	"strings"
	"testing"
	"time"

	"vole/cart"
	"vole/cart/host/linked"
	"vole/gfx"
	"vole/machine"
)

// planted panics after three presses in order, with no other between them.
type planted struct{ last [3]machine.Button }

func (p *planted) Update(m *machine.Machine) {
	for b := machine.Up; b <= machine.Select; b <<= 1 {
		if m.Pad(0).Pressed(b) {
			p.last = [3]machine.Button{p.last[1], p.last[2], b}
		}
	}
	if p.last == [3]machine.Button{machine.Y, machine.Select, machine.Up} {
		panic("planted")
	}
}

func (p *planted) Draw(*gfx.Canvas) {}

func TestItFindsAndShrinksThreePressesInOrder(t *testing.T) {
	boot := linked.Boot(func(*machine.Machine) cart.Game { return new(planted) })
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	found, _, err := Search(ctx, boot, 0, 3000)
	if found == nil {
		t.Fatalf("it found nothing: %v", err)
	}
	if text := string(Shrink(ctx, boot, found).Log().Text()); !strings.HasSuffix(text, "ticks 3\n\n0 y\n1 select\n2 up\n") {
		t.Errorf("it shrank to:\n%s", text)
	}
}
