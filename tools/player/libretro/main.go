// Libretro is Vole as a core for RetroArch and other libretro front ends:
//
//	go build -buildmode=c-shared -o vole_libretro.so ./tools/player/libretro
//
// This package only speaks libretro's C interface. Package core is the shell itself.
//
// Go's runtime can't be stopped, so the go command marks the library as one that
// dlclose leaves in memory. A front end that opens it again finds the old variables,
// which is why retro_deinit and retro_unload_game leave nothing behind.
package main

// A library's main is never called.
func main() {}
