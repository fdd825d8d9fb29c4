package carttest

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"vole/cart"
	"vole/cart/host/linked"
	"vole/cart/host/remote"
	"vole/cart/host/state"
	"vole/machine"
)

// Sandboxed starts the cart in the test's folder as a .cart, where math.Exp,
// math/rand, the clock and map order are what players get. Game and Machine then
// give copies to look at, in which a function is what New made it.
//
// The program vole builds and runs the cart. It is the one that the environment
// variable VOLE names, or else the one on the PATH.
func Sandboxed(t testing.TB, start cart.New, setup machine.Setup) *Console {
	t.Helper()
	socket, err := server()
	if err := errors.Join(err, setup.Check()); err != nil {
		t.Fatal(err)
	}
	running, err := remote.Boot(socket)(setup, os.Stdout)
	if err != nil {
		t.Fatal(describe(err))
	}
	t.Cleanup(running.Close)
	c := &Console{t: t, running: running, start: start}
	c.log.Setup = setup
	return c
}

// lifelines keeps the connection from the garbage collector, which would close it.
var lifelines []net.Conn

// server starts vole for all of the package's tests, and returns its socket file.
var server = sync.OnceValues(func() (string, error) {
	command := exec.Command(cmp.Or(os.Getenv("VOLE"), "vole"), "console", ".")
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return "", fmt.Errorf("a test in the sandbox needs vole on the PATH, or its path in VOLE: %w", err)
	}
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		_ = command.Wait() // what it said tells more than its status
		return "", fmt.Errorf("the cart can't run in the sandbox: %s", strings.TrimSpace(complaints.String()))
	}
	socket := strings.TrimSuffix(line, "\n")
	// The server runs until its first connection closes, which is when the tests end, however they do.
	lifeline, err := net.Dial("unix", socket)
	lifelines = append(lifelines, lifeline)
	return socket, err
})

// inReach returns the cart itself if it is linked in, and otherwise a copy of it as it is now.
func (c *Console) inReach() *linked.Console {
	if own, isLinked := c.running.(*linked.Console); isLinked {
		return own
	}
	if c.twin != nil {
		return c.twin
	}
	c.t.Helper()
	twin, err := linked.New(c.start, c.log.Setup)
	var game []byte
	if err == nil {
		game, err = c.running.(remote.Exporter).Export(state.Looking)
	}
	if err == nil {
		*twin.Hardware() = *c.running.Hardware()
		err = twin.Import(game)
	}
	if err != nil {
		c.t.Fatalf("can't copy the game out of the sandbox: %v", err)
	}
	c.twin = twin
	return twin
}
