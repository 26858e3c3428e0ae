package signal_test

import (
	"context"
	"log"
	"net"

	"github.com/volley-game/volley/signal"
	"github.com/volley-game/volley/web"
)

// A server that gives the page, and waits for host nodes to run its rooms.
func Example() {
	listener, err := net.Listen("tcp", "127.0.0.1:8080")
	if err != nil {
		log.Fatal(err)
	}
	server, err := signal.New(signal.Config{Listener: listener, Page: web.Page(), HostToken: "the server's host token"})
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(server.Run(context.Background()))
}
