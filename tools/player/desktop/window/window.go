//go:build cgo

package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/go-gl/glfw/v3.3/glfw"

	"vole/gfx/display"
	"vole/gfx/display/scene"
	"vole/tools/internal/plain"
	"vole/tools/player/desktop/window/pads"
	"vole/tools/player/input"
)

func init() { runtime.LockOSThread() }

// Window is an open window.
type Window struct {
	native   *glfw.Window
	display  *display.Display
	shape    scene.Scene // of what was last shown, for locating the pointer
	viewport scene.Rect  // where that landed
	framed   scene.Rect  // where the window was before it filled the screen

	events             []input.Event
	modifiers          input.Modifiers
	pointerX, pointerY float64 // as of the event in hand
	unfocused          bool
	pads               [glfw.JoystickLast + 1]gamepad
	joysticks          [glfw.JoystickLast + 1]*pads.Joystick
	layouts            *pads.Database

	interrupted context.Context
	stopSignals context.CancelFunc
}

// Open opens a window of the given size, which a dense display multiplies and
// a small one reduces.
func Open(title string, width, height int) (*Window, error) {
	if err := start(); err != nil {
		return nil, err
	}
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		width, height = suit(monitor, width, height)
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "Vole")
	glfw.WindowHintString(glfw.X11InstanceName, "vole")
	native, err := create(width, height, plain.Line(title))
	if err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("can't open a window with OpenGL 2.1 (%w); `vole shot` and `vole record` work without one", err)
	}
	native.MakeContextCurrent()
	glfw.SwapInterval(1)
	native.SetSizeLimits(160, 120, glfw.DontCare, glfw.DontCare)
	w := &Window{native: native, layouts: userLayouts()}
	w.display, err = display.New()
	if err != nil {
		glfw.Terminate()
		return nil, err
	}
	w.interrupted, w.stopSignals = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	w.listen()
	return w, nil
}

// start starts GLFW, whose Go binding only logs a missing display and panics at the next call.
func start() (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = ErrNoDisplay
		}
	}()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	glfw.InitHint(glfw.JoystickHatButtons, glfw.False)
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("can't open a window: %w", err)
	}
	glfw.DefaultWindowHints()
	afterInit()
	return nil
}

// create is glfw.CreateWindow with each of its ways to fail as an error.
func create(width, height int, title string) (native *glfw.Window, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	native, err = glfw.CreateWindow(width, height, title, nil, nil)
	if native == nil && err == nil {
		err = errors.New("the system refused")
	}
	return native, err
}

// suit scales a size to a monitor's density and room, in steps of a third: so a
// picture that was meant to show at 3× fills the window at some whole scale.
func suit(monitor *glfw.Monitor, width, height int) (int, int) {
	const titleBar = 32
	_, _, roomX, roomY := monitor.GetWorkarea()
	density := float32(1)
	if runtime.GOOS != "darwin" { // which measures in points already
		density, _ = monitor.GetContentScale()
	}
	thirds := max(int(3*density+0.5), 1)
	for thirds > 1 && roomX > 0 && (width*thirds/3 > roomX || height*thirds/3+int(titleBar*density) > roomY) {
		thirds--
	}
	return width * thirds / 3, height * thirds / 3
}

// Close closes the window.
func (w *Window) Close() {
	w.stopSignals()
	w.native.Destroy()
	glfw.Terminate()
}

// Show draws a scene. On most displays it then waits for the next refresh.
func (w *Window) Show(s scene.Scene) {
	width, height := w.Size()
	if width == 0 || height == 0 || w.native.GetAttrib(glfw.Iconified) == glfw.True {
		return
	}
	if viewport := s.Viewport(width, height); viewport != w.viewport || s.Width != w.shape.Width || s.Height != w.shape.Height {
		w.shape, w.viewport = scene.Scene{Width: s.Width, Height: s.Height}, viewport
		w.point(input.Event{Kind: input.PointerMove}) // the picture has moved under it
	}
	w.display.Draw(s, width, height)
	w.native.SwapBuffers()
}

// Size returns the size of the inside of the window, in device pixels.
func (w *Window) Size() (width, height int) { return w.native.GetFramebufferSize() }

// Density returns how many device pixels the window's monitor has for each of an ordinary one's.
func (w *Window) Density() float64 {
	density, _ := w.native.GetContentScale()
	return float64(density)
}

// SetTitle sets the text in the title bar.
func (w *Window) SetTitle(title string) { w.native.SetTitle(plain.Line(title)) }

// SetIcon sets the window's icon, on systems whose windows have one.
func (w *Window) SetIcon(icon image.Image) { w.native.SetIcon([]image.Image{icon}) }

// SetFullScreen fills the monitor that the window is on, in its present mode, or goes back.
func (w *Window) SetFullScreen(full bool) {
	if full == (w.native.GetMonitor() != nil) {
		return
	}
	if full {
		w.framed.X, w.framed.Y = w.native.GetPos()
		w.framed.Width, w.framed.Height = w.native.GetSize()
		monitor := monitorAt(w.framed.X+w.framed.Width/2, w.framed.Y+w.framed.Height/2)
		if monitor == nil {
			return
		}
		mode := monitor.GetVideoMode()
		w.native.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	} else {
		w.native.SetMonitor(nil, w.framed.X, w.framed.Y, w.framed.Width, w.framed.Height, 0)
	}
	glfw.SwapInterval(1) // some drivers forget it
}

func monitorAt(x, y int) *glfw.Monitor {
	for _, monitor := range glfw.GetMonitors() {
		left, top := monitor.GetPos()
		if mode := monitor.GetVideoMode(); mode != nil && (scene.Rect{X: left, Y: top, Width: mode.Width, Height: mode.Height}).Contains(x, y) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}

// ShowPointer shows or hides the system's pointer over the window.
func (w *Window) ShowPointer(show bool) {
	mode := glfw.CursorHidden
	if show {
		mode = glfw.CursorNormal
	}
	w.native.SetInputMode(glfw.CursorMode, mode)
}

// Clipboard returns the clipboard's text, or "".
func (w *Window) Clipboard() string { return glfw.GetClipboardString() }

// SetClipboard puts text on the clipboard.
func (w *Window) SetClipboard(text string) {
	glfw.SetClipboardString(strings.ReplaceAll(text, "\x00", ""))
}
