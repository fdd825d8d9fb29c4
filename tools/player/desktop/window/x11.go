//go:build cgo && linux

package window

/*
extern void _glfwReleaseErrorHandlerX11(void) __attribute__((weak));
static void release(void) { if (_glfwReleaseErrorHandlerX11) _glfwReleaseErrorHandlerX11(); }
*/
import "C"

// afterInit mends a slip in GLFW 3.3. On a display whose window manager has
// died, it leaves its X error handler in place, and aborts the program when it
// opens a window. Anywhere else this puts back the default handler, which is there already.
func afterInit() { C.release() }
