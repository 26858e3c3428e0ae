//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	scaleToken     = "a-token-for-the-benchmark"
	socketsPerRoom = 10
	timedJoins     = 40
)

// footprint is what a server of one size costs. Memory is in kilobytes.
type footprint struct {
	room, socket float64
	// cores is the signalling server's share of one, with everything idle.
	cores          float64
	join, slowJoin time.Duration
}

// measureScale fills a signalling server and a host node, at two sizes.
func measureScale(b *bench) {
	var tenth, full footprint
	b.scope(func(b *bench) { tenth = b.footprintOf(100) })
	b.scope(func(b *bench) { full = b.footprintOf(1000) })
	both := func(format string, full, tenth any) string {
		return fmt.Sprintf(format+", against "+format+" at a tenth", full, tenth)
	}
	b.report.add("Join to first snapshot, beside 10,000 idle sockets and 1,000 rooms",
		both("%s", inMs(full.join), inMs(tenth.join)), "at most 1.5×", full.join <= tenth.join*3/2)
	b.report.note("  the same, p95", both("%s", inMs(full.slowJoin), inMs(tenth.slowJoin)))
	b.report.add("Signalling memory for each idle socket", both("%.0f KB", full.socket, tenth.socket), "at most 1.5×", full.socket <= tenth.socket*1.5)
	b.report.note("  for each room", both("%.0f KB", full.room, tenth.room))
	b.report.note("  signalling CPU while all are idle", both("%.1f%%", 100*full.cores, 100*tenth.cores))
	measureCheckpoints(b)
}

func (b *bench) folder() string {
	folder, err := os.MkdirTemp("", "volley-bench")
	b.check("making a folder", err)
	b.Cleanup(func() { os.RemoveAll(folder) })
	return folder
}

// startSignal takes the bench for a proxy, so that its visitors can have many addresses.
func (b *bench) startSignal(address string, flags ...string) process {
	args := []string{"signal", "--listen", address, "--host-token", scaleToken, "--trusted-proxies", "127.0.0.1", "--state-dir", b.folder()}
	p := start(b, exec.Command(rig.Binary(b), append(args, flags...)...))
	rig.Until(b, "the signalling server answers", func() bool {
		response, err := http.Get("http://" + address + "/healthz")
		return err == nil && response.Body.Close() == nil
	})
	return p
}

func (b *bench) startNode(maxRooms int) process {
	return start(b, exec.Command(rig.Binary(b), "host", "--signal", "http://"+signalAddress, "--host-token", scaleToken,
		"--udp-listen", "127.0.0.1:0", "--max-rooms", strconv.Itoa(maxRooms)))
}

// kilobytesEach is how much a process has grown for each of so many things.
func (b *bench) kilobytesEach(p process, megabytesBefore float64, count int) float64 {
	return 1000 * (p.megabytes(b) - megabytesBefore) / float64(count)
}

// footprintOf times joins to a real host's one room. The other rooms are a stand-in's, for a
// real host keeps the socket only of a player who plays.
func (b *bench) footprintOf(roomCount int) (f footprint) {
	server := b.startSignal(signalAddress)
	b.startNode(1)
	timed := b.createRoom(0)
	b.roamer(timed, 0).Leave()
	b.standIn()

	empty := server.megabytes(b)
	codes := make([]string, roomCount)
	for n := range codes {
		codes[n] = b.createRoomFrom(n, `{"bots":0}`).Code
	}
	f.room = b.kilobytesEach(server, empty, roomCount)

	withRooms := server.megabytes(b)
	for n, code := range codes {
		b.idleIn(code, n)
	}
	// The span takes in the server's pings, and lets it collect its garbage.
	cpu, began := server.cpu(b), time.Now()
	time.Sleep(b.span / 2)
	f.cores = (server.cpu(b) - cpu).Seconds() / time.Since(began).Seconds()
	f.socket = b.kilobytesEach(server, withRooms, roomCount*socketsPerRoom)

	var joins []time.Duration
	for range timedJoins {
		began := time.Now()
		p, err := joinAs("http://"+signalAddress, headless.Config{Room: timed, Name: "Timed", Transport: headless.Any})
		b.check("joining", err)
		joins = append(joins, time.Since(began))
		p.Leave()
	}
	f.join, f.slowJoin = percentile(joins, 50), percentile(joins, 95)
	return f
}

// visitorAt names the nth address of the range kept for benchmarks. Nothing is sent there.
func visitorAt(n int) http.Header {
	return http.Header{"X-Forwarded-For": {netip.AddrFrom4([4]byte{198, 18, byte(n >> 8), byte(n)}).String()}}
}

func (b *bench) createRoomFrom(visitor int, body string) (created signalling.RoomCreated) {
	request, err := http.NewRequest(http.MethodPost, "http://"+signalAddress+"/api/rooms", strings.NewReader(body))
	b.check("asking for a room", err)
	request.Header = visitorAt(visitor)
	response, err := http.DefaultClient.Do(request)
	b.check("asking for a room", err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusCreated {
		b.check("asking for a room", signalling.ReadProblem(response))
	}
	b.check("reading the new room", json.NewDecoder(response.Body).Decode(&created))
	return created
}

// idleIn opens a room's sockets as they are while their players are on data channels.
func (b *bench) idleIn(code string, visitor int) {
	for range socketsPerRoom {
		ws := b.takeSeat(code, visitor)
		lost := make(chan error, 1)
		go func() {
			// Reading answers pings.
			_, _, err := ws.ReadMessage()
			lost <- err
		}()
		b.Cleanup(func() {
			defer ws.Close()
			if len(lost) > 0 {
				b.Fatalf("an idle socket did not last: %v", <-lost)
			}
		})
	}
}

func (b *bench) takeSeat(code string, visitor int) *websocket.Conn {
	ws, response, err := new(websocket.Dialer).Dial("ws://"+signalAddress+"/api/rooms/"+code+"/socket", visitorAt(visitor))
	b.check("opening a socket (ulimit -n must be over 10,100)", err)
	response.Body.Close()
	join := signalling.Message{Type: signalling.Join, Protocol: signalling.Version, Token: headless.NewToken(), Secret: headless.NewToken(), Dial: 1}
	b.check("joining", ws.WriteJSON(join))
	var answer signalling.Message
	b.check("reading the answer", ws.ReadJSON(&answer))
	if answer.Type != signalling.Seated {
		b.check("joining", answer.Refusal())
	}
	return ws
}
