// Relay loads a meeting server with games of four, all relayed, and reports the
// server's CPU time and how the packets fared. The server is a second process with
// one thread for Go code, and listens on the loopback address only.
package main

import (
	"bufio"
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"vole/tools/internal/bench"
	"vole/tools/player/room"
	"vole/tools/player/room/wire"
	"vole/tools/serve"
	"vole/tools/serve/connect"
)

const (
	guests     = 3
	packetRate = 30 // a second, each way between a host and each guest, as in a game
	packetSize = 100
)

var (
	games    = flag.Int("games", 500, "how many, up to 5000")
	length   = flag.Duration("length", 10*time.Second, "how long they play, up to a minute")
	isServer = flag.Bool("server", false, "be the server, until standard input ends")
	epoch    = time.Now()
)

func main() {
	flag.Parse()
	if *games < 1 || *games > 5000 || *length < time.Second || *length > time.Minute {
		log.Fatal("-games or -length is out of range")
	}
	if *isServer {
		server := bench.Must(serve.Start(serve.Options{
			Listen: "127.0.0.1:0", Limits: serve.Limits{Games: *games, GamesPerAddress: *games, ConnectionsPerAddress: *games * (1 + guests)},
		}))
		fmt.Println(connect.URL(server))
		bench.Must(io.Copy(io.Discard, os.Stdin))
		return
	}
	command := exec.Command(bench.Must(os.Executable()), "-server", "-games", fmt.Sprint(*games))
	command.Env = append(os.Environ(), "GOMAXPROCS=1")
	input, output := bench.Must(command.StdinPipe()), bench.Must(command.StdoutPipe())
	bench.Check(command.Start())
	server := room.Server(strings.TrimSpace(bench.Must(bufio.NewReader(output).ReadString('\n'))))

	var readers sync.WaitGroup
	all := make([][]*client, *games) // each game's host, and then its guests
	for i := range all {
		host, secret := enter(server, wire.Open, string(server))
		all[i] = []*client{host}
		for range guests {
			guest, _ := enter(server, wire.Join, secret)
			all[i] = append(all[i], guest)
		}
		for _, c := range all[i] {
			readers.Go(c.read)
		}
	}
	start := time.Now()
	sent := play(all)
	took := time.Since(start)
	time.Sleep(time.Second) // for the last packets
	input.Close()
	bench.Check(command.Wait())
	readers.Wait()

	var delays []time.Duration
	for _, c := range slices.Concat(all...) {
		delays = append(delays, c.delays...)
	}
	slices.Sort(delays)
	cpu := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	fmt.Printf("%d games of four for %v, sent in %.1f s: %d of %d packets arrived\n", *games, *length, took.Seconds(), len(delays), sent)
	fmt.Printf("server: %.2f s of CPU with its start and the joins, which is %.0f%% of one core and %.1f µs a packet\n",
		cpu.Seconds(), 100*cpu.Seconds()/length.Seconds(), cpu.Seconds()*1e6/float64(len(delays)))
	fmt.Printf("delay: median %v, 99th percentile %v\n", delays[len(delays)/2].Round(10*time.Microsecond), delays[len(delays)*99/100].Round(10*time.Microsecond))
}

// play sends each game's packets, with the games spread evenly over the time between two.
func play(all [][]*client) (sent int) {
	var batch []byte
	packet := make([]byte, packetSize)
	start := time.Now()
	for turn := range int(length.Seconds()*packetRate) * len(all) {
		time.Sleep(time.Until(start.Add(time.Duration(turn) * time.Second / packetRate / time.Duration(len(all)))))
		binary.LittleEndian.PutUint64(packet, uint64(time.Since(epoch)))
		batch = batch[:0]
		for guest := 1; guest <= guests; guest++ {
			batch = wire.Frame{Kind: wire.Packet, Peer: guest, Data: packet}.Append(batch)
		}
		bench.Check(all[turn%len(all)][0].Write(batch))
		// Each guest's turn comes at another time, since their computers don't keep step.
		for guest := 1; guest <= guests; guest++ {
			game := all[(turn+guest*len(all)/(1+guests))%len(all)]
			bench.Check(game[guest].Write(wire.Frame{Kind: wire.Packet, Data: packet}.Append(batch[:0])))
		}
		sent += 2 * guests
	}
	return sent
}

type client struct {
	room.Socket
	delays []time.Duration
}

func enter(server room.Server, greeting wire.Kind, text string) (c *client, secret string) {
	c = &client{Socket: bench.Must(connect.Dial(context.Background(), server.Socket()))}
	bench.Check(c.Write(wire.Frame{Kind: greeting, Data: append([]byte{wire.Version}, text...)}.Append(nil)))
	for {
		for frame, rest, err := wire.Next(bench.Must(c.Read())); err == nil; frame, rest, err = wire.Next(rest) {
			if frame.Kind == wire.Welcome {
				return c, string(frame.Data[2:][:wire.SecretSize])
			}
		}
	}
}

func (c *client) read() {
	for batch, err := c.Read(); err == nil; batch, err = c.Read() {
		for frame, rest, err := wire.Next(batch); err == nil; frame, rest, err = wire.Next(rest) {
			if frame.Kind == wire.Packet {
				c.delays = append(c.delays, time.Since(epoch)-time.Duration(binary.LittleEndian.Uint64(frame.Data)))
			}
			if frame.Kind == wire.Ping {
				_ = c.Write(frame.Append(nil)) // the next read fails too
			}
		}
	}
}
