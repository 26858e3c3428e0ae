package signal

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/issuer"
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

func (f *fixture) until(t *testing.T, what string, holds func(directory.Stats) bool) {
	t.Helper()
	testkit.Until(t, what, func() bool { return holds(f.server.directory.Stats()) })
}

func (f *fixture) untilPeers(t *testing.T, count int) {
	t.Helper()
	f.until(t, "the servers know each other", func(s directory.Stats) bool { return s.Peers == count })
}

func (f *fixture) untilKnows(t *testing.T, name string) {
	t.Helper()
	f.until(t, "the host is known", func(s directory.Stats) bool {
		return slices.ContainsFunc(s.Nodes, func(n directory.Node) bool { return n.Name == name && !n.Closed })
	})
}

// through is a host as another server's players meet it.
func (h *fakeHost) through(f *fixture) *fakeHost { return &fakeHost{h.Socket, f, h.opened} }

func TestAnyServerMakesListsAndJoinsARoomOnAnothersHost(t *testing.T) {
	east, west, _ := pair(t)
	h := east.host(t, "attic").through(west)
	west.untilKnows(t, "attic")
	h.answer(signalling.Message{Type: signalling.Close, Code: signalling.Invalid, Text: "There is no such game."})
	assert.Contains(t, west.Call(t, http.MethodPost, "/api/rooms", "").Body, "There is no such game.")
	code, join := h.room(t, `{"public":true,"password":"plum"}`), testkit.Join()
	h.reportPlayers(t, code, 1, 1)
	assert.Contains(t, west.Call(t, http.MethodGet, "/api/rooms", "").Body, code)
	east.join(t, code, join).ExpectRefusal(t, signalling.WrongPassword)

	join.Password = "plum"
	player, number, _ := h.admit(t, code, join)
	player.Send(signalling.Message{Type: signalling.Offer, SDP: "offer"})
	assert.Equal(t, signalling.Message{Type: signalling.Offer, Call: number, SDP: "offer"}, h.Expect(t, signalling.Offer))
	h.Send(signalling.Message{Type: signalling.Answer, Call: number, SDP: "answer"})
	assert.Equal(t, "answer", player.Expect(t, signalling.Answer).SDP)
	player.Send(signalling.Message{Type: signalling.Tunnel})
	h.Expect(t, signalling.Tunnel)
	player.SendUp(signalling.Packet{Channel: wire.Reliable, Data: []byte("up")})
	assert.Equal(t, signalling.Packet{Call: number, Channel: wire.Reliable, Data: []byte("up")}, testkit.Await(t, h.Packets))
	h.SendDown(signalling.Packet{Call: number, Data: []byte("down")})
	assert.Equal(t, []byte("down"), testkit.Await(t, player.Packets).Data)
	player.Hangup()
	assert.Equal(t, number, h.Expect(t, signalling.Hangup).Call)

	player, _, _ = h.admit(t, code, join)
	h.Send(signalling.Message{Type: signalling.Close, Room: code, Code: signalling.Ended, Text: "A fault."})
	assert.Equal(t, "A fault.", player.ExpectRefusal(t, signalling.Ended))
}

func TestRoomMovesToAnotherServersHostWithItsLastCheckpoint(t *testing.T) {
	east, west, _ := pair(t)
	attic := east.host(t, "attic")
	code := attic.room(t, "")
	near, _, _ := attic.admit(t, code, testkit.Join())
	cellar := west.host(t, "cellar")
	east.untilKnows(t, "cellar")
	attic.Send(checkpoint(code, "one"))
	attic.Send(final(code, "two"))
	assert.Equal(t, []string{"two", "one"}, texts(cellar.takeOver(t)))
	near.Expect(t, signalling.Moved)
	cellar.admitAll(t, 1)
	assert.EqualValues(t, 2, near.Expect(t, signalling.Seated).Epoch)
}

func TestHostsOfAServerThatGoesComeBackThroughAnotherOrAreReplaced(t *testing.T) {
	east, west, _ := pair(t)
	attic, cellar := east.host(t, "attic"), east.host(t, "cellar")
	kept, orphan := attic.room(t, `{"host":"attic"}`), cellar.room(t, `{"host":"cellar"}`)
	cellar.Send(checkpoint(orphan, "score"))
	cellar.reportPlayers(t, orphan, 1, 1)
	player, _, _ := attic.through(west).admit(t, kept, testkit.Join())
	east.stop()
	west.untilPeers(t, 0)
	west.UntilPresent(t, orphan, 1)

	west.expireTimeouts()
	attic = west.dialHost(t, hello("attic", attic.opened[kept]))
	assert.Equal(t, []string{kept}, attic.Expect(t, signalling.Welcome).Rooms)
	attic.admitAll(t, 1)
	assert.EqualValues(t, 1, expectNext(t, player, signalling.Seated).Epoch)
	assert.Equal(t, []string{"score"}, texts(attic.takeOver(t)))
}

func TestHostThatTurnsToAnotherServerLeavesItsOldSocketBehind(t *testing.T) {
	east, west, _ := pair(t)
	stale := east.host(t, "attic")
	code := stale.room(t, "")
	west.advance(time.Second)
	fresh := west.dialHost(t, hello("attic", stale.opened[code]))
	fresh.Expect(t, signalling.Welcome)
	fresh.reportPlayers(t, code, 1, 1)
	stale.ExpectEnd(t)
	_, _, seated := fresh.through(east).admit(t, code, testkit.Join())
	assert.EqualValues(t, 1, seated.Epoch)
}

func TestRoomsGoOnWhileNATSIsAwayAndFillItAgainIfItComesBackEmpty(t *testing.T) {
	east, west, bus := pair(t)
	attic := east.host(t, "attic")
	before := attic.room(t, "")
	near, number, _ := attic.admit(t, before, testkit.Join())
	far, _, _ := attic.through(west).admit(t, before, testkit.Join())
	west.host(t, "cellar")
	bus.Stop()
	attic.Expect(t, signalling.Hangup)
	far.Hangup()
	west.untilSockets(t, 0)
	west.expireTimeouts()
	during := attic.room(t, "")

	bus.Resume(t.TempDir())
	testkit.Until(t, "the new room is shared", func() bool { return west.Room(t, during)["host"] == "attic" })
	late := start(t, Config{NATS: bus.URL})
	testkit.Until(t, "the old room is shared", func() bool { return late.Room(t, before)["host"] == "attic" })
	_, _, seated := attic.through(late).admit(t, before, testkit.Join())
	assert.EqualValues(t, 1, seated.Epoch)
	attic.Send(signalling.Message{Type: signalling.Answer, Call: number, SDP: "answer"})
	near.Expect(t, signalling.Answer)
}

func TestServerKeepsTheSharedKeyInPlaceOfItsOwn(t *testing.T) {
	bus := nats.Start(t, t.TempDir())
	first, second := keyOnly(t), keyOnly(t)
	for _, config := range []Config{first, second} {
		config.NATS = bus.URL
		start(t, config).host(t, "attic")
	}
	assert.Equal(t, issuer.LoadKey(first.KeyFile, testkit.Quiet()), issuer.LoadKey(second.KeyFile, testkit.Quiet()))
}

func TestTabOnOneServerIsSucceededByAPlayerOnAnother(t *testing.T) {
	east, west, _ := pair(t)
	tab, code, _ := east.tabRoom(t)
	successor, _, _ := tab.through(west).admit(t, code, joinWillingToHost())
	tab.Send(final(code, "score"))
	offer := testkit.Await(t, successor.Messages)
	if offer.Type == signalling.Moved {
		offer = successor.Expect(t, signalling.Hosting)
	}
	next := west.tab(t, code, offer.Secret)
	assert.Equal(t, []string{"score"}, texts(next.opened[code]))
}

func TestServerThatCannotReachNATSSaysSoWithoutThePassword(t *testing.T) {
	bus := nats.Start(t, t.TempDir())
	bus.Stop()
	server, err := New(Config{Listener: testkit.TCP(t), HostToken: "t", NATS: strings.Replace(bus.URL, "//", "//ana:plum@", 1)})
	require.NoError(t, err)
	server.limits.NATSWait = 0
	err = server.Run(t.Context())
	require.ErrorContains(t, err, "cannot use NATS")
	assert.NotContains(t, err.Error(), "plum")
}
