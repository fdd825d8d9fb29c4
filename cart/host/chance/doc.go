// Package chance gives the functions of math/rand and math/rand/v2 a stream of
// their own in a .cart.
//
// Left alone they draw from the runtime's generator, as does every new map and
// every loop over one. Any edit would then shift the numbers that a game gets, and
// a live reload would return to another game.
//
// Go has no way to set their source, so the package reaches for their variables
// by name. That needs the linker's flag -checklinkname=0, and so it is linked only
// under the tag volecart, which vole build gives with that flag.
package chance
