//go:build linux

package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"time"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit/nats"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const busyRooms = 1000

// measureCheckpoints loads a signalling server as busy rooms do. No one machine can
// play so many, so the bench stands in for their hosts, with a real room's checkpoint.
func measureCheckpoints(b *bench) {
	sample := b.sampleCheckpoint()
	b.report.note("Checkpoint of a room of 16", fmt.Sprintf("%d bytes", len(sample)))
	b.scope(func(b *bench) {
		cores := b.whileCheckpointing(sample, b.startSignal(signalAddress))
		b.report.note("  signalling CPU for 1,000 of them a second", fmt.Sprintf("%.0f%% of a core", cores[0]))
	})
	b.scope(func(b *bench) {
		bus := nats.Start(b, b.folder())
		own, other := b.startSignal(signalAddress, "--nats", bus.URL), b.startSignal("127.0.0.1:8081", "--nats", bus.URL)
		cores := b.whileCheckpointing(sample, own, other, process(os.Getpid()))
		b.report.note("  the same on NATS", fmt.Sprintf("%.0f%% on their server, %.1f%% on another, %.0f%% for NATS and the bench", cores[0], cores[1], cores[2]))
	})
}

// sampleCheckpoint is of a room that its bots have played in for a while.
func (b *bench) sampleCheckpoint() []byte {
	r, err := room.New(room.Config{Games: catalog.Games(), Bots: new(roomSize), Seed: 1}, 0)
	b.check("making a room", err)
	_, err = r.Connect(r.AdmitOnlooker("", 0), deafLink{}, 0)
	b.check("watching a room", err)
	for r.NextTick() < 10*time.Second {
		r.Advance(r.NextTick())
	}
	return r.Checkpoint(nil)
}

type deafLink struct{}

func (deafLink) Send(wire.Channel, []byte) {}
func (deafLink) Streams() bool             { return false }
func (deafLink) Close(wire.CloseReason)    {}

// whileCheckpointing returns the percentage of a core that each process takes.
func (b *bench) whileCheckpointing(sample []byte, processes ...process) (cores []float64) {
	socket := b.standIn()
	codes := make([]string, busyRooms)
	for n := range codes {
		codes[n] = b.createRoomFrom(n, `{"bots":0}`).Code
	}
	for _, p := range processes {
		cores = append(cores, p.cpu(b).Seconds())
	}
	began, pace := time.Now(), time.Second/busyRooms
	for n := 0; time.Since(began) < b.span/2; n++ {
		time.Sleep(time.Until(began.Add(time.Duration(n) * pace)))
		// The server keeps only a checkpoint that differs from the last.
		binary.BigEndian.PutUint32(sample, uint32(n))
		socket.Send(signalling.Message{Type: signalling.Checkpoint, Room: codes[n%busyRooms], Data: sample})
	}
	for i, p := range processes {
		cores[i] = 100 * (p.cpu(b).Seconds() - cores[i]) / time.Since(began).Seconds()
	}
	return cores
}
