package issuer

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/volley-game/volley/internal/ops/seal"
	"github.com/volley-game/volley/internal/ops/statefile"
)

func keyFile(path string) statefile.File {
	return statefile.File{Path: path, Kind: "key", Version: 1, MaxSize: 1 << 10}
}

// LoadKey returns the key in a file, which it makes if it is missing. If that fails it returns a new key, which
// [SaveKey] can save later.
func LoadKey(path string, log *slog.Logger) seal.Key {
	fresh := seal.NewKey()
	if path == "" {
		return fresh
	}
	file := keyFile(path)
	key, err := readKey(file)
	if err == nil {
		return key
	}
	if !errors.Is(err, fs.ErrNotExist) && file.SetAside() == nil {
		log.Warn("the key file is set aside; stored rooms use the copy that is stored with them", "error", err)
	}
	// Another server may make the file at the same moment.
	if err = file.Create(hex.AppendEncode(nil, fresh[:])); err == nil {
		key, err = readKey(file)
	}
	if err != nil {
		return fresh
	}
	return key
}

// SaveKey writes a key to a file, unless that has it already or the path is empty.
func SaveKey(path string, key seal.Key) error {
	if saved, _ := readKey(keyFile(path)); path == "" || saved == key {
		return nil
	}
	return keyFile(path).Replace(hex.AppendEncode(nil, key[:]))
}

func readKey(file statefile.File) (key seal.Key, _ error) {
	content, err := file.Read()
	if err != nil {
		return key, err
	}
	raw, err := hex.AppendDecode(nil, content)
	if err != nil || len(raw) != len(key) {
		return key, fmt.Errorf("%s holds no key", file.Path)
	}
	return seal.Key(raw), nil
}
