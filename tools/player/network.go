package player

import (
	"context"
	"image"

	"vole/cart/host/netplay"
)

// Network connects players who are at different computers. It knows nothing of
// games: it carries bytes between a host and its guests, directly if it can and
// through a server if it must. It contacts nobody and listens nowhere until
// Host or Join is called.
//
// Both calls may block, and any goroutine can make them. The context bounds the
// call, and not the life of the room. Their errors are sentences for the user.
type Network interface {
	// Host opens a room. server is the address of a meeting server, or "" for
	// the shell's own choice: a window then runs a server itself.
	Host(ctx context.Context, server string) (Room, error)
	// Join enters the room that a link names, and returns when messages can be
	// sent to its host.
	Join(ctx context.Context, link string) (Room, error)
}

// Peer is a computer in a room. The host numbers its guests from 1 up, and
// never uses a number twice.
type Peer = netplay.Peer

// HostPeer is the only peer that a guest knows: guests don't talk to each other.
const HostPeer = netplay.HostPeer

// Limits on the size of a message, in bytes. A room sends nothing larger, and
// drops a peer that does.
const (
	MaxPacket       = 1100      // for Send
	MaxGuestMessage = 4 << 10   // for a guest's SendReliable
	MaxHostMessage  = 320 << 20 // for the host's SendReliable: a cart or a state
)

// Room is one computer's end of a game. Any goroutine can use it, and no method
// blocks. A message to a peer who has left is dropped.
type Room interface {
	// Link returns what a guest needs in order to join, which a browser can also open.
	Link() string
	// Code returns the link as a QR code with no margin, in which a module is one
	// pixel and a dark one is 0. It may be nil.
	Code() *image.Gray
	// Events reports what happens, in order. The channel is buffered: when it is
	// full, packets are dropped and other events wait. It is closed after Close,
	// and after an event of the kind RoomFailed.
	Events() <-chan RoomEvent

	// Send sends a packet, which may be lost, repeated or overtaken. The room keeps data.
	Send(to Peer, data []byte)
	// SendReliable sends a message, which arrives whole, once and in order with
	// the other reliable ones, unless the peer leaves. The room keeps data, and
	// doesn't change it. Packets don't wait long behind a large message.
	SendReliable(to Peer, data []byte)

	// Remove sends a guest away, after the messages that are on their way to it.
	// The host gets PeerLeft, and the guest RoomFailed. Only the host can call it.
	Remove(guest Peer)
	// Lock closes the room to more guests, or opens it again. Only the host can call it.
	Lock(locked bool)
	// Close leaves the room. When the host leaves, its guests get RoomFailed.
	Close()
}

// RoomEvent is one thing that has happened in a room.
type RoomEvent struct {
	Kind RoomEventKind
	Peer Peer
	Data []byte // of a packet or a message; untrusted, and the receiver's to keep
	Err  error  // why the room failed, as a sentence for the user
}

// RoomEventKind says what a RoomEvent is.
type RoomEventKind uint8

// Only the host hears of peers who join and leave. Nothing comes from a guest
// before PeerJoined or after PeerLeft.
const (
	PeerJoined     RoomEventKind = iota
	PeerLeft                     // by choice, by Remove, or because no path to it is left
	PacketArrived                // from Send
	MessageArrived               // from SendReliable
	RoomFailed                   // the game can't go on, and this is the last event
)
