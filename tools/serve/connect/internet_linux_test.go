package connect

import (
	"strconv"
	"testing"
	"time"

	"vole/tools/player"
	"vole/tools/serve"
)

// acrossTheInternet has a host in one home echo for a guest in the other.
func acrossTheInternet(t *testing.T, guest func(w *world, link string)) {
	switch w := enterWorld(t); w.role {
	case "":
		server := w.start("internet", "server", "")
		w.play("home2", "guest", w.start("home1", "host", server))
	case "server":
		server, err := serve.Start(serve.Options{Listen: serverAddress})
		check(t, err)
		w.stay(URL(server))
	case "host":
		host := hostOn(t, Network{}, w.cue())
		go echo(host)
		w.stay(host.Link())
	case "guest":
		guest(w, w.cue())
	}
}

func TestWithUDPBlockedPlayGoesThroughTheServer(t *testing.T) {
	acrossTheInternet(t, func(w *world, link string) {
		w.blockUDP(anyWay)
		network := watch()
		guest := join(t, network, link)
		// There is no moment at which the attempt at a direct path disturbs it.
		sent := 0
		for start := time.Now(); time.Since(start) < 3*time.Second; sent++ {
			guest.Send(player.HostPeer, []byte(strconv.Itoa(sent)))
			if got := string(expect(t, guest, player.PacketArrived).Data); got != strconv.Itoa(sent) {
				t.Fatalf("packet %d came back as %s", sent, got)
			}
			time.Sleep(20 * time.Millisecond)
		}
		if relayed := network.relayed.Load(); relayed != int64(sent) {
			t.Errorf("%d of %d packets were relayed", relayed, sent)
		}
	})
}

func TestADirectPathBreaksInMidGameAndMends(t *testing.T) {
	acrossTheInternet(t, func(w *world, link string) {
		network := watch()
		guest := join(t, network, link)
		stop, total := make(chan struct{}), make(chan int)
		go func() {
			for sent := 0; ; sent++ {
				select {
				case <-stop:
					total <- sent
					return
				case <-time.After(10 * time.Millisecond):
					guest.SendReliable(player.HostPeer, []byte(strconv.Itoa(sent)))
				}
			}
		}()
		network.untilEchoed(t, guest, player.HostPeer, true) // through both routers, by the ports that STUN found
		for _, broken := range []string{anyWay, outward, inward} {
			w.blockUDP(broken)
			network.untilEchoed(t, guest, player.HostPeer, false)
			w.blockUDP("")
			network.untilEchoed(t, guest, player.HostPeer, true)
		}
		close(stop)
		for sent := <-total; len(network.messages) < sent; {
			network.messages = append(network.messages, string(expect(t, guest, player.MessageArrived).Data))
		}
		for i, message := range network.messages {
			if message != strconv.Itoa(i) {
				t.Fatalf("message %d is %s", i, message)
			}
		}
	})
}

func TestAHomeNetworkNeedsNothingElse(t *testing.T) {
	switch w := enterWorld(t); w.role {
	case "":
		w.play("router1", "guest", w.start("home1", "host", ""))
	case "host":
		host := hostOn(t, Network{}, "")
		go echo(host)
		w.stay(host.Link())
	case "guest":
		network := watch()
		network.untilEchoed(t, join(t, network, w.cue()), player.HostPeer, true)
	}
}
