// Package headless is a player without a browser. It runs the page's own session and client, over Go's sockets and
// pion. The load command and the tests share it. It must not import signal, hostnode or room.
package headless

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"sync"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const leaveTimeout = 10 * time.Second

// Config describes a player. Server, Room and Games are required.
type Config struct {
	Server               *url.URL
	Room, Name, Password string
	// Token gets an earlier seat back. A new one is made when it is empty.
	Token string
	// Browser is the same for players who share a browser, and OwnerKey makes the player the room's owner.
	Browser, OwnerKey string
	// Knock has a locked room show the player to its leaders. Join is still refused, and the caller
	// repeats it with the same Token until they answer.
	Knock bool
	// Watch takes no place in the match, as watch in a room's link does.
	Watch bool
	Games game.Catalog
	// Transport is Direct when empty.
	Transport Transport
	// Punch has a direct player learn its address by STUN, which a host behind NAT needs.
	Punch bool
	// Controls decides what the player holds, from the frame that it sees. Without
	// it, the player stands still. It must not call the player.
	Controls func(*game.Info, *game.Frame) game.Controls
	// FrameEvery slows the player's loop, and so its packets, to those of a weak machine. LookEvery is the least
	// time between calls of Controls. Both save a large crowd work, and there is still an input for every tick.
	FrameEvery, LookEvery time.Duration
	// Notify gets each of the room's reliable messages. It must not call the player.
	Notify func(wire.Message)
	// Overhear gets each of the signalling server's messages. It must not call the player.
	Overhear func(signalling.Message)
}

// ClosedError is why a player has stopped, when the room has said so.
type ClosedError struct{ Reason wire.CloseReason }

func (e ClosedError) Error() string { return "the host closed the connection: " + e.Reason.String() }

// Player is one person in a room. Its methods are safe for concurrent use.
type Player struct {
	config        Config
	origin        time.Time
	playing, done chan struct{}
	ended         context.Context
	end           context.CancelCauseFunc

	mu     sync.Mutex // guards the fields below
	driver *driver
	// client is the newest session's, and earlier is what those before it counted.
	client  *client.Client
	earlier client.Stats
	epoch   signalling.Epoch
	// held is the controls until lookAt.
	held   game.Controls
	lookAt time.Duration
}

// NewToken makes a seat token.
func NewToken() string {
	var token [16]byte
	rand.Read(token[:])
	return hex.EncodeToString(token[:])
}

// Join returns a player who has had a first snapshot, and whose transport has opened. The
// context bounds only the joining. The server's refusal is a [*signalling.Refusal].
func Join(ctx context.Context, config Config) (*Player, error) {
	config.Token, config.Transport = cmp.Or(config.Token, NewToken()), cmp.Or(config.Transport, Direct)
	p := &Player{config: config, origin: time.Now(), playing: make(chan struct{}), done: make(chan struct{})}
	p.ended, p.end = context.WithCancelCause(context.Background())
	p.client = p.newClient()
	p.driver = &driver{Player: p, secret: NewToken(), peers: map[int]*peer{}}
	p.locked(func() { p.driver.session = session.NewPlayer(p.driver, config.Transport.routes(), p.now()) })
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
func (p *Player) Epoch() signalling.Epoch {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.epoch
}

// Stats reports on the link. Its totals are those of every session so far.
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

// Members is everyone in the room, as the newest session has been told.
func (p *Player) Members() []client.Member {
	p.mu.Lock()
	defer p.mu.Unlock()
	return append([]client.Member(nil), p.client.Members()...)
}

// Refreshes is how many states of a slot the newest session has had in this match.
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

// Path is how packets travel now. It is empty while there is no way.
func (p *Player) Path() Transport {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.driver.transport()
}

// HostAddress is where the data channels that carry the game lead, or empty while none do.
func (p *Player) HostAddress() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	if carrier := p.driver.activePeer(); carrier != nil {
		return carrier.hostAddress
	}
	return ""
}

// Leave frees the seat and stops.
func (p *Player) Leave() {
	p.Request(wire.Request{Verb: wire.Leave})
	if p.Path() != "" {
		select {
		case <-p.done:
		case <-time.After(leaveTimeout):
		}
	}
	p.Drop()
}

// Drop stops as a closed tab does. The room holds the seat.
func (p *Player) Drop() {
	p.end(errors.New("the player was dropped"))
	<-p.done
}

// Done is closed once the player has stopped, for whatever reason.
func (p *Player) Done() <-chan struct{} { return p.done }

// Err is why the player has stopped, and nil until then.
func (p *Player) Err() error { return context.Cause(p.ended) }

func (p *Player) locked(work func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	work()
}

func (p *Player) now() time.Duration { return time.Since(p.origin) }

func (p *Player) newClient() *client.Client {
	send := func(channel wire.Channel, message []byte) { p.driver.session.Send(channel, message, p.now()) }
	return client.New(client.Config{Games: p.config.Games, Send: send, Notify: p.notify})
}

func (p *Player) notify(m wire.Message) {
	if p.config.Notify != nil {
		p.config.Notify(m)
	}
	// After these two, the session finds the player another.
	if closed, ok := m.(*wire.Closed); ok && closed.Reason != wire.CloseMoved && closed.Reason != wire.CloseSilent {
		p.end(ClosedError{closed.Reason})
	}
}

func (p *Player) run() {
	defer close(p.done)
	frames := time.NewTicker(max(game.Tick(1).Duration(), p.config.FrameEvery))
	defer frames.Stop()
	arrived := sync.OnceFunc(func() { close(p.playing) })
	for {
		select {
		case <-frames.C:
			if p.frame() {
				arrived()
			}
		case <-p.ended.Done():
			p.locked(p.driver.hangUp)
			p.driver.workers.Wait()
			return
		}
	}
}

// frame is one turn of the page's loop. It reports whether play is as the Config asks.
func (p *Player) frame() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.now()
	if info := p.client.Info(); info != nil && p.config.Controls != nil && now >= p.lookAt {
		p.held, p.lookAt = p.config.Controls(info, p.client.Draw(now)), now+p.config.LookEvery
	}
	p.client.Advance(now, p.held)
	p.driver.session.Tick(p.now())
	if p.client.Stats(now).Snapshots == 0 || p.ended.Err() != nil {
		return false
	}
	p.epoch = p.driver.seated.Epoch
	return p.driver.state.Route != 0 || !p.config.Transport.needsPeer()
}
