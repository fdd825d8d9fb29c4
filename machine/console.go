package machine

// MaxMenuItems is the number of items that a cart can add to the console's menu.
const MaxMenuItems = 8

// menuItem is the register of one item: its text in UTF-8, padded with zeros.
type menuItem [64]byte

// requests are the registers in which a cart asks things of the console.
type requests struct {
	Signature uint64 // requestsSignature, or else the rest asks nothing
	Quit      uint8  // not 0 once the cart has quit
	Typing    uint8  // not 0 in a tick that took typed text
	_         [0x36]byte
	MenuItems [MaxMenuItems]menuItem // those offered in this tick, then empty ones
}

// requestsSignature tells requests from whatever a format 1 cart may have poked
// into these bytes, which were reserved then. It spells "requests".
const requestsSignature = 0x7374736575716572

// TakeText is Text for a game that is asking for some, such as a name. Call it
// in every tick of that: meanwhile, the keys that type characters don't press
// any pad. The arrows and Enter still do.
func (m *Machine) TakeText() string {
	m.hardware.Requests.Typing = 1
	return m.Text()
}

// MenuItem offers an item in the console's menu, and reports whether the player
// has just chosen it. Call it in every tick in which the item is on offer:
//
//	if m.MenuItem("Give up this level") {
//		g.showTitle()
//	}
//
// A text is cut at 64 bytes, and items past the eighth are ignored.
func (m *Machine) MenuItem(text string) bool {
	var item menuItem
	copyWhole(item[:], text)
	if item[0] == 0 {
		return false
	}
	for i := range m.hardware.Requests.MenuItems {
		if register := &m.hardware.Requests.MenuItems[i]; register[0] == 0 || *register == item {
			*register = item
			break
		}
	}
	return item == m.chosen
}

// Quit ends the game after this tick, keeping what it has saved. The console
// goes back to its shelf or, if it has none, closes.
func (m *Machine) Quit() {
	m.hardware.Requests.Signature, m.hardware.Requests.Quit = requestsSignature, 1
}

func (r *requests) signed() bool { return r.Signature == requestsSignature }

// renewRequests withdraws what lasts one tick. The chosen item is kept by its
// text, since this tick may offer other items than the player saw.
func (m *Machine) renewRequests() {
	r := &m.hardware.Requests
	m.chosen = menuItem{}
	if number := m.hardware.Input.MenuItem; number >= 1 && number <= MaxMenuItems {
		m.chosen = r.MenuItems[number-1]
	}
	*r = requests{Signature: requestsSignature}
}
