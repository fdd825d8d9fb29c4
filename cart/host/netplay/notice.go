package netplay

import "vole/machine/replay"

// Notice is something that the user should hear of.
type Notice struct {
	Kind NoticeKind
	Peer Peer        // whom it is about; HostPeer on a guest's computer, and for the host's own players
	Pad  int         // from 1; 0 for a guest who is watching
	Why  string      // for Refused and Left; it can be ""
	Log  *replay.Log // for Diverged: the run up to then
}

// NoticeKind says what a Notice is about.
type NoticeKind uint8

// The kinds. A guest gets only Seated and Diverged.
const (
	Arrived  NoticeKind = iota // a guest has come, and has Pad
	Seated                     // a player has been given Pad
	Left                       // a guest has gone, and has released Pad
	Refused                    // a guest was turned away as it came
	Diverged                   // a guest's checksum differed, and it gets the host's state
)
