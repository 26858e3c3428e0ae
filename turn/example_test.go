package turn_test

import (
	"context"
	"log"
	"net"

	"github.com/volley-game/volley/turn"
)

// A relay, for a signalling server that has the same secret.
func Example() {
	conn, err := net.ListenPacket("udp", "127.0.0.1:3478")
	if err != nil {
		log.Fatal(err)
	}
	relay, err := turn.New(turn.Config{Conn: conn, Secret: "the signalling server's TURNSecret"})
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(relay.Run(context.Background()))
}
