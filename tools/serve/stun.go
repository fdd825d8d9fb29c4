package serve

import (
	"errors"
	"net"
	"net/netip"

	"github.com/pion/stun/v4"
)

func listenUDP(address string) (*net.UDPConn, error) {
	resolved, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, err
	}
	return net.ListenUDP("udp", resolved)
}

// STUNAddress returns where the server answers STUN, or the zero value if it couldn't listen.
func (s *Server) STUNAddress() netip.AddrPort {
	if s.stun == nil {
		return netip.AddrPort{}
	}
	return addressOf(s.stun.LocalAddr())
}

// answerSTUN tells clients which ports their routers have given them.
func (s *Server) answerSTUN() {
	buffer := make([]byte, 1500)
	for {
		n, from, err := s.stun.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil || !s.visitors.mayAskSTUN(from.Addr().Unmap()) {
			continue
		}
		if answer := bindingAnswer(buffer[:n], from); answer != nil {
			_, _ = s.stun.WriteToUDPAddrPort(answer, from) // the client asks again
		}
	}
}

// bindingAnswer returns nil for anything but a binding request.
func bindingAnswer(datagram []byte, from netip.AddrPort) []byte {
	var request stun.Message
	if stun.Decode(datagram, &request) != nil || request.Type != stun.BindingRequest {
		return nil
	}
	answer, err := stun.Build(&request, stun.BindingSuccess, stun.XORMappedAddress{IP: from.Addr().Unmap().AsSlice(), Port: int(from.Port())})
	if err != nil {
		return nil
	}
	return answer.Raw
}
