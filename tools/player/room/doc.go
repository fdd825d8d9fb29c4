// Package room is the [player.Network] of every shell, short of its sockets: a
// shell gives it a WebSocket and WebRTC through [Socket] and [Path].
//
// Each computer keeps one WebSocket to the meeting server, in the protocol of
// package wire. Reliable messages always go that way, in parts, so none is lost
// when a direct path breaks. The sender keeps only as many parts on their way as
// don't lengthen the round trip, which keeps packets from waiting behind them.
//
// Packets go that way too at first, so joining waits for nothing. Meanwhile each
// guest offers the host a direct path: an unordered, unreliable data channel.
// Packets take it for as long as it is seen to work both ways.
//
// A peer's offer or answer has keys and ports, and no address. The address is the
// one at which the server sees that peer, so a peer can't aim Vole at another host.
//
// All that arrives is untrusted. The package uses only the standard library.
package room
