package backplane

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/cluster"
	"github.com/volley-game/volley/internal/ops/seal"
	"github.com/volley-game/volley/internal/ops/store"
	"github.com/volley-game/volley/signal/internal/directory"
)

// The names in NATS. Each has the version of what it carries.
const (
	roomBucket       = "volley_v1_rooms"
	checkpointBucket = "volley_v1_checkpoints"
	heartbeatSubject = "volley.v1.servers"
	callSubject      = "volley.v1.calls."
)

const (
	// storedTTL is how long NATS keeps a room that nobody writes again.
	storedTTL, renewEvery = time.Hour, 20 * time.Minute
	heartbeatEvery        = time.Second
	redialPause           = 500 * time.Millisecond
	// joinTimeout covers reading every room.
	joinTimeout = 30 * time.Second
	// maxQueuedEnvelopes is how many may wait to be published.
	maxQueuedEnvelopes = 8192
)

// natsBackplane is the backplane of a server that has peers on NATS.
type natsBackplane struct {
	directory *directory.Directory
	urls      string
	store     *store.JetStream
	key       seal.Key
	// session is nil while NATS is unreachable.
	session      atomic.Pointer[natsSession]
	queues       [writers]writeQueue
	heartbeatNow chan struct{}
}

// natsSession is one connection to NATS. The server takes a new name for each.
type natsSession struct {
	*cluster.Session
	name               string
	rooms, checkpoints *cluster.Bucket
	outbox             chan queuedEnvelope
}

type queuedEnvelope struct {
	server string
	data   []byte
}

// heartbeat is what a server tells the others each second.
type heartbeat struct {
	Server  string           `json:"server"`
	Nodes   []directory.Node `json:"nodes,omitempty"`
	Leaving bool             `json:"leaving,omitempty"`
}

// NewNATS takes the URLs of NATS, with commas, and a store to keep attached to it. Nothing is dialled until Start.
func NewNATS(d *directory.Directory, urls string, s *store.JetStream) directory.Backplane {
	b := &natsBackplane{directory: d, urls: urls, store: s, heartbeatNow: make(chan struct{}, 1)}
	for i := range b.queues {
		b.queues[i].init()
	}
	return b
}

func (b *natsBackplane) Start(ctx context.Context, own seal.Key) (seal.Key, error) {
	b.key = own
	b.directory.LeavePeers()
	// NATS may be starting beside this server.
	deadline := time.Now().Add(b.directory.Limits.NATSWait)
	for {
		err := b.connect(ctx, true)
		if err == nil {
			return b.key, nil
		}
		if time.Now().After(deadline) || !async.Sleep(ctx, redialPause) {
			return own, fmt.Errorf("cannot use NATS: %w", err)
		}
	}
}

// connect catches up with what is stored, and only then shows this server to its peers.
func (b *natsBackplane) connect(ctx context.Context, first bool) error {
	conn, err := cluster.Dial(b.urls)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, joinTimeout)
	defer cancel()
	session := &natsSession{Session: conn, name: rand.Text(), outbox: make(chan queuedEnvelope, maxQueuedEnvelopes)}
	if err = b.agreeKey(ctx, session, first); err == nil {
		err = b.follow(ctx, session)
	}
	if err != nil {
		b.session.Store(nil)
		conn.Close()
		return err
	}
	b.directory.JoinPeers(session.name)
	return nil
}

// agreeKey adopts the key of the first server to connect, and stores it again if NATS has lost its data.
func (b *natsBackplane) agreeKey(ctx context.Context, session *natsSession, first bool) error {
	if err := b.store.Attach(ctx, session.Session); err != nil {
		return err
	}
	agreed := b.key[:]
	err := b.store.Update(ctx, store.ServerKey, func(stored []byte) ([]byte, error) {
		switch {
		case stored == nil:
		case len(stored) != len(b.key):
			return nil, errors.New("the bucket volley_v1_key holds no key: delete it")
		case !first && b.key != seal.Key(stored):
			return nil, errors.New("the other servers now have another key: restart this one")
		default:
			agreed = stored
		}
		return agreed, nil
	})
	b.key = seal.Key(agreed)
	return err
}

func (b *natsBackplane) follow(ctx context.Context, session *natsSession) (err error) {
	if session.rooms, err = session.Bucket(ctx, roomBucket, storedTTL); err != nil {
		return err
	}
	if session.checkpoints, err = session.Bucket(ctx, checkpointBucket, storedTTL); err != nil {
		return err
	}
	b.session.Store(session)
	return cmp.Or(
		session.Subscribe(callSubject+session.name, decoding(b.directory.Receive)),
		session.Subscribe(heartbeatSubject, decoding(b.handleHeartbeat)),
		session.rooms.Follow(ctx, func(value []byte) { b.directory.Merge(value) }),
	)
}

// decoding adapts a handler to JSON messages, and drops those that do not decode.
func decoding[T any](handle func(*T)) func([]byte) {
	return func(data []byte) {
		if value := new(T); json.Unmarshal(data, value) == nil {
			handle(value)
		}
	}
}

func (b *natsBackplane) handleHeartbeat(h *heartbeat) {
	if h.Leaving {
		b.directory.RemovePeer(h.Server)
	} else if b.directory.UpdatePeer(h.Server, h.Nodes) {
		// Send a heartbeat now, so that the new server need not wait for the next.
		b.NodesChanged()
	}
}

func (b *natsBackplane) Run(ctx context.Context) {
	log := b.directory.Log
	for {
		session := b.session.Load()
		b.serve(ctx, session)
		why := context.Cause(session.Context())
		b.session.Store(nil)
		session.Close()
		b.directory.LeavePeers()
		if ctx.Err() != nil {
			return
		}
		log.Warn("NATS is away: rooms go on, but only this server's hosts can be reached", "reason", why)
		if !b.reconnect(ctx) {
			return
		}
		log.Info("NATS is back")
	}
}

func (b *natsBackplane) reconnect(ctx context.Context) bool {
	for logged := ""; async.Sleep(ctx, redialPause); {
		err := b.connect(ctx, false)
		if err == nil {
			return true
		}
		if err.Error() != logged {
			logged = err.Error()
			b.directory.Log.Warn("cannot use NATS yet", "error", err)
		}
	}
	return false
}

// serve writes rooms and publishes messages until the session or the context ends.
func (b *natsBackplane) serve(ctx context.Context, session *natsSession) {
	working, stop := context.WithCancel(session.Context())
	defer stop()
	defer context.AfterFunc(ctx, stop)()
	var workers sync.WaitGroup
	for i := range b.queues {
		workers.Go(func() { b.writeLoop(working, session, &b.queues[i]) })
	}
	workers.Go(func() { async.Every(working, renewEvery, b.directory.Renew) })
	b.publishLoop(working, session)
	workers.Wait()
	for len(session.outbox) > 0 {
		e := <-session.outbox
		session.Publish(callSubject+e.server, e.data)
	}
	session.publishHeartbeat(heartbeat{Leaving: true})
}

func (b *natsBackplane) publishLoop(ctx context.Context, session *natsSession) {
	ticker := time.NewTicker(heartbeatEvery)
	defer ticker.Stop()
	b.NodesChanged()
	for {
		select {
		case e := <-session.outbox:
			session.Publish(callSubject+e.server, e.data)
			continue
		case <-ticker.C:
		case <-b.heartbeatNow:
		case <-ctx.Done():
			return
		}
		session.publishHeartbeat(heartbeat{Nodes: b.directory.OwnNodes()})
	}
}

func (s *natsSession) publishHeartbeat(h heartbeat) {
	h.Server = s.name
	s.Publish(heartbeatSubject, encode(h))
}

func (b *natsBackplane) NodesChanged() { async.TrySend(b.heartbeatNow, struct{}{}) }

func (b *natsBackplane) Send(server string, e *directory.Envelope) {
	session := b.session.Load()
	if session == nil {
		return
	}
	// Half of the queue is kept for reliable messages.
	if !e.Reliable() && len(session.outbox) > maxQueuedEnvelopes/2 {
		return
	}
	select {
	case session.outbox <- queuedEnvelope{server, encode(e)}:
	default:
		session.End(errors.New("NATS does not keep up with the players' messages"))
	}
}

// encode is for values that hold nothing which JSON cannot write.
func encode(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
