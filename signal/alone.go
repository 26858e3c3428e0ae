package signal

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/seal"
	"github.com/volley-game/volley/internal/statefile"
)

// alone is the backplane of a server with no peers. It keeps the rooms in a file,
// if it is given one.
type alone struct {
	directory *directory
	file      statefile.File
	dirty     atomic.Bool
	// failing keeps a full disk from filling the log.
	failing bool
}

// savedRoom is an item of the file, which is a JSON array.
type savedRoom struct {
	record
	Checkpoints [][]byte `json:"checkpoints,omitempty"`
	// Spent is the highest epoch that may have been given out, should this save be the last.
	Spent broker.Epoch `json:"spent,omitempty"`
}

// epochsPerSave is more moves than a room makes between two saves. A server that has crashed
// skips that many epochs, so as never to give one out twice.
const epochsPerSave = 16

func roomsFile(path string) statefile.File {
	return statefile.File{Path: path, Kind: "rooms", Version: 1, MaxSize: 1 << 30}
}

func (a *alone) changed(string)                                 { a.dirty.Store(true) }
func (a *alone) checkpointed(string)                            { a.dirty.Store(true) }
func (a *alone) nodesChanged()                                  {}
func (a *alone) post(string, *letter)                           {}
func (a *alone) fetchCheckpoints(_ charter, use func([][]byte)) { use(nil) }
func (a *alone) lookUp(context.Context, string)                 {}
func (a *alone) flush(context.Context, string)                  {}

func (a *alone) start(_ context.Context, own seal.Key) (seal.Key, error) {
	a.directory.joinPeers(rand.Text())
	if a.file.Path == "" {
		return own, nil
	}
	for _, file := range []statefile.File{a.file, a.file.Previous()} {
		rooms, err := readRooms(file)
		if err == nil {
			a.directory.restore(rooms)
			// The epochs of this run are reserved before any is used.
			a.dirty.Store(true)
			a.save()
			break
		}
		if !errors.Is(err, fs.ErrNotExist) {
			a.directory.log.Warn("saved rooms are set aside", "error", errors.Join(err, file.SetAside()))
		}
	}
	return own, nil
}

func readRooms(file statefile.File) (rooms []savedRoom, err error) {
	content, err := file.Read()
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(content, &rooms); err != nil {
		return nil, fmt.Errorf("%s: %w", file.Path, err)
	}
	for i := range rooms {
		if !rooms[i].sound() || !soundCheckpoints(rooms[i].Checkpoints) {
			return nil, fmt.Errorf("%s: room %d is malformed", file.Path, i+1)
		}
	}
	return rooms, nil
}

func soundCheckpoints(checkpoints [][]byte) bool {
	for i, checkpoint := range checkpoints {
		if i >= 2 || len(checkpoint) > broker.MaxCheckpoint {
			return false
		}
	}
	return true
}

func (a *alone) run(ctx context.Context) {
	if a.file.Path == "" {
		return
	}
	every(ctx, a.directory.limits.saveEvery, a.save)
	// Only this last save has the checkpoints of running tabs.
	a.dirty.Store(true)
	a.save()
}

func (a *alone) save() {
	if !a.dirty.Swap(false) {
		return
	}
	content, err := json.Marshal(a.directory.saved())
	if err == nil {
		err = a.file.Replace(content)
	}
	if err != nil {
		a.dirty.Store(true)
		if !a.failing {
			a.directory.log.Warn("cannot save the rooms: set --state-dir to a folder that this user can write", "error", err)
		}
	}
	a.failing = err != nil
}

func (d *directory) saved() []savedRoom {
	d.mu.RLock()
	defer d.mu.RUnlock()
	rooms := []savedRoom{}
	for _, r := range d.rooms {
		if !r.alive() {
			continue
		}
		saved := savedRoom{r.record, r.checkpoints, r.spent}
		if !d.stopping {
			saved.Spent = max(r.Epoch, r.spent) + epochsPerSave
		}
		if r.Host.Tab && r.host != nil && r.Phase == running && !d.stopping {
			// The tab sends its own again, and so strangers cannot keep the disk busy.
			saved.Checkpoints = nil
		}
		rooms = append(rooms, saved)
	}
	return rooms
}

func (d *directory) restore(rooms []savedRoom) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, saved := range rooms {
		r := d.roomAt(saved.Charter.Code)
		d.apply(r, saved.record)
		r.checkpoints, r.spent = saved.Checkpoints, saved.Spent
	}
	if len(rooms) > 0 {
		d.log.Info("rooms restored", "rooms", len(rooms))
	}
}

// every calls work at an interval until the context ends.
func every(ctx context.Context, interval time.Duration, work func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			work()
		case <-ctx.Done():
			return
		}
	}
}
