package gateway_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/session"
)

const (
	ms     = time.Millisecond
	oneWay = 20 * ms
	// A socket takes two round trips to open, and a peer connection five.
	dialTime, handshakeTime = 4 * oneWay, 10 * oneWay
)

func games() game.Catalog { return game.Catalog{toy.New("toy", 8, 0)} }

// harm is what one direction of a route does to frames.
type harm struct {
	loss float64
	// largest is the longest frame that passes, or 0 for any.
	largest int
}

// route is one way through the network, which any number of connections may take.
type route struct{ up, down harm }

func (r *route) cut(cut bool) { r.up.loss, r.down.loss = game.OneIf(cut), game.OneIf(cut) }

// lane is one direction of a connection. What is reliable waits, in order, until it passes.
type lane struct {
	net     *network
	harm    *harm
	waiting []parcel
}

type parcel struct {
	size    int
	deliver func()
}

func (l *lane) passes(size int) bool {
	return l.net.random.Float64() >= l.harm.loss && (l.harm.largest == 0 || size <= l.harm.largest)
}

func (l *lane) send(reliable bool, size int, deliver func()) {
	switch {
	case !reliable && l.passes(size):
		l.net.after(oneWay, deliver)
	case reliable:
		l.waiting = append(l.waiting, parcel{size, deliver})
		if len(l.waiting) == 1 {
			l.retry()
		}
	}
}

func (l *lane) retry() {
	for len(l.waiting) > 0 && l.passes(l.waiting[0].size) {
		l.net.after(oneWay, l.waiting[0].deliver)
		l.waiting = l.waiting[1:]
	}
	if len(l.waiting) > 0 {
		l.net.after(200*ms, l.retry)
	}
}

// conn is a socket or a peer connection. It is the gateway's end too.
type conn struct {
	player   *player
	number   int
	up, down lane
	path     *gateway.Path
	closed   bool
}

func (c *conn) toPlayer(reliable bool, size int, deliver func()) {
	c.down.send(reliable, size, func() {
		c.player.whenAwake(func() {
			if !c.closed {
				deliver()
			}
		})
	})
}

func (c *conn) Send(channel wire.Channel, frame []byte) {
	p, frame := c.player, slices.Clone(frame)
	c.toPlayer(c.number == session.SocketPath || channel == wire.Reliable, len(frame), func() {
		p.session.Receive(c.number, channel, frame, p.net.now)
	})
}

func (c *conn) Seated(id session.ID) {
	c.toPlayer(true, 1, func() { c.player.session.Seated(id, session.Direct|session.Relay, c.player.net.now) })
}

func (c *conn) Close(why *gateway.Refusal) {
	p := c.player
	c.toPlayer(true, 1, func() {
		c.closed = true
		switch {
		case c.number != session.SocketPath:
			p.session.PeerClosed(c.number, p.net.now)
		case why != nil:
			p.session.SocketClosed(why.Code, p.net.now)
		default:
			p.session.SocketClosed("", p.net.now)
		}
	})
}

// player is a real client and session, driven over the simulated network.
type player struct {
	net     *network
	session *session.Player
	client  *client.Client
	join    gateway.Join
	// A change of address replaces these, and leaves the connections on the old ones.
	tcp, direct, relay *route
	socket             *conn
	peers              map[int]*conn
	dialling           int
	// asleep holds back the page's events, which then wait in later.
	asleep bool
	later  []func()

	dials, offers, sessions, socketFrames int
	states                                []session.State
	failure                               string
	heard                                 []string
	snapshotAt, longestPause              time.Duration
}

func (p *player) whenAwake(event func()) {
	if p.asleep {
		p.later = append(p.later, event)
	} else {
		event()
	}
}

func (p *player) connect(number int, by *route) *conn {
	return &conn{player: p, number: number, up: lane{net: p.net, harm: &by.up}, down: lane{net: p.net, harm: &by.down}}
}

func (p *player) Dial() {
	p.dials++
	p.dialling = p.dials
	c, dial := p.connect(session.SocketPath, p.tcp), p.dials
	c.up.send(true, 1, func() {
		p.net.after(dialTime-2*oneWay, func() {
			c.toPlayer(true, 1, func() {
				if p.dialling == dial {
					p.open(c)
				}
			})
		})
	})
}

func (p *player) open(socket *conn) {
	if p.socket != nil {
		p.socket.closed = true
	}
	p.socket = socket
	p.join.Dial++
	join := p.join
	socket.up.send(true, 1, func() { socket.path = p.net.gateway.Join(socket, &join, p.net.now) })
	p.session.SocketOpened(p.net.now)
}

func (p *player) CancelDial() { p.dialling = 0 }

func (p *player) Tunnel(id session.ID) {
	socket := p.socket
	socket.up.send(true, 1, func() { socket.path.Tunnel(id) })
}

func (p *player) Report(bool) {
	socket := p.socket
	socket.up.send(true, 1, func() { socket.toPlayer(true, 1, p.session.Noted) })
}

// OpenPeer chooses as ICE does: the best of the routes that pass anything at all.
func (p *player) OpenPeer(number int, routes session.Routes) {
	p.offers++
	by, kind := p.direct, session.Direct
	if routes&session.Direct == 0 || max(by.up.loss, by.down.loss) == 1 {
		by, kind = p.relay, session.Relay
	}
	c, socket := p.connect(number, by), p.socket
	p.peers[number] = c
	if routes&kind == 0 || max(by.up.loss, by.down.loss) == 1 {
		return
	}
	socket.up.send(true, 1, func() {
		c.path = socket.path.Offer(number, c, p.net.now)
		p.net.after(handshakeTime, func() {
			c.toPlayer(true, 1, func() { p.session.PeerOpened(number, kind, p.net.now) })
		})
	})
}

func (p *player) ClosePeer(number int) { p.peers[number].closed = true }

func (p *player) Send(number int, channel wire.Channel, frame []byte) {
	c, frame := p.peers[number], slices.Clone(frame)
	if number == session.SocketPath {
		c = p.socket
		p.socketFrames++
	}
	c.up.send(number == session.SocketPath || channel == wire.Reliable, len(frame), func() { c.path.Receive(channel, frame, p.net.now) })
}

func (p *player) Begin() {
	p.sessions++
	p.client = client.New(client.Config{
		Games: p.net.games,
		Send:  func(channel wire.Channel, message []byte) { p.session.Send(channel, message, p.net.now) },
		Notify: func(m wire.Message) {
			if line, ok := m.(*wire.Line); ok && line.Kind == wire.Said {
				p.heard = append(p.heard, line.Text)
			}
		},
	})
}

func (p *player) Deliver(channel wire.Channel, message []byte) {
	require.NoError(p.net.t, p.client.Receive(channel, message, p.net.now))
	if channel == wire.Unreliable {
		p.snapshotAt, p.longestPause = p.net.now, max(p.longestPause, p.net.now-p.snapshotAt)
	}
}

func (p *player) Changed(state session.State) { p.states = append(p.states, state) }

func (p *player) Fail(code string) { p.failure = code }

func (p *player) state() session.State {
	if len(p.states) == 0 {
		return session.State{}
	}
	return p.states[len(p.states)-1]
}

// changeAddress leaves every connection dead, with no word to either end.
func (p *player) changeAddress() {
	for _, r := range []**route{&p.tcp, &p.direct, &p.relay} {
		old := *r
		*r = &route{old.up, old.down}
		old.cut(true)
	}
}

// forget starts the counts afresh.
func (p *player) forget() {
	p.offers, p.socketFrames, p.longestPause, p.states = 0, 0, 0, p.states[max(0, len(p.states)-1):]
}

func (p *player) step() {
	if p.asleep {
		return
	}
	// A page that wakes runs its timers first.
	if p.net.now%session.TickEvery == 0 || len(p.later) > 0 {
		p.session.Tick(p.net.now)
	}
	for _, event := range p.later {
		event()
	}
	p.later = nil
	if p.client != nil && p.net.now%(16*ms) == 0 {
		p.client.Advance(p.net.now, p.net.controls)
	}
}

// network is a room behind its gateway, and its players, on a simulated clock.
type network struct {
	t       *testing.T
	room    *room.Room
	gateway *gateway.Gateway
	players []*player
	now     time.Duration
	random  *rand.Rand
	due     map[time.Duration][]func()
	games   game.Catalog
	// controls are what every player holds.
	controls game.Controls
}

func newNetwork(t *testing.T, seed uint64) *network {
	t.Helper()
	return networkOf(t, games(), seed)
}

func networkOf(t *testing.T, games game.Catalog, seed uint64) *network {
	t.Helper()
	r, err := room.New(room.Config{Games: games}, 0)
	require.NoError(t, err)
	return &network{
		t: t, room: r, gateway: gateway.New(r, 0), random: rand.New(rand.NewPCG(seed, 0)), due: map[time.Duration][]func(){},
		games: games, controls: game.Controls{Right: game.FullTilt},
	}
}

func (n *network) after(wait time.Duration, event func()) {
	n.due[n.now+wait] = append(n.due[n.now+wait], event)
}

func token(seat int) string { return fmt.Sprintf("%032x", seat) }

func (n *network) dial(seat int, secret string) *player {
	p := &player{
		net: n, join: gateway.Join{Protocol: wire.Version, Applicant: gateway.Applicant{Token: token(seat), Name: "Ana"}, Secret: secret},
		tcp: &route{}, direct: &route{}, relay: &route{}, peers: map[int]*conn{}, snapshotAt: n.now,
	}
	p.session = session.NewPlayer(p, session.Direct|session.Relay, n.now)
	n.players = append(n.players, p)
	return p
}

// settled is a player whose game has been on a direct path for a while.
func (n *network) settled(seat int) *player {
	p := n.dial(seat, "secret")
	n.untilRoute(p, session.Direct, time.Second)
	n.run(10 * time.Second)
	p.forget()
	return p
}

func (n *network) run(span time.Duration) {
	for end := n.now + span; n.now < end; {
		n.now += ms
		for _, event := range n.due[n.now] {
			event()
		}
		delete(n.due, n.now)
		if n.now >= n.room.NextTick() {
			n.gateway.Advance(n.now)
		}
		for _, p := range n.players {
			p.step()
		}
	}
}

func (n *network) untilRoute(p *player, want session.Routes, within time.Duration) {
	n.t.Helper()
	for end := n.now + within; p.state().Route != want; n.run(ms) {
		require.Less(n.t, n.now, end, "the route is %d, and not %d", p.state().Route, want)
	}
}
