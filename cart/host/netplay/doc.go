// Package netplay runs one cart on several computers. It has no sockets and no
// clock: its caller passes in what arrives and the time, and gives it a [Wire].
//
// The [Host] decides the input of every tick, and never waits or rolls back. It
// takes each guest's input for that tick if it has arrived, and otherwise what
// the guest last held. So the host's run is an ordinary run, with one log.
//
// A [Guest] has two consoles. The confirmed one follows the host's input, a
// round trip late; checksums, replays and recordings come from it. The other is
// what the player sees. It runs far enough ahead that the guest's input reaches
// the host just in time, and predicts that the others keep holding what they
// held. When that proves wrong, it goes back to the confirmed console's state
// and replays, unheard.
//
// # Protocol
//
// Joining takes four reliable messages:
//
//	guest  hello    the protocol's version, and a checksum of a test card
//	host   cart     a .cart file; or goodbye, with the reason
//	guest  ready    for the state; sent again after a checksum that differs
//	host   state    a new epoch's number, the log so far, and a snapshot
//
// The host sends the state again, under a new epoch, whenever its run jumps: on
// a restart, a loaded state or a reload. A new build comes as a cart first.
//
// From then on each side sends 30 packets a second, which repeat all that may
// not have arrived. A guest's has its inputs for the ticks ahead, the number of
// ticks that it has confirmed, and its clock. The host's has the confirmed
// inputs from that tick on, the latest checksum, the guest's pads, and the
// difference between its own tick and that clock when the guest's packet
// arrived, which tells the guest how far ahead to run.
//
// All that arrives is untrusted.
package netplay
