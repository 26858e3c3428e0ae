// Package headless is a player without a browser: the same signalling, the same
// channels and the same client as the page, and like the page it comes back when
// its room moves or its connection is lost. The load command and the tests share
// it. It must not import signal, hostnode or room.
package headless

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/client"
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/wire"
)

// Transport is how a player's packets travel.
type Transport string

// Transports.
const (
	Direct    Transport = "direct"
	RelayUDP  Transport = "relay"
	RelayTCP  Transport = "relay-tcp"
	RelayTLS  Transport = "relay-tls"
	WebSocket Transport = "websocket"
	// Any takes the best path that ICE finds, as a browser does. Its path is RelayUDP for any relay.
	Any Transport = "any"
)

// ErrNotOffered is why a player cannot join by a transport that the server does without.
var ErrNotOffered = errors.New("the server does not offer the transport")

const leaveTimeout = 10 * time.Second

// Config describes a player. Server, Room and Games are required.
type Config struct {
	Server               *url.URL
	Room, Name, Password string
	// Token gets an earlier seat back. A new one is made when it is empty.
	Token string
	Games game.Catalog
	// Transport is Direct when empty.
	Transport Transport
	// Punch has a direct player learn its address by STUN, which a host behind NAT needs.
	Punch bool
	// Controls decides what the player holds, from the frame that it sees. Without
	// it, the player stands still. It must not call the player.
	Controls func(*game.Info, *game.Frame) game.Controls
	// FrameEvery slows the player's loop, and so its packets, to those of a weak machine.
	// LookEvery is the least time between calls of Controls. Both save a large crowd work,
	// and there is still an input for every tick.
	FrameEvery, LookEvery time.Duration
	// Notify gets each of the room's reliable messages. It must not call the player.
	Notify func(wire.Message)
	// Overhear gets each of the signalling server's messages. It must not call the player.
	Overhear func(broker.Message)
}

// ClosedError is why a player has stopped, when the room has said so.
type ClosedError struct{ Reason wire.CloseReason }

func (e ClosedError) Error() string { return "the host closed the connection: " + e.Reason.String() }

// Player is one person in a room. Its methods are safe for concurrent use.
type Player struct {
	config Config
	origin time.Time
	// jobs run on the goroutine that owns the peer connection.
	jobs chan func(*connection) error
	// These belong to that goroutine, and last from one connection to the next.
	transport Transport
	ticket    string

	playing, done chan struct{}
	ended         context.Context
	end           context.CancelCauseFunc

	mu sync.Mutex // guards the fields below
	// client is the newest connection's, and earlier is what those before it counted.
	client *client.Client
	// held is the controls until lookAt.
	held    game.Controls
	lookAt  time.Duration
	earlier client.Stats
	// connection is nil between two of them.
	connection *connection
	epoch      broker.Epoch
	// send is nil until a line is open.
	send func(wire.Channel, []byte)
}

// NewToken makes a seat token.
func NewToken() string {
	var token [16]byte
	rand.Read(token[:])
	return hex.EncodeToString(token[:])
}

// Join returns a player who has had a first snapshot. The context bounds only the
// joining. The server's refusal is a [*broker.Refusal].
func Join(ctx context.Context, config Config) (*Player, error) {
	config.Token, config.Transport = cmp.Or(config.Token, NewToken()), cmp.Or(config.Transport, Direct)
	p := &Player{
		config: config, origin: time.Now(), transport: config.Transport,
		jobs: make(chan func(*connection) error), playing: make(chan struct{}), done: make(chan struct{}),
	}
	p.ended, p.end = context.WithCancelCause(context.Background())
	p.client = p.newClient()
	go p.run()
	select {
	case <-p.playing:
		return p, nil
	case <-p.done:
		return nil, p.Err()
	case <-ctx.Done():
		p.Drop()
		return nil, fmt.Errorf("no %s connection opened: %w", config.Transport, ctx.Err())
	}
}

// Token is the secret of the player's seat.
func (p *Player) Token() string { return p.config.Token }

// Epoch is the room's placement that the newest snapshot came from.
func (p *Player) Epoch() broker.Epoch {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.epoch
}

// Stats reports on the link. Its totals are those of every connection so far.
func (p *Player) Stats() client.Stats {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stats()
}

func (p *Player) stats() client.Stats {
	s := p.client.Stats(p.now())
	s.Mispredictions += p.earlier.Mispredictions
	s.Snapshots += p.earlier.Snapshots
	s.Malformed += p.earlier.Malformed
	s.BytesIn += p.earlier.BytesIn
	s.BytesOut += p.earlier.BytesOut
	return s
}

// Members is everyone in the room, as the newest connection has been told.
func (p *Player) Members() []client.Member {
	p.mu.Lock()
	defer p.mu.Unlock()
	return append([]client.Member(nil), p.client.Members()...)
}

// Refreshes is how many states of a slot the newest connection has had in this match.
func (p *Player) Refreshes(slot int) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.client.Refreshes(slot)
}

// Request asks something of the room.
func (p *Player) Request(request wire.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.client.Request(request)
}

// Path is how packets travel now, by the selected candidate pair. It is empty
// while there is no way.
func (p *Player) Path() (path Transport) {
	p.do(func(c *connection) error {
		path = c.path()
		return nil
	})
	return path
}

// HostAddress is where the data channels lead, or empty while they lead nowhere.
func (p *Player) HostAddress() (address string) {
	p.do(func(c *connection) error {
		if pair := c.selectedPair(); pair != nil {
			address = net.JoinHostPort(pair.Remote.Address, strconv.Itoa(int(pair.Remote.Port)))
		}
		return nil
	})
	return address
}

// RestartICE looks for a new path, as a browser does after a change of network.
func (p *Player) RestartICE() { p.do(func(c *connection) error { return c.offer(true) }) }

// FallBack moves from the data channels to the WebSocket.
func (p *Player) FallBack() { p.do((*connection).tunnel) }

// Leave frees the seat and stops.
func (p *Player) Leave() {
	p.Request(wire.Request{Verb: wire.Leave})
	select {
	case <-p.hungUp():
	case <-time.After(leaveTimeout):
	}
	p.Drop()
}

// Drop stops without a word, as a closed tab does. The room holds the seat.
func (p *Player) Drop() {
	p.end(errors.New("the player was dropped"))
	<-p.done
}

// Done is closed once the player has stopped, for whatever reason.
func (p *Player) Done() <-chan struct{} { return p.done }

// Err is why the player has stopped, and nil until then.
func (p *Player) Err() error { return context.Cause(p.ended) }

// hungUp is closed when the present connection ends, or if there is none.
func (p *Player) hungUp() <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.connection == nil {
		none := make(chan struct{})
		close(none)
		return none
	}
	return p.connection.ended.Done()
}

// do waits for a job, unless there is no connection to run it on.
func (p *Player) do(job func(*connection) error) {
	finished := make(chan struct{})
	select {
	case p.jobs <- func(c *connection) error { defer close(finished); return job(c) }:
		<-finished
	case <-p.hungUp():
	}
}

// begin gives a new connection a client that knows nothing of the last. It takes
// nil when a connection is over.
func (p *Player) begin(c *connection) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.connection, p.send = c, nil; c != nil {
		p.earlier, p.client = p.stats(), p.newClient()
	}
}

func (p *Player) newClient() *client.Client {
	return client.New(client.Config{Games: p.config.Games, Send: p.transmit, Notify: p.notify})
}

// playsAt notes that a snapshot has come.
func (p *Player) playsAt(epoch broker.Epoch) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.epoch = epoch; !p.hasPlayed() {
		close(p.playing)
	}
}

func (p *Player) hasPlayed() bool {
	select {
	case <-p.playing:
		return true
	default:
		return false
	}
}

func (p *Player) now() time.Duration { return time.Since(p.origin) }

func (p *Player) transmit(channel wire.Channel, message []byte) {
	if p.send != nil {
		p.send(channel, message)
	}
}

func (p *Player) sendBy(send func(wire.Channel, []byte)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.send = send
}

func (p *Player) notify(m wire.Message) {
	if p.config.Notify != nil {
		p.config.Notify(m)
	}
	if closed, ok := m.(*wire.Closed); ok {
		if err := parting(closed.Reason); err != nil {
			p.connection.end(err)
		} else {
			p.end(ClosedError{closed.Reason})
		}
	}
}

func (p *Player) receive(channel wire.Channel, data []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.client.Receive(channel, data, p.now()); err != nil {
		p.end(err)
	}
}

// frame is one turn of the page's loop. It returns the connection's count of snapshots.
func (p *Player) frame() uint64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.now()
	if info := p.client.Info(); info != nil && p.config.Controls != nil && now >= p.lookAt {
		p.held, p.lookAt = p.config.Controls(info, p.client.Draw(now)), now+p.config.LookEvery
	}
	p.client.Advance(now, p.held)
	return p.client.Stats(now).Snapshots
}
