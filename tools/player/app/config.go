package app

import (
	"io"

	"vole/gfx/display/scene"
	"vole/gfx/picture"
	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/input"
	"vole/tools/player/party"
	"vole/tools/player/session"
	"vole/tools/player/settings"
	"vole/tools/player/ui"
)

// Config says what the console starts with: Cart, or else the first build of
// Source, or else the shelf. The rest is what its shell provides.
type Config struct {
	Cart   *player.Cart
	Source *player.Source
	Run    session.Options
	// Edit, if it isn't nil, opens the line of a source folder that an error names in the
	// user's editor. It is called on a goroutine of its own.
	Edit func(dir string, problem error) error
	// Shelf is where leaving a game goes. Without one, dropped carts are ignored.
	Shelf Shelf
	// LeaveKey, if set, ends the app.
	LeaveKey machine.Key
	// Shipped is for a game that was exported. It has no debug overlay, and pauses when it loses the focus.
	Shipped bool
	// Unfocused says that it starts without the focus.
	Unfocused bool
	// Embedded is for a shell that can't quit and has no terminal, such as a page.
	Embedded bool
	// Managed is for a shell inside another program, which has the hotkeys, settings, states and rewind.
	Managed bool

	Storage  player.Storage
	Captures player.Captures
	Settings settings.Keeper
	// Pick, if it isn't nil, lets the user choose a file with an extension, for [App.Open].
	// Otherwise they are told to drop it on the window.
	Pick func(extension string)
	// Meanwhile, if it isn't nil, is called about twenty times a second in the middle of a
	// tick that takes long. It shows the picture unless that is nil, keeps the events for
	// later, and reports whether the user wants the cart stopped. It mustn't use the app.
	// Without it, a tick is stopped at [console.TickLimit].
	Meanwhile func(picture *scene.Scene) (stop bool)
	// Together is for playing with other computers, which isn't offered without its Network.
	Together Together
	// Output receives what carts print, which is untrusted, and Notes the console's own messages.
	Output, Notes io.Writer
}

// Together is what a shell provides for playing with other computers, and how to begin.
type Together struct {
	party.Shell
	// Server is where to host, or "" for the network's own choice. A shipped game
	// hosts at the server that its cart names, and offers nothing if it names none.
	Server string
	// Host has the first game hosted as soon as it starts. Join is a link to follow at the start.
	Host bool
	Join string
	// Copy hands the user a link, and Paste asks them for one, as with a clipboard. Either can be nil.
	Copy  func(link string)
	Paste func() string
}

// Shelf is the launcher, as package shelf makes it. A shell that has none needn't link it.
type Shelf interface {
	Update(*ui.Controls) (chosen bool)
	Handle(input.Event) (used bool)
	Nested() bool
	Draw(screen *ui.Screen, adapt func(picture.Frame) picture.Frame) []scene.Layer
	Add(path string)
	Open() func() (*player.Cart, error)
	Opened(error)
	Rest()
	Refresh()
}
