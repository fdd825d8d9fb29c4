package sandbox

import (
	"errors"
	"fmt"
	"strings"

	"vole/cart/host/console"
)

// maxMessage is as much of a panic's message as is kept, in bytes.
const maxMessage = 2000

// exit is the error of a cart that asked to end its process, as Go does after a panic.
type exit uint32

func (e exit) Error() string { return fmt.Sprintf("the cart called os.Exit(%d)", uint32(e)) }

// explain turns a failed call, and what the Go runtime printed about it, into a fault.
func (c *instance) explain(err error, tick int) *console.Fault {
	report := c.printed.takeReport()
	fault := &console.Fault{Tick: tick, Calls: console.ParseTraceback(report, c.program.manifest.Package)}
	headline, _, _ := strings.Cut(report, "\n\n")
	headline, _, _ = strings.Cut(headline, "\n[signal ")
	_, fatal, isFatal := strings.Cut(headline, "fatal error: ")
	isFatal = isFatal && !strings.HasPrefix(headline, "panic: ")
	outOfMemory := isFatal && strings.Contains(fatal, "out of memory")
	if c.watchdog.late {
		fault.Calls = c.watchdog.stuck
	} else if c.origin.relayed && strings.HasPrefix(headline, "panic: ") {
		fault.Calls = c.origin.calls
	}
	var exited exit
	switch {
	case c.watchdog.late && c.times.Drawing > TimeLimit/2:
		fault.Message = fmt.Sprintf("stopped after %v of drawing in one tick; is there an endless loop?", TimeLimit)
	case c.watchdog.late:
		fault.Message = fmt.Sprintf("stopped after %v in one tick; is there an endless loop or recursion?", TimeLimit)
	case outOfMemory && strings.Contains(report, "runtime.newstack"), strings.Contains(err.Error(), "stack overflow"):
		fault.Message = "stack overflow; is there an endless recursion?"
	case outOfMemory:
		fault.Message = fmt.Sprintf("out of memory: a cart can use %d MiB", MemoryLimit>>20)
	case isFatal:
		fault.Message = "fatal error: " + fatal
	case headline != "":
		fault.Message = headline
	case errors.As(err, &exited):
		fault.Message = exited.Error()
	default:
		fault.Message, _, _ = strings.Cut("the cart crashed: "+err.Error(), "\n")
	}
	fault.Message = strings.TrimSpace(fault.Message[:min(len(fault.Message), maxMessage)])
	return fault
}
