package folders

import (
	"fmt"
	"slices"
	"strconv"

	"vole/machine"
	"vole/machine/replay"
	"vole/tools/player/input"
	"vole/tools/player/settings"
)

// table gives, by player and then by button, the names of what presses it.
type table map[string]map[string][]string

// changed returns the table of bindings that aren't the default.
func changed(bindings *input.Bindings, names func(input.Binding) []string) table {
	t, defaults := table{}, input.DefaultBindings()
	for player := range bindings {
		row := map[string][]string{}
		for i, button := range input.ButtonNames() {
			if now := names(bindings[player][i]); !slices.Equal(now, names(defaults[player][i])) {
				row[button] = now
				t[strconv.Itoa(player+1)] = row
			}
		}
	}
	return t
}

func (t table) apply(bindings *input.Bindings, set func(*input.Binding, []string) error) error {
	buttons := input.ButtonNames()
	for number, row := range t {
		player, err := strconv.Atoi(number)
		if err != nil || player < 1 || player > machine.Players {
			return fmt.Errorf("there is no player %q; give 1 to %d", number, machine.Players)
		}
		for button, names := range row {
			if err := settings.Among("a button", button, buttons[:]); err != nil {
				return err
			}
			if err := set(&bindings[player-1][slices.Index(buttons[:], button)], names); err != nil {
				return err
			}
		}
	}
	return nil
}

func setKeys(b *input.Binding, names []string) error {
	if len(names) > len(b.Keys) {
		return fmt.Errorf("a button has %d keys; give at most %d", len(names), len(b.Keys))
	}
	clear(b.Keys[:])
	for i, name := range names {
		b.Keys[i] = replay.KeyNamed(name)
		if b.Keys[i] == 0 {
			return fmt.Errorf("there is no key %q", name)
		}
	}
	return nil
}

func setPad(b *input.Binding, names []string) error {
	known := input.PadButtonNames()
	b.Pad = 0
	for _, name := range names {
		if err := settings.Among("a pad's button", name, known[:]); err != nil {
			return err
		}
		b.Pad |= 1 << slices.Index(known[:], name)
	}
	return nil
}
