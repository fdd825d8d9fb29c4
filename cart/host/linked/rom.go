package linked

import "vole/machine/rom"

// ROM returns the cart's ROM, which is empty if it imports no assets.
func (c *Console) ROM() *rom.ROM { return c.machine.ROM() }
