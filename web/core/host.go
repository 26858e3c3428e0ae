//go:build wasip1 && host

package core

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unsafe"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/signed"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/web/core/bridge"
	"github.com/volley-game/volley/web/core/hosting"
)

// The room of a Worker, whose other side is web/src/tabhost/room-core.ts. Whatever is not
// a number comes in through the tray, which a checkpoint may need far more of than the inbox has.
var (
	host       *hosting.Host
	tray       []byte
	applicant  gateway.Applicant
	options    = map[string]int{}
	playlist   []room.PlaylistEntry
	clockBegan time.Time
)

//go:wasmexport hostTray
func hostTray(length uint32) unsafe.Pointer {
	tray = slices.Grow(tray[:0], int(length))[:length]
	return address(tray)
}

//go:wasmexport hostTakeOutput
func hostTakeOutput() (length uint32) {
	output = host.TakeOutput()
	return uint32(len(output))
}

// setting is a number of a room's settings, or nil for NaN, which stands for none. One that is too large
// stays too large, for the room to refuse: as an int32 parameter it would wrap round.
func setting(value float64) *int {
	if math.IsNaN(value) {
		return nil
	}
	return new(int(max(math.MinInt32, min(value, math.MaxInt32))))
}

// hostOption sets the option in the tray, for the hostEntry or hostOpen that follows.
//
//go:wasmexport hostOption
func hostOption(value float64) { options[string(tray)] = *setting(value) }

// hostEntry reads the names of a game and a map, and adds that match to the playlist, for hostOpen.
//
//go:wasmexport hostEntry
func hostEntry(gameLength uint32, minutes float64) {
	entry := room.PlaylistEntry{Game: string(tray[:gameLength]), Map: string(tray[gameLength:]), Options: options, Minutes: setting(minutes)}
	playlist, options = append(playlist, entry), map[string]int{}
}

// hostDate sets the Unix time at which the Worker's clock was 0, for hostOpen and hostRestore.
//
//go:wasmexport hostDate
func hostDate(milliseconds float64) { clockBegan = time.UnixMilli(int64(milliseconds)) }

// hostOpen reads the names of a game and a map.
//
//go:wasmexport hostOpen
func hostOpen(gameLength uint32, bots float64, seed uint64, wait bool, snapshotEvery, maxPeople int32, now float64) (errorLength uint32) {
	cfg := room.Config{Games: games, Game: string(tray[:gameLength]), Map: string(tray[gameLength:]), Seed: seed, Options: options}
	cfg.Bots, cfg.Playlist, cfg.Wait, cfg.Nonce = setting(bots), playlist, wait, rand.Uint64()
	r, err := room.New(cfg, bridge.Time(now))
	return takeCharge(r, err, snapshotEvery, maxPeople)
}

// hostRestore reads a checkpoint.
//
//go:wasmexport hostRestore
func hostRestore(newMatch bool, sleptSeconds int64, snapshotEvery, maxPeople int32, now float64) (errorLength uint32) {
	how := room.Reopening{NewMatch: newMatch, SleptSeconds: sleptSeconds, Nonce: rand.Uint64()}
	r, err := room.Restore(games, slices.Clone(tray), how, bridge.Time(now))
	return takeCharge(r, err, snapshotEvery, maxPeople)
}

// fail leaves an error's text as the output.
func fail(err error) (errorLength uint32) {
	output = []byte(err.Error())
	return uint32(len(output))
}

func takeCharge(r *room.Room, err error, snapshotEvery, maxPeople int32) (errorLength uint32) {
	if err != nil {
		return fail(err)
	}
	r.SetDate(clockBegan, 0)
	r.Constrain(game.Tick(snapshotEvery), int(maxPeople))
	host = hosting.New(r, rand.Uint32())
	return 0
}

// hostApplicant reads a token, a browser and a name, for the hostAdmit or hostJoin that follows.
//
//go:wasmexport hostApplicant
func hostApplicant(tokenLength, browserLength uint32, owner, knock, watch bool) {
	token, rest := tray[:tokenLength], tray[tokenLength:]
	applicant = gateway.Applicant{
		Token: string(token), Browser: string(rest[:browserLength]), Name: string(rest[browserLength:]), Owner: owner, Knock: knock, Watch: watch,
	}
}

//go:wasmexport hostAdmit
func hostAdmit(guest hosting.GuestID, now float64) { host.Admit(guest, &applicant, bridge.Time(now)) }

// hostJoin reads a secret.
//
//go:wasmexport hostJoin
func hostJoin(guest hosting.GuestID, protocol, dial int32, now float64) {
	host.Join(guest, &gateway.Join{Protocol: int(protocol), Applicant: applicant, Secret: string(tray), Dial: int(dial)}, bridge.Time(now))
}

//go:wasmexport hostSetOwner
func hostSetOwner(guest hosting.GuestID, owner bool, now float64) {
	host.SetOwner(guest, owner, bridge.Time(now))
}

// hostRecorded reads a result's ID.
//
//go:wasmexport hostRecorded
func hostRecorded() { host.Recorded(string(tray)) }

// hostRecall reads a wire.Recalled.
//
//go:wasmexport hostRecall
func hostRecall() { host.Recall(tray) }

// hostKeepMarks reads a key.
//
//go:wasmexport hostKeepMarks
func hostKeepMarks() { host.KeepMarks(signed.Key(tray)) }

// hostErase reads pupils, with spaces between them.
//
//go:wasmexport hostErase
func hostErase(count int32) {
	host.Erase(wire.Erasures{Count: int(count), Pupils: strings.Fields(string(tray))})
}

//go:wasmexport hostResendResults
func hostResendResults() { host.ResendResults() }

//go:wasmexport hostTunnel
func hostTunnel(socket hosting.GuestID, id session.ID) { host.Tunnel(socket, id) }

//go:wasmexport hostOffer
func hostOffer(guest, socket hosting.GuestID, path int32, now float64) {
	host.Offer(guest, socket, int(path), bridge.Time(now))
}

//go:wasmexport hostReceive
func hostReceive(guest hosting.GuestID, channel uint32, now float64) {
	host.Receive(guest, wire.Channel(channel), tray, bridge.Time(now))
}

//go:wasmexport hostRelease
func hostRelease(guest hosting.GuestID, now float64) { host.Release(guest, bridge.Time(now)) }

//go:wasmexport hostAdvance
func hostAdvance(now float64) (next float64) {
	return float64(host.Advance(bridge.Time(now))) / float64(time.Millisecond)
}

//go:wasmexport hostWantPause
func hostWantPause(wanted bool, now float64) { host.WantPause(wanted, bridge.Time(now)) }

//go:wasmexport hostCheckpoint
func hostCheckpoint() { host.Checkpoint() }

//go:wasmexport hostHandOver
func hostHandOver() { host.HandOver() }
