package connect

import (
	"bufio"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"vole/tools/internal/need"
)

// A world is a small internet of network namespaces, with no way out of them: two
// homes, each behind a router that translates addresses, and a server between.
//
//	home1 192.168.1.2 ─ router1 203.0.113.11 ─┐
//	                                          ├─ internet 203.0.113.1
//	home2 192.168.2.2 ─ router2 203.0.113.12 ─┘
//
// A test runs its own program again in each place that has a part to play.
type world struct {
	t    *testing.T
	name string
	// role is "" in the test that made the world.
	role string
}

const serverAddress = "203.0.113.1:7373"

// These match what passes through a router.
const anyWay, outward, inward = "ip version 4", `iifname "lan"`, `iifname "wan"`

// The router drops what nobody at home has asked for, as real ones do.
const routerRules = `table ip router {
	chain translate { type nat hook postrouting priority 100; oifname "wan" masquerade; }
	chain input { type filter hook input priority 0; iifname "wan" drop; }
	chain forward { type filter hook forward priority 0; }
}`

func enterWorld(t *testing.T) *world {
	t.Parallel()
	if name := os.Getenv("VOLE_TEST_WORLD"); name != "" {
		return &world{t, name, os.Getenv("VOLE_TEST_ROLE")}
	}
	if os.Geteuid() != 0 {
		t.Skip("only root can make network namespaces")
	}
	need.Program(t, "ip")
	need.Program(t, "nft")
	w := &world{t: t, name: "vole-" + rand.Text()[:8] + "-"}
	for _, place := range []string{"internet", "router1", "router2", "home1", "home2"} {
		if output, err := exec.Command("ip", "netns", "add", w.name+place).CombinedOutput(); err != nil {
			t.Skipf("this system doesn't let root make network namespaces: %s", output)
		}
		t.Cleanup(func() { _ = exec.Command("ip", "netns", "delete", w.name+place).Run() })
	}
	w.ip("internet", "link add hub type bridge", "address add 203.0.113.1/24 dev hub", "link set hub up")
	for _, n := range []string{"1", "2"} {
		w.ip("router"+n,
			"link add wan type veth peer name line"+n+" netns "+w.name+"internet",
			"link add lan type veth peer name eth0 netns "+w.name+"home"+n,
			"address add 203.0.113.1"+n+"/24 dev wan", "link set wan up",
			"address add 192.168."+n+".1/24 dev lan", "link set lan up")
		w.do("router"+n, routerRules, "sh", "-c", "echo 1 >/proc/sys/net/ipv4/ip_forward && nft -f -")
		w.ip("internet", "link set line"+n+" master hub up")
		w.ip("home"+n, "address add 192.168."+n+".2/24 dev eth0", "link set eth0 up", "route add default via 192.168."+n+".1")
	}
	return w
}

func (w *world) command(place string, words ...string) *exec.Cmd {
	return exec.Command("ip", slices.Concat([]string{"netns", "exec", w.name + place}, words)...)
}

func (w *world) do(place, input string, words ...string) {
	w.t.Helper()
	command := w.command(place, words...)
	command.Stdin = strings.NewReader(input)
	if output, err := command.CombinedOutput(); err != nil {
		w.t.Fatalf("%s in %s: %v\n%s", words, place, err, output)
	}
}

func (w *world) ip(place string, lines ...string) {
	w.t.Helper()
	w.do(place, "link set lo up\n"+strings.Join(lines, "\n")+"\n", "ip", "-batch", "-")
}

// blockUDP has the second home's router drop the UDP that matches a rule. For "", it drops none.
func (w *world) blockUDP(match string) {
	w.t.Helper()
	rules := "flush chain ip router forward\n"
	if match != "" {
		rules += "add rule ip router forward " + match + " meta l4proto udp drop\n"
	}
	w.do("router2", rules, "nft", "-f", "-")
}

// actor returns the command that runs this test in a place, with a role and a cue.
func (w *world) actor(place, role, cue string) *exec.Cmd {
	program, err := os.Executable()
	check(w.t, err)
	command := w.command(place, program, "-test.run=^"+w.t.Name()+"$", "-test.timeout=5m")
	command.Env = append(os.Environ(), "VOLE_TEST_WORLD="+w.name, "VOLE_TEST_ROLE="+role, "VOLE_TEST_CUE="+cue)
	return command
}

func (w *world) cue() string { return os.Getenv("VOLE_TEST_CUE") }

// play runs a role to its end.
func (w *world) play(place, role, cue string) {
	if output, err := w.actor(place, role, cue).CombinedOutput(); err != nil {
		w.t.Fatalf("%s: %v\n%s", role, err, output)
	}
}

// start runs a role until the test ends, and returns what it says when it calls stay.
func (w *world) start(place, role, cue string) string {
	command := w.actor(place, role, cue)
	input, err := command.StdinPipe()
	check(w.t, err)
	output, err := command.StdoutPipe()
	check(w.t, err)
	check(w.t, command.Start())
	w.t.Cleanup(func() {
		input.Close()
		_ = command.Wait()
	})
	reader := bufio.NewReader(output)
	line, _ := reader.ReadString('\n')
	said, ready := strings.CutPrefix(strings.TrimSpace(line), "ready ")
	if !ready {
		rest, _ := io.ReadAll(reader)
		w.t.Fatalf("%s: %s%s", role, line, rest)
	}
	return said
}

func (w *world) stay(saying string) {
	fmt.Println("ready", saying)
	_, _ = io.Copy(io.Discard, os.Stdin)
}
