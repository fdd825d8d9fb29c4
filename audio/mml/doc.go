// Package mml reads music and sound effects written in Music Macro Language.
//
//	; a comment
//	@soft = triangle attack=30 release=200
//	t120
//	tune: @soft o5 l8 $ [c e g e]2 d2.^8 r
//	bass: @bass o2 l2 $ c g g c
//
// [Parse] gives a [Score], which remembers where in the text each note and
// definition came from, so that an editor can change one and keep the rest.
// [Score.Load] puts it in a sound chip. Carts don't import this package: the
// asset packer runs it for them. The language is described in docs/sound.md.
package mml
