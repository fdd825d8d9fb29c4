// Package connect is the desktop's [player.Network]. It gives package room a
// WebSocket and WebRTC, and runs a meeting server for a host who names none.
package connect

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"

	"vole/tools/export"
	"vole/tools/player"
	"vole/tools/player/room"
	"vole/tools/serve"
)

// Network hosts and joins games. Its zero value hosts on the local network.
type Network struct {
	// Listen is where a host's own server listens, as host:port. Without it, that is
	// any free port at this computer's address on the local network.
	Listen string
	// Server is where Host goes when it is given none. Without it, Host runs a server.
	Server string
}

var client = room.Network{Dial: Dial}

// Join enters the room that a link names.
func (n Network) Join(ctx context.Context, link string) (player.Room, error) {
	return client.Join(ctx, link)
}

// Host opens a room.
func (n Network) Host(ctx context.Context, address string) (player.Room, error) {
	if named := cmp.Or(address, n.Server); named != "" {
		return client.Host(ctx, named)
	}
	listen := n.Listen
	if listen == "" {
		local, err := LocalAddress()
		if err != nil {
			return nil, err
		}
		listen = netip.AddrPortFrom(local, 0).String()
	}
	server, err := serve.Start(serve.Options{Listen: listen, Page: export.GuestPage, Limits: serve.Limits{Games: 1}})
	if err != nil {
		return nil, err
	}
	hosted, err := client.Host(ctx, URL(server))
	if err != nil {
		server.Close()
		return nil, err
	}
	return ownRoom{hosted, server}, nil
}

// ownRoom is a room on a server of its own.
type ownRoom struct {
	player.Room
	server *serve.Server
}

func (r ownRoom) Close() {
	r.Room.Close()
	r.server.Close()
}

// URL returns the address at which others on the local network reach a server of this computer's.
func URL(server *serve.Server) string {
	address := server.Address().Addr()
	if address.IsUnspecified() {
		local, _ := LocalAddress() // with no network, this computer can still reach itself
		address = cmp.Or(local, netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	return "http://" + netip.AddrPortFrom(address, server.Address().Port()).String() + "/"
}

// LocalAddress returns this computer's address on the local network. It only reads the list of interfaces.
func LocalAddress() (netip.Addr, error) {
	var all []attachment
	interfaces, _ := net.Interfaces() // having none is reported below
	for _, device := range interfaces {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, attachment{device.Name, device.Flags, prefix.Addr()})
			}
		}
	}
	return likeliest(all)
}

// attachment is one address of one interface.
type attachment struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

// virtualNames start the names of interfaces that lead to containers, virtual machines and tunnels.
var virtualNames = []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "cni", "podman", "bridge", "tun", "tap", "utun", "wg", "tailscale", "zt"}

// likeliest returns the address that others in the house are most likely to reach.
func likeliest(all []attachment) (netip.Addr, error) {
	const working = net.FlagUp | net.FlagRunning
	all = slices.DeleteFunc(all, func(a attachment) bool { return a.flags&working != working || !a.address.IsGlobalUnicast() })
	if len(all) == 0 {
		return netip.Addr{}, errors.New("this computer isn't on a network; to play on it alone, use --listen 127.0.0.1:0")
	}
	doubts := func(a attachment) (sum int) {
		virtual := slices.ContainsFunc(virtualNames, func(name string) bool { return strings.HasPrefix(strings.ToLower(a.name), name) })
		// The gravest doubt comes first.
		for _, doubt := range []bool{virtual || a.flags&net.FlagPointToPoint != 0, a.address.Is6(), !a.address.IsPrivate()} {
			sum *= 2
			if doubt {
				sum++
			}
		}
		return sum
	}
	return slices.MinFunc(all, func(a, b attachment) int { return doubts(a) - doubts(b) }).address, nil
}
