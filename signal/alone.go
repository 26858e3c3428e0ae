package signal

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"sync/atomic"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/seal"
	"github.com/volley-game/volley/internal/ops/statefile"
)

// fileBackplane is the backplane of a server with no peers. It keeps the rooms in a file,
// if it is given one.
type fileBackplane struct {
	directory *directory
	file      statefile.File
	dirty     atomic.Bool
	// failing keeps a full disk from filling the log.
	failing bool
}

// newFileBackplane saves nothing if the path is empty.
func newFileBackplane(d *directory, path string) *fileBackplane {
	return &fileBackplane{directory: d, file: roomsFile(path)}
}

func roomsFile(path string) statefile.File {
	return statefile.File{Path: path, Kind: "rooms", Version: 1, MaxSize: 1 << 30}
}

func (a *fileBackplane) recordChanged(string)                       { a.dirty.Store(true) }
func (a *fileBackplane) checkpointsChanged(string)                  { a.dirty.Store(true) }
func (a *fileBackplane) nodesChanged()                              {}
func (a *fileBackplane) send(string, *envelope)                     {}
func (a *fileBackplane) fetchCheckpoints(spec, func([][]byte)) bool { return false }
func (a *fileBackplane) lookUp(context.Context, string)             {}
func (a *fileBackplane) flush(context.Context, string)              {}

func (a *fileBackplane) start(_ context.Context, own seal.Key) (seal.Key, error) {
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
		if !rooms[i].valid() || !validCheckpoints(rooms[i].Checkpoints) {
			return nil, fmt.Errorf("%s: room %d is malformed", file.Path, i+1)
		}
	}
	return rooms, nil
}

func (a *fileBackplane) run(ctx context.Context) {
	if a.file.Path == "" {
		return
	}
	async.Every(ctx, a.directory.limits.saveEvery, a.save)
	// Only this last save has the checkpoints of running tabs.
	a.dirty.Store(true)
	a.save()
}

func (a *fileBackplane) save() {
	if !a.dirty.Swap(false) {
		return
	}
	content, err := json.Marshal(a.directory.snapshot())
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
