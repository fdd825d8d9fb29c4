package main

// #include <stdlib.h>
// #include "frontend.h"
import "C"

import (
	"sync"
	"unsafe"

	"vole/machine"
	"vole/tools/player/libretro/core"
)

func ask[T any](request C.unsigned, data *T) bool {
	return bool(C.vole_ask(request, unsafe.Pointer(data)))
}

var texts sync.Map

// lasting returns a C string that is never freed, as a front end may keep it. It is made once for each text.
func lasting(text string) *C.char {
	if _, made := texts.Load(text); !made {
		texts.Store(text, C.CString(text))
	}
	pointer, _ := texts.Load(text)
	return pointer.(*C.char)
}

// frontend implements [core.Frontend].
type frontend struct{}

func (frontend) Input(c core.Control) int16 {
	return int16(C.vole_input(C.unsigned(c.Port), C.unsigned(c.Device), C.unsigned(c.Index), C.unsigned(c.ID)))
}

func (frontend) Option(key string) string {
	option := C.option{key: lasting(key)}
	if !ask(C.ASK_OPTION, &option) {
		return ""
	}
	return C.GoString(option.value)
}

func (frontend) OptionsChanged() bool {
	var changed C.bool
	return ask(C.ASK_OPTIONS_CHANGED, &changed) && bool(changed)
}

func (frontend) Hidden() bool {
	var outputs C.int
	return ask(C.ASK_OUTPUTS, &outputs) && outputs&C.OUTPUT_VIDEO == 0
}

func (frontend) SaveFolder() string {
	var folder *C.char
	if !ask(C.ASK_SAVE_FOLDER, &folder) {
		return ""
	}
	return C.GoString(folder)
}

func (frontend) LetStatesGrow() bool { return ask(C.ASK_QUIRKS, new(C.uint64_t(C.QUIRK_STATES_GROW))) }

func (frontend) Message(text string) {
	message := C.message{text: C.CString(text), frames: 6 * machine.TicksPerSecond}
	defer C.free(unsafe.Pointer(message.text))
	ask(C.ASK_MESSAGE, &message)
}

func (frontend) Log(line string) {
	text := C.CString(line)
	defer C.free(unsafe.Pointer(text))
	C.vole_log(text)
}

func (frontend) Quit() { C.vole_ask(C.ASK_SHUTDOWN, nil) }
