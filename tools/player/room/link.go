package room

import (
	"errors"
	"net/netip"
	"strings"

	"vole/tools/player/room/wire"
)

// MaxServer is the longest address of a server, in bytes. A link to it still makes a QR code that fits the screen.
const MaxServer = 200

const (
	digits  = "0123456789"
	capital = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	plain   = digits + capital + "abcdefghijklmnopqrstuvwxyz"
)

// Server is the address of a meeting server. It is http:// or https://, a host,
// and a path that ends in a slash, in characters that are safe in a page and a terminal.
type Server string

// ParseServer reads a server's address as a person gives it.
func ParseServer(text string) (Server, error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(text), "://")
	host, path, _ := strings.Cut(rest, "/")
	scheme = strings.ToLower(scheme)
	server := Server(strings.TrimRight(scheme+"://"+strings.ToLower(host)+"/"+path, "/") + "/")
	switch {
	case scheme != "http" && scheme != "https":
		return "", errors.New("a server's address starts with https:// or http://")
	case !only(host, plain+"-._:[]") || !only("/"+path, plain+"-._~%/") || server.host() == "":
		return "", errors.New("a server's address has only a host, a port and a path, such as https://example.org/vole")
	case len(server) > MaxServer:
		return "", errors.New("the server's address is longer than 200 characters")
	}
	return server, nil
}

// ParseLink returns the server and the secret of a game's link. The secret
// follows a #, so browsers leave it out of their requests, and it reaches no log.
func ParseLink(link string) (server Server, secret string, err error) {
	address, secret, _ := strings.Cut(strings.TrimSpace(link), "#")
	secret = strings.ToUpper(secret)
	server, err = ParseServer(address)
	if err != nil || !isSecret(secret) {
		return "", "", errors.New("that isn't the whole link of a game, which starts with http and ends with # and 20 letters and digits")
	}
	return server, secret, nil
}

func isSecret(text string) bool { return len(text) == wire.SecretSize && only(text, capital+digits) }

// only reports whether a text has some of the characters, and no others.
func only(text, characters string) bool { return text != "" && strings.Trim(text, characters) == "" }

// Link returns the link of a game on the server.
func (s Server) Link(secret string) string { return string(s) + "#" + secret }

// Socket returns the address of the server's WebSocket.
func (s Server) Socket() string {
	return "ws" + strings.TrimPrefix(string(s), "http") + wire.SocketPath
}

// Name returns the server's host, with its port if it has one.
func (s Server) Name() string {
	_, rest, _ := strings.Cut(string(s), "://")
	name, _, _ := strings.Cut(rest, "/")
	return name
}

// host returns the server's name or IP address, with the brackets of one for IPv6.
func (s Server) host() string {
	host := s.Name()
	if colon := strings.LastIndex(host, ":"); colon > strings.LastIndex(host, "]") {
		return host[:colon]
	}
	return host
}

// mayIntroduce reports whether Vole tries a direct path to an address that the
// server gives for a peer. A server can't point at anything nearer than itself:
// one on the internet at the local network, or one there at this computer.
func (s Server) mayIntroduce(peer netip.Addr) bool {
	own, _ := netip.ParseAddr(strings.Trim(s.host(), "[]")) // a name counts as on the internet
	switch {
	case peer.Is4In6() || peer.Zone() != "":
		return false
	case peer.IsLoopback():
		return own.IsLoopback() || s.host() == "localhost"
	case isPrivate(peer):
		return isPrivate(own)
	}
	return peer.IsGlobalUnicast() && (peer.Is6() || peer.As4()[0] != 0)
}

// isPrivate includes 100.64.0.0/10, which carriers and virtual private networks use.
func isPrivate(address netip.Addr) bool {
	return address.IsPrivate() || address.Is4() && address.As4()[0] == 100 && address.As4()[1]>>6 == 1
}
