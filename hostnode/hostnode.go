// Package hostnode runs rooms. A node dials the signalling server, and is the authoritative WebRTC peer of every
// player in the rooms that it is given, all on one UDP port. It sends checkpoints of them, from which another node
// can carry them on. It names no game, and must not import signal or turn.
package hostnode

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/hostnode/internal/port"
	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// Config describes a host node.
type Config struct {
	// SignalURL is the signalling server, such as http://192.168.1.20:8080.
	SignalURL string
	// OtherSignalURLs are servers that share that one's rooms. When the node loses a server, it dials the next.
	OtherSignalURLs []string
	// Token is the signalling server's host token.
	Token string
	// AllowPlainHTTP lets the token go to an http:// server whose address is neither loopback nor private.
	AllowPlainHTTP bool
	// Dial, if set, opens the connections to the signalling server, such as to one in this process. Where they lead,
	// and so where the token goes, is then not checked.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Name is shown to players as the host of their room, unless PrivateName keeps it to the signalling server.
	Name        string
	PrivateName bool
	// Conn is the UDP socket that carries every player's packets. [Node.Run] takes it over, and nothing else may use it then.
	Conn net.PacketConn
	// Addresses are where players reach Conn's port, and relays use the first. They
	// may be left out when Conn is bound to one address.
	Addresses []netip.Addr
	// TraverseNAT is for a node that players or relays may not reach at Addresses. It
	// then learns its address by STUN, and takes allocations on the relay if it needs them.
	TraverseNAT bool
	// AllowedPlayers are the private or special ranges, besides the machine's own
	// subnets, to which the node may send the first packet. It replies to any address.
	AllowedPlayers []netip.Prefix
	// Games are those that the node hosts, or nil for Volley's five. The first is the default.
	Games game.Catalog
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
	servers   []*url.URL
	identity  signalling.Host
	network   atomic.Pointer[network]
	games     game.Catalog
	port      *port.Port
	prober    *nat.Prober
	isPrivate func(netip.Addr) bool
	limits    limits
	metrics   *metrics
	uplink    currentUplink

	// handshakes counts the peer connections that have not opened yet.
	handshakes atomic.Int32
	// seatedRooms is as in [recordingShare].
	seatedRooms atomic.Int64

	// drained keeps new rooms from starting until an operator says otherwise. drainAsked is signalled as it is set.
	drained    atomic.Bool
	drainAsked chan struct{}

	// sessions counts those of each address, by its visitor ID.
	sessions *quota.Semaphore[string]

	// building holds one token for each room that is being built.
	building chan struct{}
	// buildingEmpty lets only one empty room at a time queue to be built, so that a dead host's empty rooms do not
	// hold up its matches.
	buildingEmpty chan struct{}
	// workers counts the goroutines of rooms, each of which outlasts its peer connections.
	workers sync.WaitGroup

	mu    sync.Mutex // guards the fields below
	rooms map[string]*runner
	// draining keeps new rooms from starting.
	draining bool
}

// New checks the configuration. Nothing is dialled until [Node.Run].
func New(config Config) (*Node, error) {
	config.Token = strings.TrimSpace(config.Token)
	if config.Conn == nil || config.Token == "" {
		return nil, errors.New("hostnode: Config needs a Conn and a Token")
	}
	if config.MaxRooms < 0 {
		return nil, errors.New("hostnode: Config.MaxRooms is negative")
	}
	var servers []*url.URL
	for _, address := range append([]string{config.SignalURL}, config.OtherSignalURLs...) {
		server, err := signalling.ParseServer(address)
		if err != nil {
			return nil, fmt.Errorf("hostnode: %w", err)
		}
		servers = append(servers, server)
	}
	games := config.Games
	if games == nil {
		games = catalog.Games()
	}
	n := &Node{
		config:  config,
		log:     cmp.Or(config.Logger, slog.Default()),
		servers: servers,
		identity: signalling.Host{
			ID: rand.Text(), Name: config.Name, PublicName: !config.PrivateName,
			MaxRooms: cmp.Or(config.MaxRooms, defaultMaxRooms),
		},
		drainAsked: make(chan struct{}, 1),
		isPrivate:  isPrivate,
		games:      games,
		rooms:      map[string]*runner{},
		limits:     defaultLimits(),
	}
	if err := n.SetAddresses(config.Addresses); err != nil {
		return nil, err
	}
	n.metrics, n.prober = newMetrics(n), nat.NewProber(n.log)
	if err := n.metrics.Register(config.Metrics); err != nil {
		return nil, fmt.Errorf("hostnode: %w", err)
	}
	return n, nil
}

// Run hosts rooms until the context ends. It then hands them over to the signalling server, for which it waits up
// to five seconds, closes Conn and returns nil. It redials a server that it loses, and returns an error if every
// one refuses it or is unsafe to send the token to. It may be called once.
func (n *Node) Run(ctx context.Context) error {
	n.building, n.buildingEmpty = make(chan struct{}, n.limits.builders), make(chan struct{}, 1)
	n.sessions = quota.NewSemaphore[string](quota.Cap{Each: n.limits.addressSessions, Total: math.MaxInt})
	n.port = port.Open(n.config.Conn, n.prober, n.log)
	defer n.port.Close()

	// The connection outlasts the rooms, so that their last messages get out.
	connected, disconnect := context.WithCancel(context.WithoutCancel(ctx))
	defer disconnect()
	hosting, stopHosting := context.WithCancel(connected)
	var refusal error
	var background sync.WaitGroup
	background.Go(func() { n.reportLoad(connected) })
	background.Go(func() { n.drainWhenAsked(connected) })
	background.Go(func() { n.prober.Run(connected, n.port.Socket.Send, n.limits.stunEvery) })
	background.Go(func() {
		defer stopHosting()
		refusal = n.stayConnected(connected)
	})
	select {
	case <-hosting.Done():
	case <-ctx.Done():
		draining, cancel := context.WithTimeout(hosting, n.limits.drainTimeout)
		defer cancel()
		n.drain(draining)
	}
	stopHosting()
	n.abandonRooms()
	disconnect()
	background.Wait()
	return refusal
}
