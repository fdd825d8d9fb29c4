// Package sandbox runs a .cart: under wazero or, in a page, on the browser's own
// engine. All but the engine is the same code in both.
//
// The cart reaches no file, network, environment or real clock. Its clock moves
// with the ticks and its random bytes follow the seed, so any Go program gives
// the same frames for the same seed and input. It is stopped when its
// [console.Supervisor] says so, or when it needs more than [MemoryLimit].
//
// The hardware lives in the cart's own memory. The host runs the drawing queue
// and the mixer natively on that memory, and trusts none of it.
//
//	program, err := sandbox.Compile(file, cacheDir)
//	c, err := program.Boot(machine.Setup{Seed: 1}, os.Stdout)
//	defer c.Close()
//	err = c.Tick(machine.Input{})
package sandbox
