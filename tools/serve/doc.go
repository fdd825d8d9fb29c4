// Package serve is the meeting server for playing together. It gives browsers the
// player's page, introduces a game's guests to its host, answers STUN, and relays
// between them in the protocol of package wire.
//
// It reads no file, writes none and logs nothing. A game lasts as long as its
// host's connection. A path that ends in /socket is the WebSocket and one that ends
// in / is the page, so a reverse proxy can put the server under any path.
//
// Each connection has a goroutine that reads it and one that writes it, with an
// outbox between them, so a slow reader delays nobody else.
//
// Package connect is the desktop's client, which can also run this server.
package serve
