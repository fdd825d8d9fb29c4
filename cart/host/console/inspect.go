package console

import "vole/cart/host/state"

// Inspected is a console whose game can be read and written as data, between two ticks.
type Inspected interface {
	// Fields lists the game's fields as [state.State.Rows] does. The run stays the same.
	Fields(open []string) ([]state.Row, error)
	// Export returns the game as bytes. The run stays the same.
	Export(state.Purpose) ([]byte, error)
	// Import merges what a console of the same kind exported for carrying, in any
	// build, into a game that has just started. After an error the console is unfit to run.
	Import(data []byte) error
}
