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
// On a device that takes 10 ms at a time, a block reaches its buffer within 60 ms:
// at most 25 in the queue of package stream, 15 in oto's own buffer, 10 until oto
// next reads that, and 10 while it waits for the device to have room. oto plays
// silence for whatever its buffer lacks, so that buffer grows to suit a device that
// takes more at once, as ALSA's dmix, a Mac and Bluetooth do, or a busy computer.
//
// On Linux it needs cgo. Without cgo it builds, and acts as if there were no device.
package speaker
