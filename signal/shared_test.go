package signal

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/loopback/nats"
	"github.com/volley-game/volley/internal/wire"
)

// pair is two servers on one NATS.
func pair(t *testing.T) (east, west *fixture, bus *nats.Server) {
	t.Helper()
	bus = nats.Start(t, t.TempDir())
	east, west = start(t, Config{NATS: bus.URL}), start(t, Config{NATS: bus.URL})
	east.untilPeers(t, 1)
	west.untilPeers(t, 1)
	return east, west, bus
}

func (f *fixture) until(t *testing.T, what string, holds func(*directory) bool) {
	t.Helper()
	d := f.server.directory
	loopback.Until(t, what, func() bool {
		d.mu.RLock()
		defer d.mu.RUnlock()
		return holds(d)
	})
}

func (f *fixture) untilPeers(t *testing.T, count int) {
	t.Helper()
	f.until(t, "the servers know each other", func(d *directory) bool { return len(d.peers) == count })
}

func (f *fixture) untilKnows(t *testing.T, name string) {
	t.Helper()
	f.until(t, "the host is known", func(d *directory) bool { return d.leastLoaded(func(n *node) bool { return n.Name == name }) != nil })
}

// through is a host as another server's players meet it.
func (h *puppet) through(f *fixture) *puppet { return &puppet{h.Socket, f, h.opened} }

func TestAnyServerMakesListsAndJoinsARoomOnAnothersHost(t *testing.T) {
	east, west, _ := pair(t)
	h := east.host(t, "attic").through(west)
	west.untilKnows(t, "attic")
	h.answer(broker.Message{Type: broker.Close, Code: broker.Invalid, Text: "There is no such game."})
	assert.Contains(t, west.Call(t, http.MethodPost, "/api/rooms", "").Body, "There is no such game.")
	code, join := h.room(t, `{"public":true,"password":"plum"}`), loopback.Join()
	assert.Contains(t, west.Call(t, http.MethodGet, "/api/rooms", "").Body, code)
	east.knock(t, code, join).ExpectRefusal(t, broker.WrongPassword)

	join.Password = "plum"
	player, number, _ := h.seat(t, code, join)
	player.Send(broker.Message{Type: broker.Offer, SDP: "offer"})
	assert.Equal(t, broker.Message{Type: broker.Offer, Call: number, SDP: "offer"}, h.Expect(t, broker.Offer))
	h.Send(broker.Message{Type: broker.Answer, Call: number, SDP: "answer"})
	assert.Equal(t, "answer", player.Expect(t, broker.Answer).SDP)
	player.Send(broker.Message{Type: broker.Tunnel})
	h.Expect(t, broker.Tunnel)
	player.SendUp(broker.Packet{Channel: wire.Reliable, Data: []byte("up")})
	assert.Equal(t, broker.Packet{Call: number, Channel: wire.Reliable, Data: []byte("up")}, loopback.Await(t, h.Packets))
	h.SendDown(broker.Packet{Call: number, Data: []byte("down")})
	assert.Equal(t, []byte("down"), loopback.Await(t, player.Packets).Data)
	player.Hangup()
	assert.Equal(t, number, h.Expect(t, broker.Hangup).Call)

	player, _, _ = h.seat(t, code, join)
	h.Send(broker.Message{Type: broker.Close, Room: code, Code: broker.Ended, Text: "A fault."})
	assert.Equal(t, "A fault.", player.ExpectRefusal(t, broker.Ended))
}

func TestRoomMovesToAnotherServersHostWithItsLastCheckpoint(t *testing.T) {
	east, west, _ := pair(t)
	attic := east.host(t, "attic")
	code := attic.room(t, "")
	near, _, _ := attic.seat(t, code, loopback.Join())
	cellar := west.host(t, "cellar")
	east.untilKnows(t, "cellar")
	attic.Send(checkpoint(code, "one"))
	attic.Send(final(code, "two"))
	assert.Equal(t, []string{"two", "one"}, texts(cellar.takeOver(t)))
	near.Expect(t, broker.Moved)
	cellar.seatAll(t, 1)
	assert.EqualValues(t, 2, near.Expect(t, broker.Seated).Epoch)
}

func TestHostsOfAServerThatGoesComeBackThroughAnotherOrAreReplaced(t *testing.T) {
	east, west, _ := pair(t)
	attic, cellar := east.host(t, "attic"), east.host(t, "cellar")
	kept, orphan := attic.room(t, `{"host":"attic"}`), cellar.room(t, `{"host":"cellar"}`)
	cellar.Send(checkpoint(orphan, "score"))
	cellar.tell(t, orphan, 1, 1)
	player, _, _ := attic.through(west).seat(t, kept, loopback.Join())
	east.stop()
	west.untilPeers(t, 0)
	west.UntilPresent(t, orphan, 1)

	west.hush()
	attic = west.dialHost(t, hello("attic", attic.opened[kept]))
	assert.Equal(t, []string{kept}, attic.Expect(t, broker.Welcome).Rooms)
	attic.seatAll(t, 1)
	assert.EqualValues(t, 1, news(t, player, broker.Seated).Epoch)
	assert.Equal(t, []string{"score"}, texts(attic.takeOver(t)))
}

func TestHostThatTurnsToAnotherServerLeavesItsOldSocketBehind(t *testing.T) {
	east, west, _ := pair(t)
	stale := east.host(t, "attic")
	code := stale.room(t, "")
	west.pass(time.Second)
	fresh := west.dialHost(t, hello("attic", stale.opened[code]))
	fresh.Expect(t, broker.Welcome)
	fresh.tell(t, code, 1, 1)
	stale.ExpectEnd(t)
	_, _, seated := fresh.through(east).seat(t, code, loopback.Join())
	assert.EqualValues(t, 1, seated.Epoch)
}

func TestRoomsGoOnWhileNATSIsAwayAndFillItAgainIfItComesBackEmpty(t *testing.T) {
	east, west, bus := pair(t)
	attic := east.host(t, "attic")
	before := attic.room(t, "")
	near, number, _ := attic.seat(t, before, loopback.Join())
	far, _, _ := attic.through(west).seat(t, before, loopback.Join())
	west.host(t, "cellar")
	bus.Stop()
	attic.Expect(t, broker.Hangup)
	far.Hangup()
	west.untilSockets(t, before, 0)
	west.hush()
	during := attic.room(t, "")

	bus.Resume(t.TempDir())
	loopback.Until(t, "the new room is shared", func() bool { return west.Room(t, during)["host"] == "attic" })
	late := start(t, Config{NATS: bus.URL})
	loopback.Until(t, "the old room is shared", func() bool { return late.Room(t, before)["host"] == "attic" })
	_, _, seated := attic.through(late).seat(t, before, loopback.Join())
	assert.EqualValues(t, 1, seated.Epoch)
	attic.Send(broker.Message{Type: broker.Answer, Call: number, SDP: "answer"})
	near.Expect(t, broker.Answer)
}

func TestServerKeepsTheSharedKeyInPlaceOfItsOwn(t *testing.T) {
	bus := nats.Start(t, t.TempDir())
	first, second := keyOnly(t), keyOnly(t)
	for _, config := range []Config{first, second} {
		config.NATS = bus.URL
		start(t, config).host(t, "attic")
	}
	assert.Equal(t, ownKey(first.KeyFile, loopback.Quiet()), ownKey(second.KeyFile, loopback.Quiet()))
}

func TestTabOnOneServerIsSucceededByAPlayerOnAnother(t *testing.T) {
	east, west, _ := pair(t)
	tab, code, _ := east.tabRoom(t)
	heir, _, _ := tab.through(west).seat(t, code, volunteer())
	tab.Send(final(code, "score"))
	offer := loopback.Await(t, heir.Messages)
	if offer.Type == broker.Moved {
		offer = heir.Expect(t, broker.Hosting)
	}
	next := west.tab(t, code, offer.Secret)
	assert.Equal(t, []string{"score"}, texts(next.opened[code]))
}

func TestServerThatCannotReachNATSSaysSoWithoutThePassword(t *testing.T) {
	bus := nats.Start(t, t.TempDir())
	bus.Stop()
	server, err := New(Config{Listener: loopback.TCP(t), HostToken: "t", NATS: strings.Replace(bus.URL, "//", "//ana:plum@", 1)})
	require.NoError(t, err)
	server.limits.natsWait = 0
	err = server.Run(t.Context())
	require.ErrorContains(t, err, "cannot use NATS")
	assert.NotContains(t, err.Error(), "plum")
}

func TestOfTwoRecordsOfARoomExactlyOneYields(t *testing.T) {
	at := func(epoch broker.Epoch, link int64, edit uint64, p phase) *record {
		return &record{grant: grant{Epoch: epoch}, Link: link, Edit: edit, Phase: p}
	}
	rising := []*record{at(1, 0, 9, opening), at(1, 5, 2, running), at(1, 5, 4, lost), at(1, 5, 3, ended), at(1, 6, 1, running), at(2, 0, 1, opening)}
	for i, older := range rising {
		for _, newer := range rising[i+1:] {
			assert.True(t, older.yieldsTo(newer))
			assert.False(t, newer.yieldsTo(older))
		}
	}
	rival := at(2, 7, 7, running)
	rival.Host.ID = "another"
	assert.True(t, rival.yieldsTo(at(2, 0, 1, opening)), "the first to be stored has the epoch")
}
