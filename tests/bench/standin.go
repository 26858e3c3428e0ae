//go:build linux

package main

import (
	"context"
	"net/url"
	"time"

	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// standIn registers a host that plays nothing, but says that it has opened every room and
// seated every player. No one machine could play as many as a signalling server can take.
func (b *bench) standIn() *signalling.Socket {
	socket, err := signalling.DialHost(context.Background(), &url.URL{Scheme: "http", Host: signalAddress}, scaleToken)
	b.check("registering a host", err)
	socket.Send(signalling.Message{Type: signalling.Hello, Protocol: signalling.Version, Host: &signalling.Host{ID: "stand-in", MaxRooms: busyRooms}})
	_, err = socket.ReadMessage(time.Minute, signalling.Decode)
	b.check("waiting for the server's welcome", err)

	alive, stop := context.WithCancel(context.Background())
	b.Cleanup(socket.Finish)
	b.Cleanup(stop)
	go agreeToAll(socket)
	go func() {
		for pulse := time.Tick(500 * ms); alive.Err() == nil; <-pulse {
			socket.Send(signalling.Message{Type: signalling.Load})
		}
	}()
	return socket
}

func agreeToAll(socket *signalling.Socket) {
	defer socket.Close()
	for frame, err := socket.Read(); err == nil; frame, err = socket.Read() {
		// What cannot be read has no type.
		switch m, _ := signalling.Decode(frame.Text); m.Type {
		case signalling.Open:
			socket.Send(signalling.Message{Type: signalling.Report, Room: m.Room, Epoch: m.Epoch, Status: &signalling.Status{Players: roomSize, Seats: roomSize}})
		case signalling.Join:
			socket.Send(signalling.Message{Type: signalling.Seated, Call: m.Call, Session: session.ID(m.Call)})
		}
	}
}
