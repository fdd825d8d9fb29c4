// Package speaker plays the console's sound on the computer's sound device, through oto.
//
//	s := speaker.Open(os.Stderr)
//	defer s.Close()
//	for running {
//		// one tick
//		s.Play(console.Sound())
//	}
//
// No call waits for the device. To pause, stop calling Play. With no device,
// or one that goes away, the speaker says so in one line and the game runs on.
//
// A block reaches the device's buffer within 60 ms: at most 25 in the queue of
// package stream, 15 in oto's own buffer, 10 until oto next reads that, and 10
// while it waits for the device to have room. The usual delay is 40 to 50 ms.
//
// On Linux it needs cgo. Without cgo it builds, and acts as if there were no device.
package speaker
