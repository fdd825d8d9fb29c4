// Package wire is what the meeting server and its clients say over a WebSocket.
//
// Each binary message is a batch of frames. A frame is a byte for its [Kind], a
// peer's number and the data's length as unsigned varints, and then the data.
// Between the host and the server, the peer is the guest that the frame is to,
// from or about. For a guest it is always 0, the host.
package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"time"
)

// Version is that of this protocol.
const Version = 1

// Kind says what a frame is.
type Kind byte

// A client starts with Open or Join, whose data starts with Version.
const (
	Open    Kind = iota // host to server: the server's address, as links should give it
	Join                // guest to server: the secret
	Welcome             // server to client: 16 bits of STUN port, the secret, and for a host a QR code with a byte for each module
	Goodbye             // server to client: a Reason
	Joined              // server to client: the address at which it sees the peer, as text
	Left                // server to host
	Remove              // host to server
	Lock                // host to server: 1 to lock the game, or 0 to unlock it
	Ping                // server to client, which sends it back

	// The server relays these without reading them.

	Packet   // unreliable
	Part     // of a reliable message, with more to come
	LastPart // of a reliable message
	Receipt  // for one Part or LastPart
	Signal   // an offer of a direct path, or the answer to it

	kinds
)

// Sizes, in bytes.
const (
	SecretSize = 20       // base 32 digits, so 100 bits
	MaxData    = 16 << 10 // in a frame
	MaxBatch   = 64 << 10
	MaxWindow  = 1 << 20 // of the parts that one peer has sent to another, and has no receipt for
)

const (
	// SocketPath is where the WebSocket is, below the server's address.
	SocketPath = "socket"
	// PingInterval is the time between the server's pings. It is the server that
	// keeps this time, because a browser slows the timers of a hidden tab.
	PingInterval = 2 * time.Second
	// Silence is how long either end waits for a word before it hangs up.
	Silence = 20 * time.Second
)

// Frame is one thing said.
type Frame struct {
	Kind Kind
	Peer int
	Data []byte
}

// Append adds the frame to a batch.
func (f Frame) Append(batch []byte) []byte {
	batch = append(batch, byte(f.Kind))
	batch = binary.AppendUvarint(batch, uint64(f.Peer))
	batch = binary.AppendUvarint(batch, uint64(len(f.Data)))
	return append(batch, f.Data...)
}

// ErrMalformed is for a message that doesn't follow the protocol.
var ErrMalformed = errors.New("the server sent something that this Vole doesn't understand")

// Next returns the first frame of a batch, whose data is a part of the batch, and the rest.
func Next(batch []byte) (frame Frame, rest []byte, err error) {
	if len(batch) == 0 || Kind(batch[0]) >= kinds {
		return Frame{}, nil, ErrMalformed
	}
	peer, n := binary.Uvarint(batch[1:])
	if n <= 0 || peer > math.MaxInt32 {
		return Frame{}, nil, ErrMalformed
	}
	rest = batch[1+n:]
	size, n := binary.Uvarint(rest)
	if n <= 0 || size > MaxData || int(size) > len(rest)-n {
		return Frame{}, nil, ErrMalformed
	}
	rest = rest[n:]
	return Frame{Kind(batch[0]), int(peer), rest[:size:size]}, rest[size:], nil
}

// Reason says why the server hangs up. It travels as a number, so that no text of a server's reaches the user.
type Reason byte

// The reasons.
const (
	BrokeRules Reason = iota
	OtherVersion
	NoSuchGame
	Locked
	GameFull
	ServerFull
	TooManyGames
	Removed
	HostLeft
	TooSlow
)

var reasons = [...]string{
	BrokeRules:   "the server didn't understand this Vole",
	OtherVersion: "the server runs another version of Vole",
	NoSuchGame:   "there is no game at this link; it has ended, or the link is mistyped",
	Locked:       "the host has closed this game to more guests",
	GameFull:     "this game has no room for more guests",
	ServerFull:   "the server has no room for more games",
	TooManyGames: "the server already has too many games from your address",
	Removed:      "the host has removed you from the game",
	HostLeft:     "the host has left the game",
	TooSlow:      "the connection couldn't keep up with the game",
}

func (r Reason) Error() string {
	if int(r) >= len(reasons) {
		return "the server has ended the game"
	}
	return reasons[r]
}
