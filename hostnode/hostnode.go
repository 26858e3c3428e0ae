// Package hostnode runs rooms. A node dials the signalling server, and is the
// authoritative WebRTC peer of every player in the rooms that it is given, all on
// one UDP port. It names no game, and must not import signal or turn.
package hostnode

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	random "math/rand/v2"
	"net"
	"net/netip"
	"net/url"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/catalog"
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/ipclass"
	"github.com/volley-game/volley/internal/room"
)

// Config describes a host node.
type Config struct {
	// SignalURL is the signalling server, such as http://192.168.1.20:8080.
	SignalURL string
	// Token is the signalling server's host token.
	Token string
	// Name is shown to players as the host of their room.
	Name string
	// Conn is the UDP socket that carries every player's packets.
	Conn net.PacketConn
	// Addresses are where players reach Conn's port, and relays use the first. They
	// may be left out when Conn is bound to one address.
	Addresses []netip.Addr
	// AllowedPlayers are the private or special ranges, besides the machine's own
	// subnets, to which the node may send the first packet. It replies to any address.
	AllowedPlayers []netip.Prefix
	// MaxRooms is the most rooms that the node runs at once, or 0 for 500.
	MaxRooms int
	// Metrics is given the metrics named volley_host_*. It is optional.
	Metrics prometheus.Registerer
	// Logger is slog.Default() when nil.
	Logger *slog.Logger
}

// Node is a host node.
type Node struct {
	config    Config
	log       *slog.Logger
	server    *url.URL
	identity  broker.Host
	addresses []netip.AddrPort
	games     game.Catalog
	port      *port
	reach     reach
	limits    limits
	metrics   *metrics

	// handshakes counts the peer connections that have not opened yet.
	handshakes atomic.Int32

	// building holds one token for each room that is being built.
	building chan struct{}
	// workers counts the goroutines of rooms, each of which outlasts its sessions.
	workers sync.WaitGroup

	mu    sync.Mutex // guards the fields below
	rooms map[string]*runner
	// socket leads to the signalling server, and is nil between connections.
	socket *broker.Socket
	// stopping keeps new rooms from starting.
	stopping bool
}

// New checks the configuration. Nothing is dialled until [Node.Run].
func New(config Config) (*Node, error) {
	if config.Conn == nil || config.Token == "" {
		return nil, errors.New("hostnode: Config needs a Conn and a Token")
	}
	if config.MaxRooms < 0 {
		return nil, errors.New("hostnode: Config.MaxRooms is negative")
	}
	server, err := broker.ParseServer(config.SignalURL)
	if err != nil {
		return nil, fmt.Errorf("hostnode: %w", err)
	}
	addresses, err := advertised(config.Conn, config.Addresses)
	if err != nil {
		return nil, fmt.Errorf("hostnode: %w", err)
	}
	bound := ipclass.Endpoint(config.Conn.LocalAddr()).Addr()
	n := &Node{
		config:    config,
		log:       cmp.Or(config.Logger, slog.Default()),
		server:    server,
		identity:  broker.Host{ID: rand.Text(), Name: config.Name, Address: addresses[0], MaxRooms: cmp.Or(config.MaxRooms, defaultMaxRooms)},
		addresses: addresses,
		games:     catalog.Games(),
		rooms:     map[string]*runner{},
		reach:     newReach(interfaceSubnets(), bound, addresses, config.AllowedPlayers),
		limits:    defaultLimits(),
	}
	n.metrics = newMetrics(n)
	if err := n.metrics.Register(config.Metrics); err != nil {
		return nil, fmt.Errorf("hostnode: %w", err)
	}
	return n, nil
}

// Run hosts rooms until the context ends, then tells their players, closes Conn
// and returns nil. It redials a signalling server that it loses, and returns an
// error if one refuses it. It may be called once.
func (n *Node) Run(ctx context.Context) error {
	n.building = make(chan struct{}, n.limits.builders)
	n.port = openPort(n.config.Conn, n.addresses, n.log)
	defer n.port.close()

	// The connection outlasts the rooms, so that their last words get out.
	connected, disconnect := context.WithCancel(context.WithoutCancel(ctx))
	defer disconnect()
	var err error
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		err = n.stayConnected(connected)
	}()
	select {
	case <-finished:
	case <-ctx.Done():
	}
	n.stopRooms()
	disconnect()
	<-finished
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (n *Node) stopRooms() {
	n.mu.Lock()
	n.stopping = true
	for _, r := range n.rooms {
		r.stop()
	}
	n.mu.Unlock()
	n.workers.Wait()
}

// tell sends the signalling server a message, if there is a connection to it.
// A new connection is brought up to date by reports.
func (n *Node) tell(m broker.Message) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.socket != nil {
		n.socket.Send(m)
	}
}

func (n *Node) openRoom(code string, settings broker.Settings) *broker.Refusal {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.stopping || len(n.rooms) >= n.identity.MaxRooms || n.rooms[code] != nil {
		n.metrics.refused("rooms")
		return broker.Busy.Because("The host cannot take another room now. Try again in a few minutes.")
	}
	r := newRunner(code, n.log.With("room", code), n.metrics, n.tell)
	n.rooms[code] = r
	n.workers.Go(func() {
		r.run(func() (*room.Room, error) { return n.build(r, settings) })
		n.mu.Lock()
		delete(n.rooms, code)
		n.mu.Unlock()
		r.sessions.Wait()
		n.tell(closing(code, r.outcome))
	})
	return nil
}

// build waits its turn, and then makes a runner's room.
func (n *Node) build(r *runner, settings broker.Settings) (*room.Room, error) {
	n.building <- struct{}{}
	defer func() { <-n.building }()
	config := room.Config{Games: n.games, Game: settings.Game, Map: settings.Map, Bots: settings.Bots, Seed: random.Uint64(), Options: settings.Options}
	if settings.Seed != nil {
		config.Seed = *settings.Seed
	}
	built, err := room.New(config, r.inbox.now())
	if err == nil {
		r.log.Info("room opened", "game", built.Status().Game, "seed", config.Seed)
	}
	return built, err
}

func (n *Node) roomCount() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.rooms)
}

func (n *Node) closeRoom(code string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if r := n.rooms[code]; r != nil {
		r.stop()
	}
}
