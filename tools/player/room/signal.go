package room

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

const (
	maxPorts = 8
	// minPort keeps a peer from aiming Vole at the services of a router that it is behind.
	minPort = 1024
)

// signalOf returns what a peer needs of this end's SDP, with spaces between: the
// name and the password for ICE, the certificate's fingerprint, and UDP ports.
func signalOf(description string) string {
	var name, password, fingerprint string
	var ports []string
	for line := range strings.Lines(description) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		fields := strings.Fields(value)
		switch {
		case key == "a=ice-ufrag":
			name = value
		case key == "a=ice-pwd":
			password = value
		case key == "a=fingerprint" && len(fields) == 2 && strings.EqualFold(fields[0], "sha-256"):
			fingerprint = strings.ToUpper(fields[1])
		case key == "a=candidate" && len(fields) >= 8 && strings.EqualFold(fields[2], "udp") && !slices.Contains(ports, fields[5]):
			ports = append(ports, fields[5])
		}
	}
	// The ports that STUN found come last, and matter most.
	return strings.Join(append([]string{name, password, fingerprint}, ports[max(0, len(ports)-maxPorts):]...), " ")
}

// descriptionOf returns the SDP for a peer's signal. All of its candidates are at address.
func descriptionOf(signal string, address netip.Addr, isOffer bool) (description string, ok bool) {
	fields := strings.Split(signal, " ")
	if !address.IsValid() || len(signal) > 1000 || len(fields) < 3 || len(fields) > 3+maxPorts ||
		!only(fields[0], plain+"+/") || !only(fields[1], plain+"+/") || !only(fields[2], digits+"ABCDEF:") {
		return "", false
	}
	setup := "active"
	if isOffer {
		setup = "actpass"
	}
	lines := []string{
		"v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0",
		"m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0", "a=sctp-port:5000",
		"a=setup:" + setup, "a=ice-ufrag:" + fields[0], "a=ice-pwd:" + fields[1], "a=fingerprint:sha-256 " + fields[2],
	}
	for i, field := range fields[3:] {
		port, err := strconv.ParseUint(field, 10, 16)
		if err != nil || port < minPort {
			continue
		}
		lines = append(lines, "a=candidate:"+strconv.Itoa(1+i)+" 1 udp 2130706431 "+address.String()+" "+strconv.Itoa(int(port))+" typ host")
	}
	return strings.Join(lines, "\r\n") + "\r\n", true
}
