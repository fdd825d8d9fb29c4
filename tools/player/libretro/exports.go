package main

// #include <stdlib.h>
// #include "frontend.h"
import "C"

import (
	"strings"
	"unsafe"

	"vole"
	"vole/audio"
	"vole/gfx"
	"vole/machine"
	"vole/tools/player/libretro/core"
)

var (
	// game is nil unless one is loaded. A front end makes one call at a time.
	game *core.Game
	// screen is C's memory, as RetroArch goes on reading the last frame while it is paused.
	screen = (*core.Screen)(C.calloc(1, C.size_t(unsafe.Sizeof(core.Screen{}))))
)

//export vole_offer_options
func vole_offer_options() {
	var options []C.option
	for _, o := range core.Options() {
		options = append(options, C.option{key: lasting(o.Key), value: lasting(o.Label + "; " + strings.Join(o.Values, "|"))})
	}
	ask(C.ASK_OPTIONS, &append(options, C.option{})[0])
}

//export retro_get_system_info
func retro_get_system_info(info *C.core_info) {
	*info = C.core_info{name: lasting(core.Name), version: lasting(vole.Version), extensions: lasting(core.Extensions), needs_path: true}
}

//export retro_get_system_av_info
func retro_get_system_av_info(info *C.output_info) {
	shape := C.screen_shape{width: gfx.Width, height: gfx.Height, max_width: gfx.Width, max_height: gfx.Height, aspect: C.float(gfx.Width) / gfx.Height}
	*info = C.output_info{shape: shape, frame_rate: machine.TicksPerSecond, sample_rate: audio.Rate}
}

//export retro_load_game
func retro_load_game(info *C.game_info) C.bool {
	retro_unload_game()
	if info == nil || info.path == nil || !ask(C.ASK_PIXEL_FORMAT, new(C.int(C.FORMAT_XRGB8888))) {
		frontend{}.Message("Vole needs the path of a cart, and a front end that shows 32-bit colour.")
		return false
	}
	var labels []C.input_label
	for control, text := range core.Labels {
		labels = append(labels, C.input_label{
			port: C.unsigned(control.Port), device: C.unsigned(control.Device), index: C.unsigned(control.Index), id: C.unsigned(control.ID), text: lasting(text),
		})
	}
	ask(C.ASK_INPUT_LABELS, &append(labels, C.input_label{})[0])
	C.vole_mend_signals()
	game = core.Load(frontend{}, C.GoString(info.path))
	return true
}

//export retro_unload_game
func retro_unload_game() {
	if game != nil {
		game.Close()
	}
	game, *screen = nil, core.Screen{}
}

//export retro_deinit
func retro_deinit() { retro_unload_game() }

//export retro_reset
func retro_reset() {
	if game != nil {
		game.Reset()
	}
}

//export retro_run
func retro_run() {
	if game == nil {
		return
	}
	C.vole_mend_signals()
	C.vole_poll()
	sound := game.Run(screen)
	C.vole_show((*C.uint32_t)(&screen[0]), gfx.Width, gfx.Height)
	C.vole_play((*C.int16_t)(&sound[0].L), audio.FramesPerTick)
}

//export retro_serialize_size
func retro_serialize_size() C.size_t {
	if game == nil {
		return 0
	}
	return C.size_t(game.StateSize())
}

//export retro_serialize
func retro_serialize(data unsafe.Pointer, size C.size_t) C.bool {
	return C.bool(game != nil && data != nil && game.SaveState(unsafe.Slice((*byte)(data), size)))
}

//export retro_unserialize
func retro_unserialize(data unsafe.Pointer, size C.size_t) C.bool {
	return C.bool(game != nil && data != nil && game.LoadState(unsafe.Slice((*byte)(data), size)))
}
