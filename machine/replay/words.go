package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"vole/machine"
)

// parseWord adds one word of a line to the input.
func parseWord(in *machine.Input, word string) (err error) {
	name, value, hasValue := strings.Cut(word, "=")
	name = strings.ToLower(name)
	if hasValue {
		name += "="
	}
	for button, buttonWord := range pointerButtons {
		if name == buttonWord {
			in.Pointer.Buttons |= button
			return nil
		}
	}
	switch name {
	case "at=":
		in.Pointer.X, in.Pointer.Y, err = parsePair[int16](value)
	case "wheel=":
		in.Pointer.Wheel, err = parseNumber[int8](value)
	case "key=":
		var key machine.Key
		key, err = parseKey(value)
		in.Keys.Set(key, err == nil)
	case "pointer=":
		in.Devices.Finger, err = parseChoice[uint8](value, pointerWords[:])
	case "menu=":
		in.MenuItem, err = parseNumber[uint8](value)
		if in.MenuItem < 1 || in.MenuItem > machine.MaxMenuItems {
			err = fmt.Errorf("a cart's menu items count from 1 to %d", machine.MaxMenuItems)
		}
	case "text=":
		if in.Type(value) != "" || strings.ContainsRune(value, 0) {
			err = fmt.Errorf("a tick holds up to %d bytes of text, and no zero byte", len(in.Text))
		}
	default:
		err = parsePadWord(in, name, value)
	}
	return err
}

func parsePadWord(in *machine.Input, name, value string) (err error) {
	pad, device := &in.Pads[0], &in.Devices.Pads[0]
	if player, rest, found := strings.Cut(name, ":"); found {
		n, err := strconv.Atoi(player)
		if err != nil || n < 1 || n > machine.Players {
			return fmt.Errorf("players count from 1 to %d", machine.Players)
		}
		pad, device, name = &in.Pads[n-1], &in.Devices.Pads[n-1], rest
	}
	switch button := buttonNamed(name); {
	case button != 0:
		pad.Buttons |= button
	case name == "stick=":
		pad.Left.X, pad.Left.Y, err = parsePair[int8](value)
	case name == "rstick=":
		pad.Right.X, pad.Right.Y, err = parsePair[int8](value)
	case name == "device=":
		device.Device, err = parseChoice[machine.Device](value, deviceWords[:])
	case name == "labels=":
		err = parseLabels(device, value)
	default:
		err = errors.New("unknown input; use up, down, left, right, a, b, x, y, l, r, start, select, " +
			`stick=X,Y, rstick=X,Y, at=X,Y, click, rightclick, middleclick, wheel=N, key=NAME, text="...", ` +
			`device=KIND, labels="...", pointer=KIND or menu=N`)
	}
	return err
}

func parseKey(name string) (machine.Key, error) {
	name = strings.ToLower(name)
	if key := KeyNamed(name); key != 0 {
		return key, nil
	}
	digits, isCode := strings.CutPrefix(name, "0x")
	code, err := strconv.ParseUint(digits, 16, 8)
	if !isCode || err != nil {
		return 0, errors.New("unknown key; keys have names such as w, 7, space, enter, leftshift and f1")
	}
	return machine.Key(code), nil
}

func parsePair[T int8 | int16](value string) (x, y T, err error) {
	first, second, found := strings.Cut(value, ",")
	if !found {
		return 0, 0, errors.New("it takes two numbers, as in 100,120")
	}
	if x, err = parseNumber[T](first); err == nil {
		y, err = parseNumber[T](second)
	}
	return x, y, err
}

func parseNumber[T int8 | uint8 | int16](text string) (T, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%.20q isn't a whole number", text)
	}
	if int(T(n)) != n {
		return 0, fmt.Errorf("%d is out of range", n)
	}
	return T(n), nil
}
