//go:build linux

package main

import (
	"context"
	"net/url"
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/session"
)

// standIn registers a host that plays nothing, but says that it has opened every room and
// seated every player. No one machine could play as many as a signalling server can take.
func (b *bench) standIn() *broker.Socket {
	socket, err := broker.DialHost(context.Background(), &url.URL{Scheme: "http", Host: signalAddress}, scaleToken)
	b.check("registering a host", err)
	socket.Send(broker.Message{Type: broker.Hello, Protocol: broker.Version, Host: &broker.Host{ID: "stand-in", MaxRooms: busyRooms}})
	_, err = socket.ReadMessage(time.Minute, broker.Decode)
	b.check("waiting for the server's welcome", err)

	alive, stop := context.WithCancel(context.Background())
	b.Cleanup(socket.Finish)
	b.Cleanup(stop)
	go agreeToAll(socket)
	go func() {
		for pulse := time.Tick(500 * ms); alive.Err() == nil; <-pulse {
			socket.Send(broker.Message{Type: broker.Load})
		}
	}()
	return socket
}

func agreeToAll(socket *broker.Socket) {
	defer socket.Close()
	for frame, err := socket.Read(); err == nil; frame, err = socket.Read() {
		// What cannot be read has no type.
		switch m, _ := broker.Decode(frame.Text); m.Type {
		case broker.Open:
			socket.Send(broker.Message{Type: broker.Report, Room: m.Room, Epoch: m.Epoch, Status: &broker.Status{Players: roomSize, Seats: roomSize}})
		case broker.Join:
			socket.Send(broker.Message{Type: broker.Seated, Call: m.Call, Session: session.ID(m.Call)})
		}
	}
}
