// Package party is a game between computers as one of them has it: a [Hosting]
// or a [Visit]. It joins package netplay, which has the protocol, to a room of
// the shell's network, a session and the notices. docs/together.md is its manual.
package party
