// Package window is a desktop window, on GLFW: it shows scenes and reports
// what the user does.
//
//	win, err := window.Open("Title", 960, 720)
//	if err != nil {
//		return err
//	}
//	defer win.Close()
//	for {
//		win.Show(scene.Of(picture))
//		for _, event := range win.Events(1) {
//			if event.Kind == input.Close {
//				return nil
//			}
//		}
//	}
//
// Call it only from the main goroutine, which importing it ties to the main
// thread, as macOS demands. One window can be open at a time. Ctrl-C in the
// terminal arrives as a request to close it. Without cgo, Open says why it can't.
package window

import "errors"

// ErrNoDisplay is Open's error where there is no desktop.
var ErrNoDisplay = errors.New("there is no display to open a window on; `vole shot` and `vole record` work without one")
