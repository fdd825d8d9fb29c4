package sandbox

import (
	"errors"
	"fmt"
	"strings"
	"time"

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
	fault := &console.Fault{Tick: tick, Traceback: report, Calls: console.ParseTraceback(report, c.program.manifest.Package)}
	headline, _, _ := strings.Cut(report, "\n\n")
	headline, _, _ = strings.Cut(headline, "\n[signal ")
	_, fatal, isFatal := strings.Cut(headline, "fatal error: ")
	isFatal = isFatal && !strings.HasPrefix(headline, "panic: ")
	outOfMemory := isFatal && strings.Contains(fatal, "out of memory")
	if c.watchdog.stopped {
		fault.Calls = c.watchdog.delay.Calls
	} else if c.origin.relayed && strings.HasPrefix(headline, "panic: ") {
		fault.Calls = c.origin.calls
	}
	var exited exit
	switch {
	case c.watchdog.stopped:
		fault.Message = c.explainStop(tick)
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

func (c *instance) explainStop(tick int) string {
	delay := c.watchdog.delay
	spent := delay.Spent.Truncate(100 * time.Millisecond)
	if spent > time.Second {
		spent = spent.Truncate(time.Second)
	}
	switch {
	case tick == console.Starting:
		return fmt.Sprintf("stopped after %v; is there an endless loop or recursion?", spent)
	case c.times.Drawing > delay.Waited/2:
		return fmt.Sprintf("stopped after %v of drawing in one tick; is there an endless loop?", spent)
	}
	return fmt.Sprintf("stopped after %v in one tick; is there an endless loop or recursion?", spent)
}
