// Package backplane stores a directory's rooms while they are awake: in the store of a lone server, or in NATS,
// through which several servers also share their hosts and players. It decides nothing about a room, and must not
// import signal.
package backplane

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/seal"
	"github.com/volley-game/volley/internal/ops/store"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/record"
)

// awakePrefix and a code are the key of a record.Saved.
const awakePrefix = "awake."

// urgentPause is the least time between saves, so that a stranger's tab cannot keep the disk busy.
const urgentPause = 250 * time.Millisecond

// lone is the backplane of a server with no peers.
type lone struct {
	directory *directory.Directory
	store     *store.Buffer
	// roomsFile may hold rooms in format 1.
	roomsFile string
	changed   writeQueue
	urgent    writeQueue
	// saving is held from reading a room until it is queued, so that an older state does not follow a newer.
	saving sync.Mutex
}

// NewLone takes the path of a rooms file of format 1, which may be empty or name nothing.
func NewLone(d *directory.Directory, s *store.Buffer, roomsFile string) directory.Backplane {
	b := &lone{directory: d, store: s, roomsFile: roomsFile}
	b.changed.init()
	b.urgent.init()
	return b
}

func (b *lone) RecordChanged(code string)                         { b.changed.add(code, dirty{}) }
func (b *lone) CheckpointsChanged(code string)                    { b.changed.add(code, dirty{}) }
func (b *lone) Hurry(code string)                                 { b.urgent.add(code, dirty{}) }
func (b *lone) NodesChanged()                                     {}
func (b *lone) Send(string, *directory.Envelope)                  {}
func (b *lone) FetchCheckpoints(record.Spec, func([][]byte)) bool { return false }
func (b *lone) LookUp(context.Context, string)                    {}

func (b *lone) Start(ctx context.Context, own seal.Key) (seal.Key, error) {
	b.directory.JoinPeers(rand.Text())
	// The store's key is the one that its rooms were made with, whatever has become of the key file.
	key, err := b.store.Get(ctx, store.ServerKey)
	if err != nil {
		return own, fmt.Errorf("cannot read the stored rooms: %w", err)
	}
	var rooms []record.Saved
	if len(key) == len(own) {
		own = seal.Key(key)
	}
	if rooms, err = b.readAwake(ctx); err != nil {
		return own, fmt.Errorf("cannot read the stored rooms: %w", err)
	}
	migrated := b.readRoomsFile(rooms)
	b.directory.Restore(append(rooms, migrated...))
	if len(key) != len(own) {
		b.store.Queue(store.ServerKey, own[:])
	}
	// The epochs of this run are reserved before any is used.
	b.save(b.directory.Codes())
	if b.store.Flush(ctx) == nil {
		b.removeRoomsFile()
	}
	return own, nil
}

func (b *lone) readAwake(ctx context.Context) (rooms []record.Saved, err error) {
	err = b.store.Each(ctx, awakePrefix, func(key string, value []byte) {
		var saved record.Saved
		if json.Unmarshal(value, &saved) == nil && saved.Valid() && record.ValidCheckpoints(saved.Checkpoints) {
			rooms = append(rooms, saved)
		} else {
			b.directory.Log.Error("a stored room is damaged", "key", key)
		}
	})
	return rooms, err
}

func (b *lone) Run(ctx context.Context) {
	ticker := time.NewTicker(b.directory.Limits.SaveEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			b.save(b.changed.codes())
		case <-b.urgent.wake:
			b.save(b.urgent.codes())
			async.Sleep(ctx, urgentPause)
		case <-ctx.Done():
			// This last save gives back the epochs that were reserved.
			b.save(append(b.changed.codes(), b.directory.Codes()...))
			return
		}
	}
}

func (b *lone) save(codes []string) {
	b.saving.Lock()
	defer b.saving.Unlock()
	for _, code := range codes {
		var value []byte
		// The archive has queued a sleeping room ahead of this.
		if saved := b.directory.SavedWithReserve(code); saved.Awake() {
			value = encode(saved)
		}
		b.store.Queue(awakePrefix+code, value)
	}
}

func (b *lone) Flush(ctx context.Context, code string) {
	b.save([]string{code})
	// After a failure the room is still queued.
	_ = b.store.Flush(ctx)
}
