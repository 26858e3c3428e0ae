// Package nats runs the real NATS server on 127.0.0.1. Only tests and the bench may import it.
package nats

import (
	"net"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// Owner is a test, or something like one.
type Owner interface {
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// Server is a NATS server with JetStream, which keeps its port when it starts again.
type Server struct {
	URL     string
	owner   Owner
	port    int
	running *server.Server
}

// Start runs a server until its owner ends, with its data in a folder.
func Start(o Owner, folder string) *Server {
	s := &Server{owner: o, port: server.RANDOM_PORT}
	s.Resume(folder)
	o.Cleanup(s.Stop)
	return s
}

// Resume starts a server that has stopped.
func (s *Server) Resume(folder string) {
	var err error
	options := &server.Options{Host: "127.0.0.1", Port: s.port, JetStream: true, StoreDir: folder, NoLog: true, NoSigs: true}
	if s.running, err = server.NewServer(options); err != nil {
		s.owner.Fatalf("starting NATS: %v", err)
	}
	s.running.Start()
	if !s.running.ReadyForConnections(time.Minute) {
		s.owner.Fatalf("NATS does not start")
	}
	s.URL, s.port = s.running.ClientURL(), s.running.Addr().(*net.TCPAddr).Port
}

// Stop closes every connection, and waits.
func (s *Server) Stop() {
	s.running.Shutdown()
	s.running.WaitForShutdown()
}
