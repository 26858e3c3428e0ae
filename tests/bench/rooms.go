//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const (
	emptyRooms = 500
	// emptyRoomTarget is in kilobytes.
	emptyRoomTarget = 200
	// visitors is how many play at once under churn. Each stays until as many more have come.
	visitors = 8
)

// measureRooms fills a host node with empty rooms of each game, and then churns as many.
func measureRooms(b *bench) {
	var (
		figures []string
		most    float64
	)
	for _, g := range catalog.Games() {
		b.scope(func(b *bench) {
			host, empty := b.startEmptyHost()
			for n := range emptyRooms {
				b.createRoomFrom(n, fmt.Sprintf(`{"game":%q}`, g.Info().Name))
			}
			each := b.kilobytesEach(host, empty, emptyRooms)
			figures, most = append(figures, fmt.Sprintf("%s %.0f", g.Info().Name, each)), max(most, each)
		})
	}
	b.report.add("Host memory for each of 500 empty rooms, in KB", strings.Join(figures, ", "), "200", most <= emptyRoomTarget)
	b.churnRooms()
}

// startEmptyHost also returns the megabytes that it starts with.
func (b *bench) startEmptyHost() (process, float64) {
	b.startSignal(signalAddress)
	host := b.startNode(2 * emptyRooms)
	b.roamer(b.createRoom(0), 0).Leave()
	return host, host.megabytes(b)
}

// churnRooms has visitors wake rooms at random, switch their games, and leave or vanish. For each visit
// the oldest room is replaced. One in five is kept, and so sleeps.
func (b *bench) churnRooms() {
	host, empty := b.startEmptyHost()
	games, random := catalog.Games(), rand.New(rand.NewPCG(1, 2))
	create := func(n int) signalling.RoomCreated {
		return b.createRoomFrom(n, fmt.Sprintf(`{"game":%q,"keep":%t}`, games[random.IntN(len(games))].Info().Name, n%5 == 0))
	}
	var (
		rooms   []signalling.RoomCreated
		present []*headless.Player
		memory  []float64
	)
	for n := range emptyRooms {
		rooms = append(rooms, create(n))
	}
	for n, end := 0, time.Now().Add(b.soak); time.Now().Before(end); n++ {
		// Those that are about to be deleted are left alone.
		room := rooms[visitors+1+random.IntN(emptyRooms-visitors-1)]
		p, err := joinAs("http://"+signalAddress, headless.Config{Room: room.Code, OwnerKey: room.OwnerKey, Transport: headless.WebSocket})
		b.check("joining", err)
		next := games[random.IntN(len(games))].Info()
		p.Request(wire.Request{Verb: wire.Switch, Text: next.Name, Map: next.Maps[random.IntN(len(next.Maps))]})
		if present = append(present, p); len(present) > visitors {
			[]func(){present[0].Leave, present[0].Drop}[n%2]()
			present = slices.Delete(present, 0, 1)
		}
		b.deleteRoom(rooms[0], n)
		rooms = append(rooms[1:], create(emptyRooms+n))
		memory = append(memory, host.megabytes(b))
	}
	for _, p := range present {
		p.Drop()
	}
	third := len(memory) / 3
	middle, last, peak := percentile(memory[third:2*third], 50), percentile(memory[2*third:], 50), slices.Max(memory)
	b.report.add(fmt.Sprintf("  all 500 under churn, over %v and %d visits", b.soak, len(memory)),
		fmt.Sprintf("%.0f MB in the middle third, %.0f in the last", middle, last), "flat", last < 1.1*middle)
	each := 1000 * (peak - empty) / emptyRooms
	b.report.add("  for each at the peak, with eight in play", fmt.Sprintf("%.0f KB, of %.0f MB in all", each, peak), "200", each <= emptyRoomTarget)
}

func (b *bench) deleteRoom(room signalling.RoomCreated, visitor int) {
	request, err := http.NewRequest(http.MethodDelete, "http://"+signalAddress+"/api/rooms/"+room.Code, nil)
	b.check("deleting a room", err)
	request.Header = visitorAt(visitor)
	request.Header.Set("Authorization", "Bearer "+room.OwnerKey)
	response, err := http.DefaultClient.Do(request)
	b.check("deleting a room", err)
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		b.check("deleting a room", signalling.ReadProblem(response))
	}
}
