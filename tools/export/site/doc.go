// Package site writes a static web site of carts, for any host and any path on it.
//
//	index.html           the labels, with search
//	index.json           the index, as package catalog describes
//	play/NAME.html       the page that plays a cart
//	carts/NAME.cart      the cart
//	pictures/DIGEST.*    labels and moving previews
//	vole/                the player, and the pages' style and script
//	written.jsonl        the ledger of what [Write] has written
//
// Every page shows the same player in a frame, so a browser fetches it once. The
// site's script hands that frame a cart, and storage that no other cart can reach.
//
// A file in pictures is named by the digest of what it was made from, and so is the
// player. That is how a later [Write] knows which need no work.
package site
