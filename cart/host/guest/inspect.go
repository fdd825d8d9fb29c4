//go:build wasip1

package guest

import (
	"unsafe"

	"vole/cart/host/state"
)

// data is the game as the host can read and write it.
var data *state.State

// noteVariables comes before New, so that what New does to a package-level variable counts as a change.
func noteVariables() {
	data = state.Of(&game, console)
	for _, v := range state.Declared {
		data.Include(v.Name, v.Pointer)
	}
}

//go:wasmimport vole request
func readRequest(buffer unsafe.Pointer, room uint32) (length uint32)

//go:wasmimport vole answer
func giveAnswer(answer unsafe.Pointer, length uint32)

// Inspect answers the host's request.
//
//go:wasmexport vole_inspect
func Inspect() {
	request := make([]byte, readRequest(nil, 0))
	readRequest(unsafe.Pointer(&request[0]), uint32(len(request)))
	answer := data.Answer(request)
	giveAnswer(unsafe.Pointer(&answer[0]), uint32(len(answer)))
}
