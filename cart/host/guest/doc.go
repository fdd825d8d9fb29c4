// Package guest is the part of every .cart that faces the sandbox. Its exports
// and imports are part of the .cart format.
//
//	export _initialize            runs the Go runtime and package initialisers
//	export vole_hardware() i32    the hardware's address in linear memory
//	export vole_start()           powers the chips on and calls New
//	export vole_tick()            calls Update and Draw
//	export vole_inspect()         answers a request of package state
//	import vole.run()             runs the drawing queue
//	import vole.request(i32, i32) fills a buffer with that request, and returns its length
//	import vole.answer(i32, i32)  takes the answer
//	import vole.poll(i32, i32)    lets the host look at the time and the stack
//	import vole.rom(i32, i32, i32)  copies to an address, from an offset in the ROM, so many bytes
//
// The host writes the start and input registers, and renders the sound.
package guest
