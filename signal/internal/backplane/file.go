package backplane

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
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/record"
)

// File is the backplane of a server with no peers. It keeps the rooms in a file,
// if it is given one.
type File struct {
	directory *directory.Directory
	file      statefile.File
	dirty     atomic.Bool
	// failing keeps a full disk from filling the log.
	failing bool
}

// NewFile saves nothing if the path is empty.
func NewFile(d *directory.Directory, path string) *File {
	return &File{directory: d, file: roomsFile(path)}
}

func roomsFile(path string) statefile.File {
	return statefile.File{Path: path, Kind: "rooms", Version: 1, MaxSize: 1 << 30}
}

func (a *File) RecordChanged(string)                              { a.dirty.Store(true) }
func (a *File) CheckpointsChanged(string)                         { a.dirty.Store(true) }
func (a *File) NodesChanged()                                     {}
func (a *File) Send(string, *directory.Envelope)                  {}
func (a *File) FetchCheckpoints(record.Spec, func([][]byte)) bool { return false }
func (a *File) LookUp(context.Context, string)                    {}
func (a *File) Flush(context.Context, string)                     {}

func (a *File) Start(_ context.Context, own seal.Key) (seal.Key, error) {
	a.directory.JoinPeers(rand.Text())
	if a.file.Path == "" {
		return own, nil
	}
	for _, file := range []statefile.File{a.file, a.file.Previous()} {
		rooms, err := readRooms(file)
		if err == nil {
			a.directory.Restore(rooms)
			// The epochs of this run are reserved before any is used.
			a.dirty.Store(true)
			a.Save()
			break
		}
		if !errors.Is(err, fs.ErrNotExist) {
			a.directory.Log.Warn("saved rooms are set aside", "error", errors.Join(err, file.SetAside()))
		}
	}
	return own, nil
}

func readRooms(file statefile.File) (rooms []record.Saved, err error) {
	content, err := file.Read()
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(content, &rooms); err != nil {
		return nil, fmt.Errorf("%s: %w", file.Path, err)
	}
	for i := range rooms {
		if !rooms[i].Valid() || !record.ValidCheckpoints(rooms[i].Checkpoints) {
			return nil, fmt.Errorf("%s: room %d is malformed", file.Path, i+1)
		}
	}
	return rooms, nil
}

func (a *File) Run(ctx context.Context) {
	if a.file.Path == "" {
		return
	}
	async.Every(ctx, a.directory.Limits.SaveEvery, a.Save)
	// Only this last save has the checkpoints of running tabs.
	a.dirty.Store(true)
	a.Save()
}

func (a *File) Save() {
	if !a.dirty.Swap(false) {
		return
	}
	content, err := json.Marshal(a.directory.Snapshot())
	if err == nil {
		err = a.file.Replace(content)
	}
	if err != nil {
		a.dirty.Store(true)
		if !a.failing {
			a.directory.Log.Warn("cannot save the rooms: set --state-dir to a folder that this user can write", "error", err)
		}
	}
	a.failing = err != nil
}
