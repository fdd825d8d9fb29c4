// Package debugger runs a cart linked in, in a process of its own under Delve.
package debugger

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/remote"
	"vole/tools/builder"
)

const debugMain = `package main

import (
	"log"
	"os"

	game CART

	"vole/cart/host/remote"
)

func main() {
	if err := remote.Serve(game.New, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
`

// The console turns a panic into a fault, so Delve has to stop before that.
const commands = "break panic runtime.gopanic\n"

// Session is Delve, at the user's terminal, with a cart's process under it.
type Session struct {
	// Ended ends when Delve does.
	Ended context.Context

	scratch string
	run     net.Conn // keeps the cart's process going
	failure error    // Delve's, once it has ended
}

// Start builds a cart without optimisation and hands it to Delve, with any further flags for Delve.
func Start(ctx context.Context, folder *builder.Folder, flags []string) (*Session, error) {
	delve, err := exec.LookPath("dlv")
	if err != nil {
		return nil, errors.New("debugging needs Delve on the PATH; get it with: go install github.com/go-delve/delve/cmd/dlv@latest")
	}
	// Only the cart's own packages lose their optimisation, so it still plays at full speed.
	program, err := folder.Compile(ctx, builder.Target{Name: "debug", Main: debugMain, Flags: []string{"-gcflags", folder.ImportPath + "/...=-N -l"}})
	if err != nil {
		return nil, err
	}
	s := new(Session)
	if s.scratch, err = os.MkdirTemp("", "vole-"); err != nil {
		return nil, err
	}
	executable, script := filepath.Join(s.scratch, "cart.exe"), filepath.Join(s.scratch, "commands")
	arguments := append([]string{"exec", executable, "--init", script}, flags...)
	command := exec.Command(delve, append(arguments, "--", s.socket())...)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err = errors.Join(os.WriteFile(executable, program, 0o700), os.WriteFile(script, []byte(commands), 0o600)); err == nil {
		err = command.Start()
	}
	if err != nil {
		os.RemoveAll(s.scratch)
		return nil, err
	}
	var end context.CancelFunc
	s.Ended, end = context.WithCancel(context.Background())
	go func() {
		defer end()
		s.failure = command.Wait()
	}()
	return s, nil
}

func (s *Session) socket() string { return filepath.Join(s.scratch, "socket") }

// Connect waits until the user lets the cart's process run, and returns the
// function that boots the cart in it. It returns nil if Delve ends first.
func (s *Session) Connect() console.Boot {
	for {
		select {
		case <-s.Ended.Done():
			return nil
		case <-time.After(50 * time.Millisecond):
			var err error
			if s.run, err = net.Dial("unix", s.socket()); err == nil {
				return remote.Boot(s.socket())
			}
		}
	}
}

// EndRun lets the cart's process exit, which gives Delve's prompt back. There, restart begins another.
func (s *Session) EndRun() {
	os.Remove(s.socket()) // so that Connect waits for the next process
	s.run.Close()
}

// Wait waits for Delve to end, and tidies up.
func (s *Session) Wait() error {
	<-s.Ended.Done()
	os.RemoveAll(s.scratch)
	if s.failure != nil {
		return fmt.Errorf("dlv: %w", s.failure)
	}
	return nil
}
