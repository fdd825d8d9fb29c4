// Package level holds what an editor's file says besides its pixels: a map's
// objects, layers and properties, and a sprite's slices.
//
// A cart's assets package is generated with values of these types. They are
// shared by every machine in the process, so read them and don't change them.
// A lookup by name takes another letter case, if nothing is spelt exactly so.
//
//	for _, object := range assets.CaveInfo.Objects {
//		if object.Class == "bat" {
//			g.addBat(object.X, object.Y, object.Properties.Int("speed"))
//		}
//	}
//
// [FindStart] lets the studio's F5 start a game in any of its maps, at the pointer.
package level
