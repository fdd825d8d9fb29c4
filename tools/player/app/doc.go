// Package app is the console as the user meets it, without the window: events
// go in, and scenes and sound come out. It moves between the shelf and a game,
// and owns the menu, the hotkeys and the settings.
//
//	for !a.Done() {
//		for _, event := range events() {
//			a.Handle(event)
//		}
//		play(a.Tick())
//		show(a.Scene())
//	}
//	return a.Close()
package app
