// Package capture writes what a console shows and plays to files.
//
// [SavePNG] and [SaveWAV] write one picture or sound. [Record] takes the
// frames of a [Source], usually a cart replayed by [Play], and streams them
// through an encoder, so that memory doesn't depend on the run's length.
//
//	.gif    50 pictures a second, only what changed in each; exact colours
//	        up to 256 in a picture, which only rows with their own palettes pass
//	.apng   every tick, exact colours: indexed if the run shows at most 255
//	        colours in all, and recorded again in true colour if it shows more
//	.mp4    H.264 and AAC, by ffmpeg
//	.webm   VP9 and Opus, by ffmpeg
//	.wav    16-bit stereo at 48 kHz
//
// A file takes its name only when it is whole. A browser has only [WritePNG] and [GIF].
//
//	source := capture.Play(capture.Booting(boot, log.Setup, nil), log, 0, 600)
//	path, err := capture.Record(ctx, "run.gif", source, capture.Options{Scale: 2})
package capture
