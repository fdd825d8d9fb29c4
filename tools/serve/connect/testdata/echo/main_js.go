// Echo stands in for the player in a page. It joins the page's game, or else hosts
// one, and returns to each peer all that it sends. The page's title tells how it goes.
package main

import (
	"context"
	"syscall/js"

	"vole/tools/player"
	"vole/tools/player/room/browser"
)

func main() {
	network, link := browser.Network(js.Global().Get("voleHost").Get("network"))
	var room player.Room
	var err error
	if link != "" {
		room, err = network.Join(context.Background(), link)
	} else {
		room, err = network.Host(context.Background(), "")
	}
	if err != nil {
		tell("failed: " + err.Error())
		select {}
	}
	tell("in " + room.Link())
	for event := range room.Events() {
		switch event.Kind {
		case player.PacketArrived:
			room.Send(event.Peer, event.Data)
		case player.MessageArrived:
			room.SendReliable(event.Peer, event.Data[max(0, len(event.Data)-player.MaxGuestMessage):])
		case player.RoomFailed:
			tell("failed: " + event.Err.Error())
		}
	}
	select {}
}

func tell(news string) { js.Global().Get("document").Set("title", news) }
