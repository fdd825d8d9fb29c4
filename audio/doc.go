// Package audio is the console's sound chip: eight stereo voices at 48 kHz, a
// sequencer that plays songs and effects on them, an echo and a limiter.
//
// A cart starts sounds by their handles:
//
//	m.Music(assets.Theme)          // assets/theme.mml, looping
//	m.Play(assets.Door)            // assets/door.wav, once
//	m.Play(audio.Coin.Vary(7))     // a ready-made effect; needs no file
//	m.Audio().FadeMusic(60)        // over one second
//
// # Contract
//
// A [Chip] is flat data, so a copy is a snapshot. The calls that a cart makes
// only write to it. [Chip.Render] runs on the host once a tick and does the
// work. It uses integer arithmetic alone, allocates nothing, takes bounded
// time, and is safe whatever bytes the Chip and the cartridge's ROM hold.
//
// # Signal path
//
//	oscillator + noise -> filter -> envelope, volume, pan -+-> limiter -> Block
//	                                                       +-> echo ---^
//
// Notes, envelopes and sweeps advance in steps of 80 frames (1/600 s), and
// gains move smoothly within a step. Waves are band-limited. Samples are
// interpolated but not filtered, so one played far above its root aliases.
//
// # Voices
//
// Track n of the music plays on voice n. An effect takes voices that the music
// doesn't use, or borrows the music's last ones and hands them back. A voice
// whose [Voice.Gate] is set belongs to the cart.
//
// The memory map, the sequence format and the guide are in docs/sound.md.
package audio
