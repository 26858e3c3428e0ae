// Package cluster is a signalling server's connection to NATS: buckets of values, and subjects. It knows nothing
// of what they hold, and must not import any other package of this module.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// A NATS server that misses this many pings in a row is given up.
	pingEvery, missedPings      = time.Second, 3
	writeTimeout, bucketTimeout = 3 * time.Second, 4 * time.Second
	maxReplicas                 = 3
)

// CheckURLs refuses what is not a list of NATS addresses, with commas. It does not
// repeat them, because they may hold a password.
func CheckURLs(urls string) error {
	for address := range strings.SplitSeq(urls, ",") {
		u, err := url.Parse(strings.TrimSpace(address))
		if err != nil || u.Host == "" || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, u.Scheme) {
			return errors.New("that is not a NATS address, such as nats://10.0.0.5:4222")
		}
	}
	return nil
}

// Session is one connection. It ends at the first sign that a message may have been
// lost, and never reconnects, so that its user can start again from what is stored.
type Session struct {
	conn     *nats.Conn
	streams  jetstream.JetStream
	alive    context.Context
	end      context.CancelCauseFunc
	watchers sync.WaitGroup
}

// Dial connects to one of some NATS servers.
func Dial(urls string) (_ *Session, err error) {
	s := &Session{}
	s.alive, s.end = context.WithCancelCause(context.Background())
	s.conn, err = nats.Connect(urls,
		nats.Name("volley"), nats.NoReconnect(), nats.PingInterval(pingEvery), nats.MaxPingsOutstanding(missedPings), nats.FlusherTimeout(writeTimeout),
		nats.ClosedHandler(func(*nats.Conn) { s.end(nats.ErrConnectionClosed) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { s.end(err) }),
	)
	if err != nil {
		s.end(err)
		return nil, err
	}
	if s.streams, err = jetstream.New(s.conn); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Context ends with the session, and its cause says why.
func (s *Session) Context() context.Context { return s.alive }

// End ends the session. It does not block.
func (s *Session) End(why error) { s.end(why) }

// Close sends what has been published, and frees the session.
func (s *Session) Close() {
	if s.alive.Err() == nil {
		// NATS drops what it has not yet read from a socket that closes. If it does not answer, nothing more can be done.
		_ = s.conn.FlushTimeout(writeTimeout)
	}
	s.end(nats.ErrConnectionClosed)
	s.conn.Close()
	s.watchers.Wait()
}

// Publish sends to whoever listens now. A failure ends the session.
func (s *Session) Publish(subject string, data []byte) {
	if err := s.conn.Publish(subject, data); err != nil {
		s.end(err)
	}
}

// Subscribe hands a subject's messages to hear, in order.
func (s *Session) Subscribe(subject string, hear func([]byte)) error {
	_, err := s.conn.Subscribe(subject, func(m *nats.Msg) {
		if s.alive.Err() == nil {
			hear(m.Data)
		}
	})
	return err
}

// Bucket is a JetStream key-value store.
type Bucket struct {
	session *Session
	store   jetstream.KeyValue
}

// Bucket opens one as it is, or makes it, with as many replicas as NATS has servers for, up to three.
// Values last for life after they are written, or for ever if that is 0.
func (s *Session) Bucket(ctx context.Context, name string, life time.Duration) (*Bucket, error) {
	// A cluster that is choosing a leader never answers, so it is better asked again.
	ctx, cancel := context.WithTimeout(ctx, bucketTimeout)
	defer cancel()
	store, err := s.streams.KeyValue(ctx, name)
	if errors.Is(err, jetstream.ErrBucketNotFound) {
		store, err = s.create(ctx, jetstream.KeyValueConfig{Bucket: name, TTL: life})
	}
	if errors.Is(err, nats.ErrNoResponders) {
		err = jetstream.ErrJetStreamNotEnabled
	}
	if err != nil {
		return nil, fmt.Errorf("bucket %s (is JetStream on, as by nats-server -js?): %w", name, err)
	}
	return &Bucket{s, store}, nil
}

// create asks for fewer replicas until NATS can place them, because a client cannot learn the size of a cluster.
func (s *Session) create(ctx context.Context, config jetstream.KeyValueConfig) (jetstream.KeyValue, error) {
	for config.Replicas = maxReplicas; ; config.Replicas-- {
		store, err := s.streams.CreateKeyValue(ctx, config)
		if config.Replicas == 1 || !tooFewServers(err) {
			return store, err
		}
	}
}

// tooFewServers does not hold for a cluster that has enough, but with one of them down: the bucket would keep its
// few replicas for good.
func tooFewServers(err error) bool {
	const noPeers, notClustered = 10005, 10074
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && (refusal.ErrorCode == notClustered || refusal.ErrorCode == noPeers && !strings.Contains(refusal.Description, "offline"))
}

// check ends the session of a bucket that has gone, so that the next one makes it again.
func (b *Bucket) check(err error) error {
	if errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrNoStreamResponse) {
		b.session.end(err)
	}
	return err
}

// Get returns revision 0 for a key that is not there.
func (b *Bucket) Get(ctx context.Context, key string) (value []byte, revision uint64, _ error) {
	entry, err := b.store.Get(ctx, key)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return nil, 0, nil
	}
	if err != nil {
		return nil, 0, b.check(err)
	}
	return entry.Value(), entry.Revision(), nil
}

// Put writes a value, whatever is there.
func (b *Bucket) Put(ctx context.Context, key string, value []byte) error {
	_, err := b.store.Put(ctx, key, value)
	return b.check(err)
}

// Swap writes a value unless the key has changed since Get gave that revision.
func (b *Bucket) Swap(ctx context.Context, key string, value []byte, revision uint64) (swapped bool, err error) {
	if revision == 0 {
		_, err = b.store.Create(ctx, key, value)
	} else {
		_, err = b.store.Update(ctx, key, value, revision)
	}
	if errors.Is(err, jetstream.ErrKeyExists) || errors.Is(err, jetstream.ErrKeyRevisionMismatch) {
		return false, nil
	}
	return err == nil, b.check(err)
}

// Follow hands every value to hear, and then each change until the session ends. It
// returns once the first of those is done.
func (b *Bucket) Follow(ctx context.Context, hear func([]byte)) error {
	watcher, err := b.store.WatchAll(b.session.alive, jetstream.IgnoreDeletes())
	if err != nil {
		return err
	}
	caughtUp := make(chan struct{}, 1)
	b.session.watchers.Go(func() {
		defer b.session.end(errors.New("the watch on a bucket has stopped"))
		for entry := range watcher.Updates() {
			if entry == nil {
				caughtUp <- struct{}{}
			} else {
				hear(entry.Value())
			}
		}
	})
	select {
	case <-caughtUp:
		return nil
	case <-b.session.alive.Done():
		return context.Cause(b.session.alive)
	case <-ctx.Done():
		return ctx.Err()
	}
}
