package replay

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"vole/machine"
)

// The words for each machine.Device, and for each value of Devices.Finger.
var (
	deviceWords  = [...]string{"gamepad", "keyboard", "touch", "none"}
	pointerWords = [...]string{"mouse", "finger"}
)

// appendDevices appends the words for what has changed.
func appendDevices(text []byte, now, before *machine.Devices) []byte {
	for player, pad := range now.Pads {
		if pad.Device != before.Pads[player].Device {
			text = append(text, playerPrefix(player)+"device="+deviceWords[min(pad.Device, machine.NoDevice)]...)
		}
		if pad.Labels == before.Pads[player].Labels {
			continue
		}
		var words []string
		for bit, label := range pad.Labels {
			if label != machine.UsualKey {
				words = append(words, machine.Button(1<<bit).String()+"="+labelWord(label))
			}
		}
		text = fmt.Appendf(text, "%slabels=%q", playerPrefix(player), strings.Join(words, " "))
	}
	if now.Finger != before.Finger {
		text = append(text, " pointer="+pointerWords[min(now.Finger, 1)]...)
	}
	return text
}

// labelWord returns one character for a key that has one printed on it, and more for any other.
func labelWord(label machine.KeyLabel) string {
	switch key, letter := machine.Key(label), rune(label); {
	case label == machine.NoKey:
		return "none"
	case label&^0xFF == machine.NoKey && len(key.String()) == 1:
		return fmt.Sprintf("0x%02x", uint8(key))
	case label&^0xFF == machine.NoKey:
		return keyWord(key)
	case unicode.IsPrint(letter) && letter != ' ':
		return string(letter)
	default:
		return fmt.Sprintf("%U", letter)
	}
}

// parseLabels replaces all of a pad's labels.
func parseLabels(device *machine.PadDevice, list string) (err error) {
	clear(device.Labels[:])
	for word := range strings.FieldsSeq(list) {
		name, label, _ := strings.Cut(word, "=")
		button := buttonNamed(strings.ToLower(name))
		if button == 0 || label == "" {
			return errors.New(`it takes buttons and their keys, as in labels="a=W b=space"`)
		}
		device.Labels[bits.TrailingZeros16(uint16(button))], err = parseLabel(label)
		if err != nil {
			return err
		}
	}
	return nil
}

func parseLabel(word string) (machine.KeyLabel, error) {
	if letters := []rune(word); len(letters) == 1 && letters[0] <= 0xFFFF {
		return machine.KeyLabel(letters[0]), nil
	}
	word = strings.ToLower(word)
	if word == "none" {
		return machine.NoKey, nil
	}
	digits, isCode := strings.CutPrefix(word, "u+")
	if code, err := strconv.ParseUint(digits, 16, 16); isCode && err == nil {
		return machine.KeyLabel(code), nil
	}
	key, err := parseKey(word)
	return machine.NoKey + machine.KeyLabel(key), err
}

// parseChoice returns the place of a word among some.
func parseChoice[T ~uint8](word string, choices []string) (T, error) {
	i, last := slices.Index(choices, strings.ToLower(word)), len(choices)-1
	if i < 0 {
		return 0, fmt.Errorf("it takes %s or %s", strings.Join(choices[:last], ", "), choices[last])
	}
	return T(i), nil
}
