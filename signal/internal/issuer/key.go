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

// LoadKey returns the key in a file, which it makes if it is missing. If the file cannot be used, it warns and
// returns a new key: the server then runs, but its rooms do not outlast a restart.
func LoadKey(path string, log *slog.Logger) seal.Key {
	if path == "" {
		return seal.NewKey()
	}
	file := keyFile(path)
	key, err := readKey(file)
	if err == nil {
		return key
	}
	if !errors.Is(err, fs.ErrNotExist) && file.SetAside() == nil {
		log.Warn("the key is set aside, so the passwords of saved rooms no longer fit", "error", err)
	}
	fresh := seal.NewKey()
	if err = file.Create(hex.AppendEncode(nil, fresh[:])); err == nil {
		key, err = readKey(file)
	}
	if err != nil {
		log.Warn("room codes will not outlast a restart: set --state-dir to a folder that this user can write", "error", err)
		return fresh
	}
	return key
}

// SaveKey saves a key that is shared with other servers, so that this one does not
// offer its old one to a NATS that has lost its data.
func SaveKey(path string, key seal.Key, log *slog.Logger) {
	if path == "" {
		return
	}
	if err := keyFile(path).Replace(hex.AppendEncode(nil, key[:])); err != nil {
		log.Warn("cannot save the key that the servers share: set --state-dir to a folder that this user can write", "error", err)
	}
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
