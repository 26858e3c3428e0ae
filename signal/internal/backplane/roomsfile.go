package backplane

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/volley-game/volley/internal/ops/statefile"
	"github.com/volley-game/volley/signal/internal/record"
)

// Format 1 of the state folder has its rooms in one file, a JSON array of record.Saved, with the save before as a fallback.
func (b *lone) roomsFiles() []statefile.File {
	if b.roomsFile == "" {
		return nil
	}
	file := statefile.File{Path: b.roomsFile, Kind: "rooms", Version: 1, MaxSize: 1 << 30}
	return []statefile.File{file, file.Previous()}
}

// readRoomsFile returns the rooms of format 1, but for those that have been migrated already.
func (b *lone) readRoomsFile(known []record.Saved) []record.Saved {
	for _, file := range b.roomsFiles() {
		rooms, err := readRooms(file)
		if err == nil {
			return slices.DeleteFunc(rooms, func(r record.Saved) bool {
				return slices.ContainsFunc(known, func(k record.Saved) bool { return k.Spec.Code == r.Spec.Code })
			})
		}
		if !errors.Is(err, fs.ErrNotExist) {
			b.directory.Log.Warn("saved rooms are set aside", "error", errors.Join(err, file.SetAside()))
		}
	}
	return nil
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

// removeRoomsFile follows a migration. The fallback goes first, so that it is never all that is left.
func (b *lone) removeRoomsFile() {
	for _, file := range slices.Backward(b.roomsFiles()) {
		if err := os.Remove(file.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			b.directory.Log.Warn("the rooms file has been migrated, but cannot be removed", "error", err)
			return
		}
	}
}
