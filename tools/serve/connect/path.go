package connect

import (
	"io"
	"net"
	"net/netip"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/logging"
	"github.com/pion/webrtc/v4"

	"vole/tools/player/room"
)

const (
	gatherTime = 700 * time.Millisecond
	// maxWaiting is the bytes that may wait in a data channel. More would be stale when they arrived.
	maxWaiting = 8 << 10
)

type path struct {
	connection *webrtc.PeerConnection
	channel    *webrtc.DataChannel
}

// NewPath uses only the address that the WebSocket leaves from, since that is the only one that peers will try.
func (s *socket) NewPath(peer netip.Addr, stun string, receive func([]byte)) (room.Path, error) {
	own := s.connection.LocalAddr().(*net.TCPAddr).IP
	family := webrtc.NetworkTypeUDP6
	if own.To4() != nil {
		family = webrtc.NetworkTypeUDP4
	}
	settings := webrtc.SettingEngine{LoggerFactory: &logging.DefaultLoggerFactory{Writer: io.Discard}}
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	settings.SetNetworkTypes([]webrtc.NetworkType{family})
	settings.SetIPFilter(own.Equal)
	settings.SetRemoteIPFilter(net.IP(peer.AsSlice()).Equal)
	settings.SetIncludeLoopbackCandidate(own.IsLoopback())
	settings.SetSTUNGatherTimeout(gatherTime)
	settings.SetSrflxAcceptanceMinWait(0)
	settings.SetPrflxAcceptanceMinWait(0)
	settings.SetICEMaxBindingRequests(25) // five seconds of tries, while the peer gathers its own candidates
	// A game sends little and steadily, so a loss is no reason to send less or to pause.
	settings.SetSCTPMinCwnd(2 * maxWaiting)
	settings.SetSCTPRTOMax(time.Second)
	settings.SetSCTPMaxReceiveBufferSize(64 << 10)

	var configuration webrtc.Configuration
	if stun != "" {
		configuration.ICEServers = []webrtc.ICEServer{{URLs: []string{stun}}}
	}
	api := webrtc.NewAPI(webrtc.WithSettingEngine(settings), webrtc.WithMediaEngine(new(webrtc.MediaEngine)), webrtc.WithInterceptorRegistry(new(interceptor.Registry)))
	connection, err := api.NewPeerConnection(configuration)
	if err != nil {
		return nil, err
	}
	// The game has one channel, so a peer that opens another has lost its path.
	connection.OnDataChannel(func(*webrtc.DataChannel) { go connection.Close() })
	channel, err := connection.CreateDataChannel("", &webrtc.DataChannelInit{
		Negotiated: new(true), ID: new(uint16(0)), Ordered: new(false), MaxRetransmits: new(uint16(0)),
	})
	if err != nil {
		connection.Close()
		return nil, err
	}
	channel.OnMessage(func(message webrtc.DataChannelMessage) { receive(message.Data) })
	return path{connection, channel}, nil
}

func (p path) Describe(offer string) (string, error) {
	own, err := p.draft(offer)
	if err != nil {
		return "", err
	}
	gathered := webrtc.GatheringCompletePromise(p.connection)
	if err := p.connection.SetLocalDescription(own); err != nil {
		return "", err
	}
	select {
	case <-gathered:
	case <-time.After(time.Second):
	}
	return p.connection.LocalDescription().SDP, nil
}

func (p path) draft(offer string) (webrtc.SessionDescription, error) {
	if offer == "" {
		return p.connection.CreateOffer(nil)
	}
	if err := p.connection.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: offer}); err != nil {
		return webrtc.SessionDescription{}, err
	}
	return p.connection.CreateAnswer(nil)
}

func (p path) Accept(answer string) error {
	return p.connection.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeAnswer, SDP: answer})
}

func (p path) Send(datagram []byte) {
	if p.channel.ReadyState() == webrtc.DataChannelStateOpen && p.channel.BufferedAmount() < maxWaiting {
		_ = p.channel.Send(datagram) // a datagram may be lost
	}
}

func (p path) Close() { p.connection.Close() }
