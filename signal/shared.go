package signal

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

	"github.com/volley-game/volley/internal/ops/cluster"
	"github.com/volley-game/volley/internal/ops/seal"
)

// The names in NATS. Each has the version of what it carries.
const (
	keyBucket        = "volley_v1_key"
	roomBucket       = "volley_v1_rooms"
	checkpointBucket = "volley_v1_checkpoints"
	beatSubject      = "volley.v1.servers"
	letterSubject    = "volley.v1.calls."
)

const (
	// storedLife is how long NATS keeps a room that nobody writes again.
	storedLife, renewEvery = time.Hour, 20 * time.Minute
	beatEvery              = time.Second
	redialPause            = 500 * time.Millisecond
	// joinTimeout covers reading every room.
	joinTimeout = 30 * time.Second
	// maxLetters is how many may wait to be sent.
	maxLetters = 8192
)

// shared is the backplane of a server that has peers on NATS.
type shared struct {
	directory *directory
	urls      string
	key       seal.Key
	// link is nil while NATS is away.
	link    atomic.Pointer[natsLink]
	writers [writers]backlog
	beatNow chan struct{}
}

// natsLink is one session with NATS, under one name.
type natsLink struct {
	*cluster.Session
	name               string
	rooms, checkpoints *cluster.Bucket
	letters            chan addressed
}

type addressed struct {
	server string
	data   []byte
}

// beat is what a server tells the others each second.
type beat struct {
	Server  string `json:"server"`
	Nodes   []node `json:"nodes,omitempty"`
	Leaving bool   `json:"leaving,omitempty"`
}

func newShared(d *directory, urls string) *shared {
	s := &shared{directory: d, urls: urls, beatNow: make(chan struct{}, 1)}
	for i := range s.writers {
		s.writers[i].due, s.writers[i].wake = map[string]due{}, make(chan struct{}, 1)
	}
	return s
}

func (s *shared) start(ctx context.Context, own seal.Key) (seal.Key, error) {
	s.key = own
	s.directory.leavePeers()
	// NATS may be starting beside this server.
	deadline := time.Now().Add(s.directory.limits.natsWait)
	for {
		err := s.connect(ctx, true)
		if err == nil {
			return s.key, nil
		}
		if time.Now().After(deadline) || !pause(ctx, redialPause) {
			return own, fmt.Errorf("cannot use NATS: %w", err)
		}
	}
}

// connect catches up with what is stored, and only then shows this server to its peers.
func (s *shared) connect(ctx context.Context, first bool) error {
	session, err := cluster.Dial(s.urls)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, joinTimeout)
	defer cancel()
	link := &natsLink{Session: session, name: rand.Text(), letters: make(chan addressed, maxLetters)}
	if err = s.agreeKey(ctx, link, first); err == nil {
		err = s.follow(ctx, link)
	}
	if err != nil {
		s.link.Store(nil)
		session.Close()
		return err
	}
	s.directory.joinPeers(link.name)
	return nil
}

// agreeKey takes the key of the first server to come. It offers that again to a NATS
// that has lost its data.
func (s *shared) agreeKey(ctx context.Context, link *natsLink, first bool) error {
	bucket, err := link.Bucket(ctx, keyBucket, 0)
	if err != nil {
		return err
	}
	if swapped, err := bucket.Swap(ctx, "key", s.key[:], 0); swapped || err != nil {
		return err
	}
	stored, _, err := bucket.Get(ctx, "key")
	switch {
	case err != nil:
		return err
	case len(stored) != len(s.key):
		return errors.New("the bucket " + keyBucket + " holds no key: delete it")
	case first:
		s.key = seal.Key(stored)
	case s.key != seal.Key(stored):
		return errors.New("the other servers now have another key: restart this one")
	}
	return nil
}

func (s *shared) follow(ctx context.Context, link *natsLink) (err error) {
	if link.rooms, err = link.Bucket(ctx, roomBucket, storedLife); err != nil {
		return err
	}
	if link.checkpoints, err = link.Bucket(ctx, checkpointBucket, storedLife); err != nil {
		return err
	}
	s.link.Store(link)
	return cmp.Or(
		link.Subscribe(letterSubject+link.name, hearing(s.directory.receive)),
		link.Subscribe(beatSubject, hearing(s.hearBeat)),
		link.rooms.Follow(ctx, func(value []byte) { s.directory.learn(value) }),
	)
}

// hearing drops what does not decode.
func hearing[T any](hear func(*T)) func([]byte) {
	return func(data []byte) {
		if value := new(T); json.Unmarshal(data, value) == nil {
			hear(value)
		}
	}
}

func (s *shared) hearBeat(b *beat) {
	if b.Leaving {
		s.directory.losePeer(b.Server)
	} else if s.directory.hearPeer(b.Server, b.Nodes) {
		// A newcomer need not wait a second to learn of this server.
		s.nodesChanged()
	}
}

func (s *shared) run(ctx context.Context) {
	log := s.directory.log
	for {
		link := s.link.Load()
		s.serve(ctx, link)
		why := context.Cause(link.Context())
		s.link.Store(nil)
		link.Close()
		s.directory.leavePeers()
		if ctx.Err() != nil {
			return
		}
		log.Warn("NATS is away: rooms go on, but only this server's hosts can be reached", "reason", why)
		if !s.reconnect(ctx) {
			return
		}
		log.Info("NATS is back")
	}
}

func (s *shared) reconnect(ctx context.Context) bool {
	for logged := ""; pause(ctx, redialPause); {
		err := s.connect(ctx, false)
		if err == nil {
			return true
		}
		if err.Error() != logged {
			logged = err.Error()
			s.directory.log.Warn("cannot use NATS yet", "error", err)
		}
	}
	return false
}

// serve returns when the session or the context ends.
func (s *shared) serve(ctx context.Context, link *natsLink) {
	working, stop := context.WithCancel(link.Context())
	defer stop()
	defer context.AfterFunc(ctx, stop)()
	var workers sync.WaitGroup
	for i := range s.writers {
		workers.Go(func() { s.keepWriting(working, link, &s.writers[i]) })
	}
	workers.Go(func() { every(working, renewEvery, s.directory.renew) })
	s.speak(working, link)
	workers.Wait()
	for len(link.letters) > 0 {
		l := <-link.letters
		link.Publish(letterSubject+l.server, l.data)
	}
	link.tell(beat{Leaving: true})
}

func (s *shared) speak(ctx context.Context, link *natsLink) {
	ticker := time.NewTicker(beatEvery)
	defer ticker.Stop()
	s.nodesChanged()
	for {
		select {
		case l := <-link.letters:
			link.Publish(letterSubject+l.server, l.data)
			continue
		case <-ticker.C:
		case <-s.beatNow:
		case <-ctx.Done():
			return
		}
		link.tell(beat{Nodes: s.directory.ownNodes()})
	}
}

func (l *natsLink) tell(b beat) {
	b.Server = l.name
	l.Publish(beatSubject, encode(b))
}

func (s *shared) nodesChanged() { nudge(s.beatNow) }

func (s *shared) post(server string, l *letter) {
	link := s.link.Load()
	if link == nil {
		return
	}
	// Half of the queue is kept for what must arrive.
	if !l.reliable() && len(link.letters) > maxLetters/2 {
		return
	}
	select {
	case link.letters <- addressed{server, encode(l)}:
	default:
		link.End(errors.New("NATS does not keep up with the players' messages"))
	}
}

// encode is for values that hold nothing which JSON cannot write.
func encode(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}

func nudge(wake chan struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// pause reports whether it lasted its time.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
