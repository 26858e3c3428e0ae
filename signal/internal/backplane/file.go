// Package backplane stores a directory's rooms: in a file for a lone server, or in NATS, through which several
// servers also share their hosts and players. It decides nothing about a room, and must not import signal.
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

// fileBackplane is the backplane of a server with no peers. It keeps the rooms in a file, if it is given one.
type fileBackplane struct {
	directory *directory.Directory
	file      statefile.File
	dirty     atomic.Bool
	// failing says that the last save failed, so that a full disk is logged once.
	failing bool
}

// NewFile saves nothing if the path is empty.
func NewFile(d *directory.Directory, path string) directory.Backplane {
	return &fileBackplane{directory: d, file: roomsFile(path)}
}

func roomsFile(path string) statefile.File {
	return statefile.File{Path: path, Kind: "rooms", Version: 1, MaxSize: 1 << 30}
}

func (b *fileBackplane) RecordChanged(string)                              { b.dirty.Store(true) }
func (b *fileBackplane) CheckpointsChanged(string)                         { b.dirty.Store(true) }
func (b *fileBackplane) NodesChanged()                                     {}
func (b *fileBackplane) Send(string, *directory.Envelope)                  {}
func (b *fileBackplane) FetchCheckpoints(record.Spec, func([][]byte)) bool { return false }
func (b *fileBackplane) LookUp(context.Context, string)                    {}
func (b *fileBackplane) Flush(context.Context, string)                     {}

func (b *fileBackplane) Start(_ context.Context, own seal.Key) (seal.Key, error) {
	b.directory.JoinPeers(rand.Text())
	if b.file.Path == "" {
		return own, nil
	}
	for _, file := range []statefile.File{b.file, b.file.Previous()} {
		rooms, err := readRooms(file)
		if err == nil {
			b.directory.Restore(rooms)
			// The epochs of this run are reserved before any is used.
			b.dirty.Store(true)
			b.Save()
			break
		}
		if !errors.Is(err, fs.ErrNotExist) {
			b.directory.Log.Warn("saved rooms are set aside", "error", errors.Join(err, file.SetAside()))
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

func (b *fileBackplane) Run(ctx context.Context) {
	if b.file.Path == "" {
		return
	}
	async.Every(ctx, b.directory.Limits.SaveEvery, b.Save)
	// Only this last save includes the checkpoints of rooms that run in tabs.
	b.dirty.Store(true)
	b.Save()
}

func (b *fileBackplane) Save() {
	if !b.dirty.Swap(false) {
		return
	}
	content, err := json.Marshal(b.directory.Snapshot())
	if err == nil {
		err = b.file.Replace(content)
	}
	if err != nil {
		b.dirty.Store(true)
		if !b.failing {
			b.directory.Log.Warn("cannot save the rooms: set --state-dir to a folder that this user can write", "error", err)
		}
	}
	b.failing = err != nil
}
