package hostnode

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const (
	welcomeTimeout = 20 * time.Second
	// dialTimeout is how long one of several servers may take to answer.
	dialTimeout = 3 * time.Second
)

// stayConnected dials the servers in turn. It returns nil when the context ends, or
// else a refusal that all of them have made and that trying again would not change.
func (n *Node) stayConnected(ctx context.Context) error {
	failures, refusals := 0, 0
	for turn := 0; ; turn++ {
		server := n.servers[turn%len(n.servers)]
		welcomed, err := n.connect(ctx, server)
		if ctx.Err() != nil {
			return nil //nolint:nilerr // The error only says that the node is stopping.
		}
		refusals++
		if !isPermanent(err) {
			refusals = 0
		} else if refusals == len(n.servers) {
			return givingUp(server, err)
		}
		if welcomed {
			failures = 0
		}
		if failures < len(n.servers) {
			n.log.Warn("no connection to the signalling server; redialling", "signal", server.Redacted(), "reason", err)
		}
		async.Backoff(ctx, failures/len(n.servers))
		failures++
	}
}

func givingUp(server *url.URL, err error) error {
	if errors.Is(err, errPlainHTTP) {
		return fmt.Errorf("%s is not at a private address, so %w", server.Redacted(), err)
	}
	return fmt.Errorf("%s refuses this host: %w", server.Redacted(), err)
}

func isPermanent(err error) bool {
	if errors.Is(err, errPlainHTTP) {
		return true
	}
	refusal, _ := errors.AsType[*signalling.Refusal](err)
	return refusal != nil && (refusal.Code == signalling.WrongPassword || refusal.Code == signalling.WrongVersion)
}

func (n *Node) dial(ctx context.Context, server *url.URL) (*signalling.Socket, error) {
	if len(n.servers) > 1 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, dialTimeout)
		defer cancel()
	}
	connect := n.config.Dial
	if connect == nil {
		connect = signalling.Checked(func(address netip.Addr) error { return n.checkDestination(server, address) })
	}
	return signalling.DialHostBy(ctx, server, n.config.Token, connect)
}

// connect serves one connection to a signalling server until it is lost.
func (n *Node) connect(ctx context.Context, server *url.URL) (welcomed bool, err error) {
	socket, err := n.dial(ctx, server)
	if err != nil {
		return false, err
	}
	defer socket.Close()
	defer context.AfterFunc(ctx, socket.Finish)()

	running, identity := n.placements(), n.identity
	identity.Address = n.address()
	socket.Send(signalling.Message{Type: signalling.Hello, Protocol: signalling.Version, Host: &identity, Running: running})
	welcome, err := socket.ReadMessage(welcomeTimeout, signalling.Decode)
	if err != nil {
		return false, err
	}
	if welcome.Type != signalling.Welcome {
		return false, welcome.Refusal()
	}
	n.log.Info("ready for rooms", "signal", server.Redacted())

	if n.config.TraverseNAT {
		n.prober.SetServers(welcome.ICEServers)
	}
	u := &uplink{node: n, socket: socket, calls: map[signalling.Call]*call{}}
	n.resume(socket, running, welcome.Rooms)
	defer u.closeCalls()
	socket.Shortcut(func(p signalling.Packet) bool {
		u.deliver(p)
		return true
	})
	for err == nil {
		err = u.readFrame()
	}
	return true, err
}

// resume brings a new connection up to date with the rooms that stay with this
// node. Any other plays on until it is closed, or its last player has gone.
func (n *Node) resume(socket *signalling.Socket, announced []signalling.Placement, kept []string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.uplink.socket.Store(socket)
	if n.draining {
		socket.Send(signalling.Message{Type: signalling.Drain})
	}
	for _, p := range announced {
		if r := n.rooms[p.Room]; r != nil {
			r.resume(slices.Contains(kept, p.Room))
		} else {
			socket.Send(closeMessage(p.Room, p.Epoch, roomEnded()))
		}
	}
}

// uplink is one connection to the signalling server. Its reader never waits for a room or a handshake.
type uplink struct {
	node   *Node
	socket *signalling.Socket

	mu    sync.Mutex // guards calls
	calls map[signalling.Call]*call
}

func (u *uplink) readFrame() error {
	frame, err := u.socket.Read()
	if err != nil {
		return err
	}
	if !frame.IsText {
		u.deliver(frame.Packet)
		return nil
	}
	m, err := signalling.Decode(frame.Text)
	if err != nil {
		return err
	}
	switch m.Type {
	case signalling.Error:
		return m.Refusal()
	case signalling.Open:
		if refusal := u.node.openRoom(&m); refusal != nil {
			u.socket.Send(closeMessage(m.Room, m.Epoch, refusal))
		}
	case signalling.Close:
		u.node.closeRoom(&m)
	case signalling.Recorded:
		u.node.noteRecorded(&m)
	case signalling.Erase:
		u.node.erase(&m)
	case signalling.Survey:
		u.node.survey(m.Room)
	case signalling.Expel:
		u.node.expel(&m)
	case signalling.Drain, signalling.Resume:
		u.node.setDrained(m.Type == signalling.Drain)
	case signalling.Join:
		u.join(&m)
	default:
		if c := u.call(m.Call); c != nil {
			c.handle(&m)
		}
	}
	return nil
}

// deliver passes a player's packet to its room. Any goroutine may call it.
func (u *uplink) deliver(p signalling.Packet) {
	if c := u.call(p.Call); c != nil {
		c.runner.inbox.deliver(&c.sender, p.Channel, p.Data)
	}
}

func (u *uplink) join(join *signalling.Message) {
	c := &call{id: join.Call, uplink: u, runner: u.node.runnerOf(join.Room), relays: nat.RelayEndpoints(join.ICEServers)}
	if c.runner == nil {
		// The room has just moved or ended, and joining again finds out which.
		c.Close(nil)
		return
	}
	u.mu.Lock()
	u.calls[c.id] = c
	u.mu.Unlock()
	c.join(join)
}

// acquireSession counts a session against its address, which the join gives as a visitor ID.
func (n *Node) acquireSession(visitor string) (release func(), _ *gateway.Refusal) {
	release, verdict := n.sessions.Acquire(visitor)
	if verdict != quota.Granted {
		n.metrics.refused("address_sessions")
		return nil, &gateway.Refusal{Code: string(signalling.Busy), Text: "Too many people on your network are connected to this room's host."}
	}
	return release, nil
}

func (u *uplink) call(id signalling.Call) *call {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.calls[id]
}

func (u *uplink) removeCall(c *call) {
	u.mu.Lock()
	defer u.mu.Unlock()
	delete(u.calls, c.id)
}

// closeCalls follows the end of the connection. The players' sessions wait for the next one.
func (u *uplink) closeCalls() {
	u.node.uplink.socket.Store(nil)
	u.mu.Lock()
	calls := slices.Collect(maps.Values(u.calls))
	u.mu.Unlock()
	for _, c := range calls {
		c.socketClosed()
	}
}

// currentUplink holds the connection to the signalling server, if there is one. It queues nothing, because the
// rooms bring a new connection up to date.
type currentUplink struct {
	socket atomic.Pointer[signalling.Socket]
}

// send reports whether there is a connection to send by.
func (c *currentUplink) send(m signalling.Message) bool {
	socket := c.socket.Load()
	if socket != nil {
		socket.Send(m)
	}
	return socket != nil
}

// hasCapacity reports whether there is a connection that keeps up with what it is given.
func (c *currentUplink) hasCapacity() bool {
	socket := c.socket.Load()
	return socket != nil && socket.Backlog() < maxUplinkBacklog
}
