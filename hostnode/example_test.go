package hostnode_test

import (
	"context"
	"log"
	"net"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags"
	"github.com/volley-game/volley/hostnode"
)

// A node that runs rooms of one game for a signalling server on this machine.
func Example() {
	conn, err := net.ListenPacket("udp", "127.0.0.1:7777")
	if err != nil {
		log.Fatal(err)
	}
	node, err := hostnode.New(hostnode.Config{
		SignalURL: "http://127.0.0.1:8080", Token: "the server's host token", Conn: conn, Games: game.Catalog{flags.Game{}},
	})
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(node.Run(context.Background()))
}
